//! `file_search`.

use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;
use regex::{Regex, RegexBuilder};

use crate::Workspace;
use crate::text::Charset;
use crate::walk::Scope;

const MAX_MATCHES: usize = 200;
const MAX_LINE_BYTES: usize = 400;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Args {
    /// A regular expression to find within a line, such as `fn \w+_test`. It has no look-around.
    pattern: String,
    /// Takes `pattern` as plain text.
    #[serde(default)]
    literal: bool,
    /// Matches upper and lower case alike.
    #[serde(default)]
    ignore_case: bool,
    #[serde(flatten)]
    scope: Scope,
    #[serde(flatten)]
    charset: Charset,
}

#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Found {
    matches: Vec<Match>,
    /// Whether there are more matches than these.
    truncated: bool,
    /// How many files were binary, too large or unreadable.
    skipped_files: usize,
    /// Names the first file in which text that could not be decoded may hide a match.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Match {
    path: String,
    line: usize,
    /// The line, or the part of a long one around the match.
    text: String,
}

pub fn tool(workspace: Arc<Workspace>) -> Tool {
    define_blocking_tool(
        "file_search",
        "Finds up to 200 lines that match a pattern in the workspace's text files, honouring \
         .gitignore. Call it when you want to know where something is defined, used or mentioned.",
        move |args, call| search(&workspace, args, call),
    )
    .output_schema::<Found>()
    .read_only()
}

fn search(workspace: &Workspace, args: Args, call: Call) -> Result<Found> {
    let (pattern, mut found) = (compile(&args)?, Found::default());
    let encoding = args.charset.named()?;
    let entries = args.scope.walk(workspace, None, call)?;
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let Ok(text) = workspace.read(file.path(), encoding) else {
            found.skipped_files += 1;
            continue;
        };
        if let (None, Some(flaw)) = (&found.warning, text.flaw()) {
            let name = workspace.name(file.path());
            found.warning = Some(format!("matches in `{name}` may be missed, as {flaw}"));
        }
        for (line, content) in (1..).zip(text.content.lines()) {
            let Some(hit) = pattern.find(content) else { continue };
            if found.matches.len() == MAX_MATCHES {
                return Ok(Found { truncated: true, ..found });
            }
            let (path, text) = (workspace.name(file.path()), around(content, hit.start()));
            found.matches.push(Match { path, line, text });
        }
    }
    Ok(found)
}

fn compile(args: &Args) -> Result<Regex> {
    let pattern = if args.literal { &regex::escape(&args.pattern) } else { &args.pattern };
    let compiled = RegexBuilder::new(pattern).case_insensitive(args.ignore_case).build();
    compiled.map_err(|error| {
        Code::InvalidArgs.error(format!("pattern: {error}\nFor plain text, set `literal`."))
    })
}

fn around(line: &str, at: usize) -> String {
    if line.len() <= MAX_LINE_BYTES {
        return line.to_owned();
    }
    let start = line.floor_char_boundary(at.saturating_sub(MAX_LINE_BYTES / 4));
    let end = line.floor_char_boundary(start + MAX_LINE_BYTES);
    let mark = |is_cut| if is_cut { "…" } else { "" };
    [mark(start > 0), &line[start..end], mark(end < line.len())].concat()
}
