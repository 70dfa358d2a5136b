//! Has npm install the versions that it chose on another machine, and notes those that it chooses.

use std::fs;
use std::path::Path;

use dsh_diagnostic::{IoContext, Result};
use dsh_profile::{Dependencies, Dependency};
use serde_json::{Value, json};

pub(super) const LOCK_FILE: &str = "package-lock.json";
pub(super) const MODULES: &str = "node_modules";

/// What dsh has had npm install in `dir`.
pub(crate) fn installed(dir: &Path) -> Vec<Dependency> {
    Dependencies::Installed.read(&dir.join(MODULES))
}

/// Gives the `scratch` project the plugin's own lock, or else one of what is pinned.
pub(super) fn supply(dir: &Path, scratch: &Path) -> Result<()> {
    let (own, lock) = (dir.join(LOCK_FILE), scratch.join(LOCK_FILE));
    if own.is_file() {
        return fs::copy(&own, lock).map(drop).cannot("copy", &own);
    }
    // Only in its first format does npm look up the rest of each package by itself.
    let mut tree = json!({ "lockfileVersion": 1, "requires": true });
    for package in Dependencies::Pinned.read(dir) {
        let Dependency::Npm { way, version, integrity } = package else { continue };
        let node = way.iter().fold(&mut tree, |node, name| &mut node["dependencies"][name]);
        node["version"] = version.into();
        if let Some(integrity) = integrity {
            node["integrity"] = integrity.into();
        }
    }
    match tree.get("dependencies") {
        Some(_) => fs::write(&lock, tree.to_string()).cannot("write", &lock),
        None => Ok(()),
    }
}

/// A plugin with a lock of its own needs no other.
pub(super) fn note(dir: &Path, scratch: &Path) -> Result<()> {
    if dir.join(LOCK_FILE).is_file() {
        return Ok(());
    }
    let lock = fs::read(scratch.join(LOCK_FILE)).unwrap_or_default();
    let lock: Value = serde_json::from_slice(&lock).unwrap_or_default();
    let chosen = lock["packages"].as_object().into_iter().flatten();
    let mut packages = installed(dir);
    packages.extend(chosen.filter_map(|(path, entry)| of_registry(path, entry)));
    Dependencies::Installed.write(&dir.join(MODULES), packages)
}

fn of_registry(path: &str, entry: &Value) -> Option<Dependency> {
    let from = entry["resolved"].as_str();
    if entry["inBundle"] == true || from.is_some_and(|url| !url.starts_with("http")) {
        return None;
    }
    let way = path.strip_prefix("node_modules/")?.replace("/node_modules/", ">");
    let alias = entry["name"].as_str().filter(|name| way.rsplit('>').next() != Some(name));
    let alias = alias.map(|name| format!("{}{name}@", Dependency::ALIAS)).unwrap_or_default();
    let hash = entry["integrity"].as_str().map(|hash| format!(" {hash}")).unwrap_or_default();
    format!("{way}@{alias}{}{hash}", entry["version"].as_str()?).try_into().ok()
}
