//! Stored files, which carry a version.

use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::yaml::Document;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMAT: u32 = 1;
pub(crate) const MAX_BYTES: usize = 16 << 20;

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

/// Reads a stored file. An empty one holds the defaults.
pub fn read_versioned<T: DeserializeOwned + Default>(path: &Path) -> Result<Option<T>> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }

    let Some(document) = Document::read(path, MAX_BYTES)? else { return Ok(None) };
    let parsed = document.parse::<Option<T>>().map_err(|error| {
        // A newer file may differ in any way; its format is the cause worth naming.
        match document.parse().map(|header: Header| Format::try_from(header.format)) {
            Ok(Err(newer)) => Diagnostic::new(newer).at_key(path, "format").hint("upgrade dsh"),
            _ => error,
        }
    })?;
    Ok(Some(parsed.unwrap_or_default()))
}
