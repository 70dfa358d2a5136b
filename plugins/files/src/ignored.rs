//! What `.gitignore` and its like leave out of a walk.
//!
//! The `ignore` crate's own walker opens whatever has such a name, and waits for ever on a pipe.

use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use walkdir::DirEntry;

/// A later one overrules an earlier.
const FILES: [&str; 3] = [".git/info/exclude", ".gitignore", ".ignore"];

/// The rules of each folder from the workspace down to where the walk is.
pub struct Ignored(Vec<Gitignore>);

impl Ignored {
    pub fn new(workspace: &Path, start: &Path) -> Self {
        let folders = start.ancestors().take_while(|folder| folder.starts_with(workspace));
        let mut rules: Vec<_> = folders.map(rules_of).collect();
        rules.reverse();
        Self(rules)
    }

    /// Takes the entries below the start, each folder before what it holds.
    pub fn covers(&mut self, entry: &DirEntry) -> bool {
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        self.0.retain(|rules| path.starts_with(rules.path()));
        let mut verdicts = self.0.iter().rev().map(|rules| rules.matched(path, is_folder));
        let is_ignored =
            verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore());
        if is_folder && !is_ignored {
            self.0.push(rules_of(path));
        }
        is_ignored
    }
}

/// As in Git, a line or file that cannot be read is passed over.
fn rules_of(folder: &Path) -> Gitignore {
    let mut rules = GitignoreBuilder::new(folder);
    for file in FILES.map(|name| folder.join(name)).iter().filter(|file| file.is_file()) {
        rules.add(file);
    }
    rules.build().unwrap_or_else(|_| Gitignore::empty())
}
