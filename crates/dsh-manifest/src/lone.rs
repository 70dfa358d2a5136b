//! A script that is a plugin by itself. It is read as the manifest that it stands for.

use std::collections::BTreeMap;
use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use toml::Spanned;

use crate::name::plain_name;
use crate::python;
use crate::yaml::Document;

/// They mean nothing without a folder.
const FOREIGN_KEYS: [&str; 4] = ["main", "mcp", "build", "files"];

#[derive(Default, Deserialize)]
struct Block {
    #[serde(default)]
    tool: Tools,
}

#[derive(Default, Deserialize)]
struct Tools {
    #[serde(default)]
    dsh: BTreeMap<Spanned<String>, Value>,
}

pub(crate) fn can_stand_alone(file: &Path) -> bool {
    file.extension().is_some_and(|it| it == python::EXTENSION || crate::node::is_script(it))
}

/// Each key of a Python script's `[tool.dsh]` is on its own line there, so that errors point to it.
pub(crate) fn manifest_of(script: &Path) -> Result<Document> {
    let (mut text, mut lines) = (String::new(), 0);
    let keys = keys_of(script)?;
    for (line, key, value) in &keys {
        if FOREIGN_KEYS.contains(&key.as_str()) {
            let refusal = Diagnostic::new(format!("`{key}` is not for a plugin of one file"));
            return Err(refusal.at_line(script, *line).hint("delete it, or write a cordis.yml"));
        }
        let gap = line.saturating_sub(lines + 1);
        text += &format!("{}{}: {value}\n", "\n".repeat(gap), json!(key));
        lines += gap + 1;
    }
    let [stem, file] = [script.file_stem(), script.file_name()].map(|it| it.unwrap_or_default());
    let implied = [
        ("name", plain_name(&stem.to_string_lossy())),
        ("version", "0.0.0".into()),
        ("main", file.to_string_lossy().into_owned()),
    ];
    for (key, value) in implied.iter().filter(|(key, _)| keys.iter().all(|it| it.1 != *key)) {
        text += &format!("{key}: {}\n", json!(value));
    }
    Ok(Document { path: script.to_owned(), text })
}

/// Tells of a `[tool.dsh]` in the `main` of a folder, unless the manifest was packed from it.
pub(crate) fn overridden(main: &Path, manifest: &str) -> Option<Diagnostic> {
    let (line, ..) = keys_of(main).ok()?.into_iter().next()?;
    let warning = Diagnostic::new("the manifest comes first, so `[tool.dsh]` does nothing");
    (manifest_of(main).ok()?.text != manifest)
        .then(|| warning.at_line(main, line).hint("move its keys to cordis.yml"))
}

/// Each with its line, in order.
fn keys_of(script: &Path) -> Result<Vec<(usize, String, Value)>> {
    let is_python = script.extension() == Some(python::EXTENSION.as_ref());
    let Some(toml) = is_python.then(|| python::script_block(script)).transpose()?.flatten() else {
        return Ok(Vec::new());
    };
    let placed = |(key, value): (Spanned<String>, _)| {
        (toml.line_at(key.span().start), key.into_inner(), value)
    };
    let mut keys = Vec::from_iter(toml.parse::<Block>()?.tool.dsh.into_iter().map(placed));
    keys.sort_by_key(|(line, ..)| *line);
    Ok(keys)
}
