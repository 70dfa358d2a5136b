//! Finds the file that a path means, when the two names look alike but are not the same.
//!
//! macOS puts U+202F in a screenshot's name and decomposes accents, and Chinese keyboards type
//! full-width brackets. A model copies the look of such a name, and so misses the file.

use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

const MAX_OFFERED: usize = 5;

/// Asks "did you mean…?", if nothing is at `path` but something else in `workspace` looks like it.
pub fn suggest(workspace: &Path, path: &Path) -> Option<String> {
    if path.symlink_metadata().is_ok() {
        return None;
    }
    let typed = path.strip_prefix(workspace).ok()?;
    let workspace = workspace.canonicalize().ok()?;
    let mut found = vec![workspace.clone()];
    for name in typed {
        let look = look_of(name.to_str()?);
        found = found.iter().flat_map(|folder| entries_like(&look, folder)).collect();
        // So that nothing is told of what lies beyond a link.
        found.retain(|path| path.canonicalize().is_ok_and(|real| real.starts_with(&workspace)));
        found.sort();
        found.truncate(MAX_OFFERED);
    }
    let typed = typed.to_str()?;
    let names = found.iter().filter_map(|path| path.strip_prefix(&workspace).ok()?.to_str());
    let names: Vec<_> = names.map(|name| spell(name, typed)).collect();
    (!names.is_empty()).then(|| format!("did you mean {}?", names.join(" or ")))
}

fn entries_like(look: &str, folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let alike = entries.filter(|it| it.file_name().to_str().is_some_and(|it| look_of(it) == look));
    alike.map(|entry| entry.path()).collect()
}

/// The same for names that differ only in their Unicode form, case, spaces, quotes or dashes.
fn look_of(name: &str) -> String {
    let plain = name.nfkc().flat_map(char::to_lowercase).filter_map(|character| match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        space if space.is_whitespace() => None,
        '‘' | '’' | 'ʼ' => Some('\''),
        '“' | '”' => Some('"'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        other => Some(other),
    });
    plain.collect()
}

/// The name, and how to write the characters that `typed` lacks, since they may not show.
fn spell(name: &str, typed: &str) -> String {
    let is_plain = |character: char| character.is_ascii() || typed.contains(character);
    if name.chars().all(is_plain) {
        return format!("`{name}`");
    }
    let mut json = String::new();
    for character in name.chars() {
        if is_plain(character) && !matches!(character, '"' | '\\' | ..' ') {
            json.push(character);
            continue;
        }
        for unit in character.encode_utf16(&mut [0; 2]) {
            json += &format!("\\u{unit:04x}");
        }
    }
    format!("`{name}` (in JSON, \"{json}\")")
}
