//! `file_write`.

use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;

use crate::Workspace;
use crate::text::{Charset, Text};
use crate::workspace::names_folder;

#[derive(Deserialize, JsonSchema)]
struct Args {
    /// The file, relative to the workspace, such as `notes/todo.md`. Missing folders are made.
    path: String,
    /// All that the file is to hold.
    content: String,
    #[serde(flatten)]
    charset: Charset,
}

#[derive(Serialize, JsonSchema)]
struct Written {
    path: String,
    bytes: usize,
    /// False if a file was replaced.
    created: bool,
}

pub fn tool(workspace: Arc<Workspace>) -> Tool {
    define_blocking_tool(
        "file_write",
        "Creates a text file in the workspace, or replaces all of one while keeping its encoding \
         and line endings. Call it when you have the whole content; to change a part, use file_edit.",
        move |args, call| write(&workspace, args, call),
    )
    .output_schema::<Written>()
    .destructive(true)
    .idempotent()
}

fn write(workspace: &Workspace, args: Args, call: Call) -> Result<Written> {
    let _lock = workspace.lock();
    let path = workspace.resolve(&args.path)?;
    ensure!(!names_folder(&args.path), "`{}` names a folder: add the file's name", args.path);
    let (created, named) = (!path.exists(), args.charset.named()?);
    // What is not text, or is to change its encoding, has no conventions to keep.
    let old = workspace.read(&path, named).ok();
    let old = old.filter(|old| named.is_none_or(|named| named == old.encoding));
    let mut text = old.unwrap_or_else(|| Text::empty(named));
    if let (Some(flaw), None) = (text.flaw(), named) {
        bail!("`{}` was not replaced, as {flaw}, or utf-8 to save it as that", args.path);
    }
    text.content = text.conform(&args.content);
    call.check_cancelled()?;
    let bytes = workspace.write(&path, &text)?;
    Ok(Written { path: workspace.name(&path), bytes, created })
}
