//! Stored files, which carry a version.

use std::path::Path;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::yaml::{Document, Meaning, Yaml};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, to_value};

use crate::atomic;

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 16 << 20;

/// The version of a stored file's layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Format(u32);

impl Default for Format {
    fn default() -> Self {
        Self(FORMAT)
    }
}

impl TryFrom<Value> for Format {
    type Error = String;

    fn try_from(written: Value) -> Result<Self, String> {
        let number = written.as_u64().and_then(|number| u32::try_from(number).ok());
        let wrong = || format!("`format` must be a whole number with no quotes, such as {FORMAT}");
        number.ok_or_else(wrong)?.try_into()
    }
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(format: u32) -> Result<Self, String> {
        match format {
            0..=FORMAT => Ok(Self(format)),
            _ => Err(format!("format {format} is newer than this dsh's format {FORMAT}")),
        }
    }
}

/// Reads a stored file that only dsh writes. An empty one holds the defaults.
pub fn read_versioned<T: DeserializeOwned + Default>(path: &Path) -> Result<Option<T>> {
    open(path)?.map(|yaml| read(&yaml, |_| None, &mut Vec::new())).transpose()
}

/// Gives `None` if there is no such file.
pub(crate) fn open(path: &Path) -> Result<Option<Yaml>> {
    Document::read(path, MAX_BYTES)?.map(|document| Yaml::parse(&document, MAX_BYTES)).transpose()
}

/// One that does not exist begins with `head`.
pub(crate) fn open_or_begin(path: &Path, head: &str) -> Result<Yaml> {
    open(path)?.map_or_else(|| unsaved(path, head.to_owned()), Ok)
}

/// A file that is yet to be saved.
pub(crate) fn unsaved(path: &Path, text: String) -> Result<Yaml> {
    Yaml::parse(&Document { path: path.to_owned(), text }, MAX_BYTES)
}

pub(crate) fn read<T: DeserializeOwned + Default>(
    yaml: &Yaml,
    meaning: Meaning,
    warnings: &mut Vec<Diagnostic>,
) -> Result<T> {
    check_version(yaml, meaning, warnings)?;
    Ok(yaml.read::<Option<T>>(meaning, warnings)?.unwrap_or_default())
}

/// A newer file may differ in any way; its format is the cause worth naming.
pub(crate) fn check_version(
    yaml: &Yaml,
    meaning: Meaning,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let format = yaml.get("format").and_then(|it| it.read::<u32>(meaning, warnings).ok());
    if let Some(Err(newer)) = format.map(Format::try_from) {
        return Err(Diagnostic::new(newer).at_key(yaml.path(), "format").hint("upgrade dsh"));
    }
    Ok(())
}

/// Changes the file only where `new` differs from what it says, and gives what it says then.
pub(crate) fn save<T: Serialize>(
    yaml: &Yaml,
    new: &T,
    read: impl Fn(&Yaml) -> Result<T>,
) -> Result<T> {
    let (text, saved) = edited(yaml, new, read)?;
    atomic::write(yaml.path(), text.as_bytes()).cannot("write", yaml.path())?;
    Ok(saved)
}

/// The text that [`save`] would write, and what it says.
pub(crate) fn edited<T: Serialize>(
    yaml: &Yaml,
    new: &T,
    read: impl Fn(&Yaml) -> Result<T>,
) -> Result<(String, T)> {
    let json = |content: &T| to_value(content).map_err(|e| Diagnostic::new(e).in_file(yaml.path()));
    let new = json(new)?;
    let edited = yaml.edited(&json(&read(yaml)?)?, &new)?;
    let saved = read(&edited).ok().filter(|saved| json(saved).as_ref() == Ok(&new));
    Ok((edited.to_text(), saved.ok_or_else(|| yaml.uneditable())?))
}

/// A row can be typed below `plugins:`, but not below `plugins: []`.
pub(crate) fn nothing_if_empty<S: Serializer>(
    plugins: &[impl Serialize],
    to: S,
) -> Result<S::Ok, S::Error> {
    Some(plugins).filter(|plugins| !plugins.is_empty()).serialize(to)
}
