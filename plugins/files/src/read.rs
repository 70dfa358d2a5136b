//! `file_read`.

use std::num::NonZeroUsize;
use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;

use crate::Workspace;
use crate::text::Charset;

/// dsh shows a model 32 KiB of a result, so more would hide the way to go on.
const DEFAULT_BYTES: usize = 30_000;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Args {
    /// The file, relative to the workspace, such as `src/main.rs`, or the path of an attachment.
    path: String,
    /// The first line to read, counted from 1. By default, the file's first.
    start_line: Option<NonZeroUsize>,
    /// The last line to read. By default, the file's last.
    end_line: Option<NonZeroUsize>,
    /// How many bytes of those lines to skip: the `nextOffset` of an earlier call.
    #[serde(default)]
    offset: usize,
    /// The most to give, measured as JSON. By default 30,000; a program may want more.
    #[schemars(range(min = 100))]
    max_bytes: Option<usize>,
    #[serde(flatten)]
    charset: Charset,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Excerpt {
    path: String,
    content: String,
    start_line: usize,
    end_line: usize,
    total_lines: usize,
    /// Whether the size limit left out some of what was asked for.
    truncated: bool,
    /// The `offset` at which to go on, with the other arguments unchanged.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_offset: Option<usize>,
    encoding: &'static str,
    /// Says so if bytes could not be decoded. They are shown as U+FFFD.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

pub fn tool(workspace: Arc<Workspace>) -> Tool {
    define_blocking_tool(
        "file_read",
        "Reads a text file in the workspace or an attachment, or a range of its lines. Call it when \
         you need to know what a file says, and before you edit one. If `truncated` is true, call \
         it again with `nextOffset` as `offset`.",
        move |args, _| read(&workspace, args),
    )
    .output_schema::<Excerpt>()
    .read_only()
}

fn read(workspace: &Workspace, args: Args) -> Result<Excerpt> {
    let path = workspace.resolve_to_read(&args.path)?;
    let text = workspace.read(&path, args.charset.named()?)?;
    let lines = text.content.split_inclusive('\n');
    let total_lines = lines.clone().count();
    let first = args.start_line.map_or(1, usize::from);
    let last = args.end_line.map_or(usize::MAX, usize::from);
    if first > last.min(total_lines.max(1)) {
        let message = format!("the range is empty: the file has {total_lines} lines");
        return Err(Code::InvalidArgs.error(message));
    }
    let range: String = lines.take(last).skip(first - 1).collect();
    let (skipped, rest) = range.split_at(range.floor_char_boundary(args.offset));
    let content = fit(rest, args.max_bytes.unwrap_or(DEFAULT_BYTES));
    let (start_line, truncated) =
        (first + skipped.matches('\n').count(), content.len() < rest.len());
    Ok(Excerpt {
        path: workspace.name(&path),
        content: content.to_owned(),
        start_line,
        end_line: start_line - 1 + content.lines().count(),
        total_lines,
        truncated,
        next_offset: truncated.then_some(skipped.len() + content.len()),
        encoding: text.encoding.name(),
        warning: text.flaw(),
    })
}

/// As many whole lines as fit once escaped for JSON, or the start of one that is too long by itself.
fn fit(text: &str, max_bytes: usize) -> &str {
    let mut bytes = 0;
    for (at, character) in text.char_indices() {
        bytes += match character {
            '"' | '\\' | '\n' | '\r' | '\t' => 2,
            ..' ' => 6,
            _ => character.len_utf8(),
        };
        if bytes > max_bytes {
            return &text[..text[..at].rfind('\n').map_or(at, |end| end + 1)];
        }
    }
    text
}
