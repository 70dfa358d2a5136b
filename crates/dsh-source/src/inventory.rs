//! What a version held when it entered the store, so that later damage shows.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use walkdir::{DirEntry, WalkDir};

use crate::hash::sha256_of;

const INVENTORY_FILE: &str = ".dsh-inventory.json";

const FORMAT: u64 = 1;

/// Each file's hash, or where a link leads, by its path.
type Inventory = BTreeMap<String, String>;

/// The state of a version's folder in the store.
#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Missing,
    /// A file has changed or gone. One that was added, such as a cache, is no damage.
    Damaged,
    /// Stored by a dsh that kept no inventory, or one in a newer format.
    Unknown,
    Whole,
}

impl Condition {
    pub fn of(version: &Path) -> Self {
        let text = match fs::read(version.join(INVENTORY_FILE)) {
            Ok(text) => text,
            Err(_) if !version.is_dir() => return Self::Missing,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Self::Unknown,
            Err(_) => return Self::Damaged,
        };
        let Ok(stored) = serde_json::from_slice::<Value>(&text) else { return Self::Damaged };
        if stored["format"].as_u64() > Some(FORMAT) {
            return Self::Unknown;
        }
        match (Inventory::deserialize(&stored["files"]), take(version)) {
            (Ok(then), Ok(now)) if then.iter().all(|(path, it)| now.get(path) == Some(it)) => {
                Self::Whole
            }
            _ => Self::Damaged,
        }
    }
}

pub(crate) fn record(version: &Path) -> io::Result<()> {
    let path = version.join(INVENTORY_FILE);
    // Never through a link that came with the plugin.
    let _ = fs::remove_file(&path);
    let text = serde_json::to_vec(&json!({ "format": FORMAT, "files": take(version)? }))?;
    File::create_new(path)?.write_all(&text)
}

fn take(version: &Path) -> io::Result<Inventory> {
    let mut inventory = Inventory::new();
    for entry in WalkDir::new(version).min_depth(1) {
        let entry = entry?;
        let path = entry.path().strip_prefix(version).unwrap_or(entry.path());
        if let Some(content) = describe(&entry)? {
            inventory.insert(path.to_string_lossy().into_owned(), content);
        }
    }
    Ok(inventory)
}

fn describe(entry: &DirEntry) -> io::Result<Option<String>> {
    let (path, facts) = (entry.path(), entry.metadata()?);
    if facts.is_symlink() {
        return Ok(Some(format!("link to {}", path.read_link()?.display())));
    }
    if !facts.is_file() {
        return Ok(None);
    }
    let mode = if dsh_os::is_executable(&facts) { " executable" } else { "" };
    Ok(Some(sha256_of(path)? + mode))
}
