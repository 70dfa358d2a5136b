//! Which packages a plugin's scripts import. It reads them as text, since a wrong guess costs only
//! a needless download.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use dsh_manifest::node::{is_script, package_of};
use walkdir::WalkDir;

pub(super) fn imported_in(dir: &Path) -> BTreeSet<String> {
    let is_foreign = |name: &str| {
        ["node_modules", "test", "tests"].contains(&name)
            || name.starts_with('.')
            || name.ends_with(".d.ts")
    };
    let files = WalkDir::new(dir).min_depth(1).into_iter();
    let files = files.filter_entry(|entry| !is_foreign(&entry.file_name().to_string_lossy()));
    let scripts = files
        .flatten()
        .filter(|file| file.path().is_file() && file.path().extension().is_some_and(is_script));
    scripts
        .flat_map(|file| imported_by(&fs::read_to_string(file.path()).unwrap_or_default()))
        .collect()
}

fn imported_by(script: &str) -> Vec<String> {
    let code: String = script.lines().map(past_comment).collect();
    let pieces = code.split(['"', '\'']);
    let specifiers = pieces.clone().zip(pieces.skip(1)).filter(|(before, _)| leads_in(before));
    specifiers.filter_map(|(_, specifier)| package_of(specifier)).map(str::to_owned).collect()
}

/// What follows a comment that the line begins with.
fn past_comment(line: &str) -> &str {
    match line.trim_start() {
        line if line.starts_with("/*") || line.starts_with("* ") => {
            line.split_once("*/").map_or("", |(_, rest)| rest)
        }
        line if line.starts_with("//") => "",
        line => line,
    }
}

/// Whether a string that follows this code is imported when it runs.
fn leads_in(code: &str) -> bool {
    let comment = code.trim_end().strip_suffix("*/").and_then(|code| code.rsplit_once("/*"));
    let code = comment.map_or(code, |(code, _)| code).trim_end_matches([' ', '(']);
    // The last is how `createRequire(…)` ends.
    let words = ["import", "from", "require", "resolve", "(import.meta.url)"];
    let is_of_types = code.contains("import type ") || code.contains("export type {");
    words.iter().any(|word| code.ends_with(word)) && !is_of_types
}
