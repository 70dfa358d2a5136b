//! `file_list`.

use std::num::NonZeroUsize;
use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;
use walkdir::DirEntry;

use crate::Workspace;
use crate::walk::Scope;

const MAX_ENTRIES: usize = 1000;

#[derive(Deserialize, JsonSchema)]
struct Args {
    #[serde(flatten)]
    scope: Scope,
    /// How many levels of folders to list. By default 1, or all of them if there is a `glob`.
    depth: Option<NonZeroUsize>,
}

#[derive(Serialize, JsonSchema)]
struct Listing {
    entries: Vec<Entry>,
    /// Whether there are more entries than these.
    truncated: bool,
}

#[derive(Serialize, JsonSchema)]
struct Entry {
    path: String,
    kind: Kind,
    /// A file's size.
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Kind {
    File,
    Folder,
    Link,
    Other,
}

pub fn tool(workspace: Arc<Workspace>) -> Tool {
    define_blocking_tool(
        "file_list",
        "Lists up to 1,000 files and folders of the workspace, with their sizes. Call it when you \
         want to see what a folder holds, or to find files by name.",
        move |args, call| list(&workspace, args, call),
    )
    .output_schema::<Listing>()
    .read_only()
}

fn list(workspace: &Workspace, Args { scope, depth }: Args, call: Call) -> Result<Listing> {
    let depth = depth.map(usize::from).or((!scope.has_glob()).then_some(1));
    let mut found = scope.walk(workspace, depth, call)?;
    let entries = found.by_ref().take(MAX_ENTRIES).map(|entry| describe(workspace, &entry));
    Ok(Listing { entries: entries.collect(), truncated: found.next().is_some() })
}

fn describe(workspace: &Workspace, entry: &DirEntry) -> Entry {
    let (kind, bytes) = match entry.metadata() {
        Ok(facts) if facts.is_file() => (Kind::File, Some(facts.len())),
        Ok(facts) if facts.is_dir() => (Kind::Folder, None),
        Ok(facts) if facts.is_symlink() => (Kind::Link, None),
        _ => (Kind::Other, None),
    };
    Entry { path: workspace.name(entry.path()), kind, bytes }
}
