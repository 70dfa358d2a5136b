//! Which of a crate's modules import which, read from its source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from its crate's root.
type Module = Vec<String>;

/// The source of each module, without its comments and its tests.
pub struct Crate(BTreeMap<Module, String>);

impl Crate {
    pub fn read(src: &Path) -> Self {
        let files = crate::rust_files(src).into_iter().map(|file| {
            let name = file.strip_prefix(src).unwrap().to_str().unwrap().to_owned();
            (name, fs::read_to_string(file).unwrap())
        });
        Self::of(files)
    }

    pub fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let module = |(name, text): (String, String)| {
            let steps = name.trim_end_matches(".rs").split('/');
            let path = steps.filter(|step| !["lib", "main", "mod"].contains(step));
            // In a module of tests, `super` is the file itself.
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            (path.map(str::to_owned).collect(), code.collect::<Vec<_>>().join("\n"))
        };
        Self(files.into_iter().map(module).collect())
    }

    /// The modules that are in a circle. To those beside it, a folder is one module.
    pub fn circles(&self) -> BTreeSet<String> {
        let mut edges = BTreeSet::new();
        for (from, code) in &self.0 {
            for to in paths_in(code).iter().filter_map(|path| self.definer(from, path)) {
                let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
                let [from, to] = [from, &to].map(|it| match it.get(..=shared) {
                    Some(sibling) => sibling.join("::"),
                    None => [&it[..], &["self".into()]].concat().join("::"),
                });
                edges.extend((from != to).then_some((from, to)));
            }
        }
        loop {
            let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
            if starts == ends {
                return starts;
            }
            edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        }
    }

    /// The module that defines what `path` names, through any re-exports, if it is in this crate.
    fn definer(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut at = from.clone();
        for (index, step) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if index == 0 => return None,
                _ => {
                    let mut imports = imports_in(&self.0[&at]).into_iter();
                    // An exported macro is imported from the root, where it has no other source.
                    let is_source = |import: &Module| import.last() == Some(step) && import != path;
                    return match imports.find(is_source) {
                        Some(import) => self.definer(&at, &import),
                        None => Some(at),
                    };
                }
            }
        }
        Some(at)
    }
}

/// Each path that is imported, or written out in the code.
fn paths_in(code: &str) -> Vec<Vec<String>> {
    // With its `$`, a macro's path is not taken for one of the module that defines the macro.
    let words = code.split(|c: char| !(c.is_alphanumeric() || "_:$".contains(c)));
    let written = words.filter(|word| word.contains("::") && !word.ends_with(':')).map(steps);
    written.chain(imports_in(code)).collect()
}

fn imports_in(code: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    for tree in code.split(';').filter_map(|item| Some(item.rsplit_once("use ")?.1)) {
        // The start of each open group, and what has been read since.
        let mut open = vec![String::new()];
        for piece in tree.split_inclusive(['{', ',', '}']) {
            let word = piece.trim().trim_end_matches(['{', ',', '}']).trim();
            let path = format!("{}{word}", open.last().map_or("", String::as_str));
            match piece.chars().last() {
                Some('{') => open.push(path),
                end => {
                    paths.extend((!word.is_empty()).then(|| steps(&path)));
                    open.pop_if(|_| end == Some('}'));
                }
            }
        }
    }
    paths
}

fn steps(path: &str) -> Vec<String> {
    path.split(" as ").next().unwrap_or(path).split("::").map(str::to_owned).collect()
}
