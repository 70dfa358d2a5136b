//! What a plugin's scripts import. It reads them as text, since a wrong guess costs only a needless
//! download or a needless file in an archive.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use super::{is_script, package_of};

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
const HARNESS_PACKAGE: &str = "@deepseek-ai/dsh-";
const MAX_SCRIPT_BYTES: u64 = 16 << 20;
/// What an import may leave off a file's name, in CommonJS or in TypeScript.
const ENDINGS: [&str; 6] = [".js", ".json", ".node", ".ts", "/index.js", "/index.ts"];

pub fn packages_imported_in(dir: &Path) -> BTreeSet<String> {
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
    let specifiers = scripts.flat_map(|file| imported_by(file.path()));
    specifiers.filter_map(|specifier| package_of(&specifier).map(str::to_owned)).collect()
}

/// The files that `scripts` import by a relative path, at any remove, but for those of packages.
pub fn files_imported_by(mut scripts: Vec<PathBuf>) -> BTreeSet<PathBuf> {
    let mut imported = BTreeSet::new();
    while let Some(script) = scripts.pop() {
        if !script.extension().is_some_and(is_script) {
            continue;
        }
        for specifier in imported_by(&script) {
            if specifier.starts_with('.')
                && !specifier.contains("node_modules/")
                && let Some(file) = resolve(&script, &specifier)
                && imported.insert(file.clone())
            {
                scripts.push(file);
            }
        }
    }
    imported
}

/// The copy of a package that Node would find from `dir`.
pub fn installed(dir: &Path, name: &str) -> Option<PathBuf> {
    let mut copies = dir.ancestors().map(|folder| folder.join("node_modules").join(name));
    copies.find(|copy| copy.exists())
}

pub(super) fn resolve(script: &Path, specifier: &str) -> Option<PathBuf> {
    file_at(&script.parent()?.join(specifier.split('?').next()?))
}

/// The file that importing `path` would load.
pub(super) fn file_at(path: &Path) -> Option<PathBuf> {
    let path = path.to_str()?;
    // TypeScript imports `./x.ts` as `./x.js`.
    let source = path.strip_suffix("js").map(|stem| format!("{stem}ts"));
    let whole = [path.to_owned()].into_iter().chain(source);
    let names = whole.chain(ENDINGS.map(|ending| format!("{path}{ending}")));
    names.map(|name| without_climbs(name.as_ref())).find(|file| file.is_file())
}

/// The same path with no `..`, as far as its text tells.
pub fn without_climbs(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = direct.pop(),
            _ => direct.push(part),
        }
    }
    direct
}

fn imported_by(script: &Path) -> Vec<String> {
    specifiers_in(&code_of(script)).map(str::to_owned).collect()
}

/// A script's text on one line, without the comments that begin a line.
pub(super) fn code_of(script: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(script).and_then(|file| file.take(MAX_SCRIPT_BYTES).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).lines().flat_map(|line| [past_comment(line), " "]).collect()
}

pub(super) fn specifiers_in(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split(QUOTES);
    let specifiers = pieces
        .clone()
        .zip(pieces.skip(1))
        .filter(|(before, text)| leads_in(before) || is_lent_to_a_call(before, text));
    specifiers.map(|(_, specifier)| specifier)
}

/// The function that `createRequire` gives may have any name. A method is more likely a string's.
fn is_lent_to_a_call(before: &str, text: &str) -> bool {
    let callee = before.strip_suffix('(').filter(|_| text.starts_with(HARNESS_PACKAGE));
    callee.is_some_and(|it| !it.trim_end_matches(|c: char| c.is_alphanumeric()).ends_with('.'))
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
pub(super) fn leads_in(code: &str) -> bool {
    let comment = code.trim_end().strip_suffix("*/").and_then(|code| code.rsplit_once("/*"));
    let code = comment.map_or(code, |(code, _)| code).trim_end_matches([' ', '(']);
    // The last is how `createRequire(…)` ends.
    let words = ["import", "from", "require", "resolve", "(import.meta.url)"];
    let is_of_types = || code.contains("import type ") || code.contains("export type {");
    words.iter().any(|word| code.ends_with(word)) && !is_of_types()
}
