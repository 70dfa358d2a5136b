//! The section of the system message that holds `AGENTS.md`.

use std::path::{Path, PathBuf};

use dsh_sdk::MAX_TEXT_BYTES;

use crate::disk::{self, Disk};

/// `None` if no file has anything to say.
pub fn read(disk: &Disk, files: &[PathBuf]) -> Option<String> {
    let (mut section, mut given) = (String::new(), Vec::new());
    for file in files.iter().filter_map(|file| find(disk, file)) {
        let text = match disk.read(&file) {
            Ok(text) => text.trim_start_matches('\n').trim_end().to_owned(),
            Err(error) => {
                disk.warn(&file, error);
                continue;
            }
        };
        // CLAUDE.md is often a link to AGENTS.md.
        if text.is_empty() || given.contains(&text) {
            continue;
        }
        let gap = if section.is_empty() { "" } else { "\n\n" };
        let part = format!("{gap}Follow these instructions, from {}:\n\n{text}", disk.name(&file));
        section += &disk.fit(&file, part, MAX_TEXT_BYTES - section.len());
        given.push(text);
    }
    (!section.is_empty()).then_some(section)
}

fn find(disk: &Disk, file: &Path) -> Option<PathBuf> {
    if file.exists() {
        return Some(file.to_owned());
    }
    let beside = disk.list(file.parent()?).unwrap_or_default();
    let found = disk::named(&beside, file.file_name()?.to_str()?).filter(|it| it.exists());
    if found.is_none() {
        disk.miss(file);
    }
    found.cloned()
}
