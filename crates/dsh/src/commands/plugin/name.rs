//! The names that plugins are given, and by which commands know them.

use std::path::Path;

use anyhow::Result;
use dsh_manifest::{PluginName, plain_name};

use crate::exit::Usage;
use crate::invocation::Invocation;

const PREFIX: &str = "dsh-plugin-";

/// A name that dsh, Cargo, Go and npm all take. The prefix keeps it clear of their reserved words.
pub fn for_folder(folder: &str) -> String {
    let words = plain_name(&folder.to_lowercase().replace(['_', '.'], " "));
    let stem = format!("{:.48}", words.strip_prefix(PREFIX).unwrap_or(&words));
    format!("{PREFIX}{}", stem.trim_end_matches('-'))
}

/// The plugin that the user means: by its name, or else by what `plugin new` or `add` was given.
pub fn meant(dsh: &Invocation, given: &str) -> Result<PluginName> {
    let profile = dsh.home.read_profile(&dsh.profile_name()?).unwrap_or_default();
    let (path, last) = (Path::new(given), Path::new(given).file_name().unwrap_or_default());
    let has_letters = given.contains(char::is_alphanumeric) && !given.starts_with('@');
    let scaffolded = has_letters.then(|| for_folder(&last.to_string_lossy()));
    let by_source = || {
        let source = path.canonicalize().ok()?;
        profile.plugins.iter().find(|entry| entry.resolved.source == source)
    };
    match profile.entry(given).or_else(by_source).or_else(|| profile.entry(&scaffolded?)) {
        Some(entry) => Ok(entry.name.clone()),
        None => Ok(given.parse().map_err(Usage)?),
    }
}

pub fn all_meant(dsh: &Invocation, given: &[String]) -> Result<Vec<PluginName>> {
    given.iter().map(|given| meant(dsh, given)).collect()
}
