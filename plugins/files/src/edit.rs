//! `file_edit`.

use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;

use crate::text::{Charset, with_lf};
use crate::workspace::{Use, Workspace};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Args {
    /// The file, relative to the workspace, such as `src/main.rs`.
    path: String,
    /// The text to replace, exactly as the file has it, indentation included.
    #[schemars(length(min = 1))]
    old_text: String,
    /// What to put in its place. Empty text deletes it.
    new_text: String,
    /// Replaces every occurrence. Otherwise there must be exactly one.
    #[serde(default)]
    replace_all: bool,
    #[serde(flatten)]
    charset: Charset,
}

#[derive(Serialize, JsonSchema)]
struct Edited {
    path: String,
    replacements: usize,
    /// Where the first replacement starts.
    line: usize,
}

pub fn tool(workspace: Arc<Workspace>) -> Tool {
    define_blocking_tool(
        "file_edit",
        "Replaces an exact piece of text in a file of the workspace, and leaves every other byte \
         as it is. Call it when you want to change part of a file that you have read.",
        move |args, call| edit(&workspace, args, call),
    )
    .output_schema::<Edited>()
    .destructive(true)
}

fn edit(workspace: &Workspace, args: Args, call: Call) -> Result<Edited> {
    let _lock = workspace.lock();
    let path = workspace.resolve_existing(&args.path, Use::Write)?;
    let (name, mut text) = (workspace.name(&path), workspace.read(&path, args.charset.named()?)?);
    if let Some(flaw) = text.flaw() {
        bail!("an edit would damage `{name}`, as {flaw}");
    }

    // A model cannot be relied on to repeat a file's line endings.
    let (plain, old) = (with_lf(&text.content), with_lf(&args.old_text));
    let first = plain.find(&old).with_context(|| {
        format!("oldText is not in `{name}`: read the file again, and copy the text exactly")
    })?;
    let replacements = plain.matches(&old).count();
    ensure!(
        args.replace_all || plain.rfind(&old) == Some(first),
        "oldText occurs {} times in `{name}`: give more of the text around it, or set replaceAll",
        // Occurrences that overlap count as one.
        replacements.max(2)
    );

    let new = text.conform(&args.new_text);
    workspace.admit(replacements.saturating_mul(new.len()))?;
    text.content = replace(&text.content, plain.split(&old), &old, &new);
    call.check_cancelled()?;
    workspace.write(&path, &text)?;
    Ok(Edited { path: name, replacements, line: 1 + plain[..first].matches('\n').count() })
}

/// Joins the `kept` pieces with `new`, each with the line endings that it has in `original`.
fn replace<'a>(
    mut original: &str,
    mut kept: impl Iterator<Item = &'a str>,
    old: &str,
    new: &str,
) -> String {
    let mut edited = take(&mut original, kept.next().unwrap_or_default()).to_owned();
    for piece in kept {
        take(&mut original, old);
        edited += new;
        edited += take(&mut original, piece);
    }
    edited
}

/// Splits off the start of `original` that reads as `plain` once each CRLF is an LF.
fn take<'a>(original: &mut &'a str, plain: &str) -> &'a str {
    let bytes = original.as_bytes();
    let step = |at: usize, _| at + if bytes[at..].starts_with(b"\r\n") { 2 } else { 1 };
    let taken;
    (taken, *original) = original.split_at((0..plain.len()).fold(0, step));
    taken
}
