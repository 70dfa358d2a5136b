//! Finds the `SKILL.md` files in a folder.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use crate::disk::{self, Disk};
use crate::watch::Watch;

/// Collections sort their skills into groups, and those into more.
const MAX_DEPTH: usize = 5;
/// So that a setting such as `/` cannot stall every session.
const MAX_FOLDERS: usize = 5000;
const SKIPPED: [&str; 3] = [".git", "node_modules", "__MACOSX"];

/// The nearest first, and then by name. `seen` has the real folders that have been searched, since
/// installers link one skill into the folders of several agents.
pub fn skill_files(
    disk: &Disk,
    root: &Path,
    seen: &mut HashSet<PathBuf>,
    watch: &mut Watch,
) -> Vec<PathBuf> {
    let (mut files, mut folders) = (Vec::new(), VecDeque::from([(root.to_owned(), 0)]));
    let before = seen.len();
    watch.add_way_to(root);
    while let Some((folder, depth)) = folders.pop_front() {
        let Ok(real) = folder.canonicalize() else {
            disk.miss(&folder);
            continue;
        };
        if !seen.insert(real) {
            continue;
        }
        if seen.len() - before > MAX_FOLDERS {
            disk.warn(root, format_args!("only its first {MAX_FOLDERS} folders are searched"));
            break;
        }
        watch.add(&folder);
        let entries = disk.list(&folder).inspect_err(|error| disk.warn(&folder, error));
        let entries = entries.unwrap_or_default();
        // What is below a skill is its own, even an example of another.
        if let Some(file) = disk::named(&entries, "SKILL.md") {
            if file.is_symlink() {
                watch.add(file);
            }
            files.push(file.clone());
        } else if depth < MAX_DEPTH {
            let inner = entries.into_iter().filter(|entry| is_searched(entry));
            folders.extend(inner.map(|folder| (folder, depth + 1)));
        }
    }
    files
}

/// A link to nothing is too, for the sake of its warning.
fn is_searched(entry: &Path) -> bool {
    (entry.is_dir() || !entry.exists()) && !SKIPPED.iter().any(|name| entry.ends_with(name))
}
