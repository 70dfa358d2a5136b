//! The one place that reads and rewrites YAML.
//!
//! A [`Document`] is a file's text. Parsed, it is a [`Yaml`], which knows where each value is
//! written. So it can be read into a type with a warning for whatever that type ignores, and be
//! changed without touching the rest of the file.

mod document;
mod edit;
mod file;
mod node;
mod reader;
mod slips;
mod stray;
#[cfg(test)]
mod tests;
mod tree;
mod write;

use serde::{Deserialize, Deserializer};

pub(crate) use document::MAX_BYTES;
pub use document::{Document, misnamed};
pub use file::Yaml;
pub(crate) use slips::flag_of;
pub use stray::{Meaning, Stray, blame_for_missing, keys_of};

/// Reads `key:` with nothing after it as the default.
pub fn or_default<'de, D, T>(node: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Default + Deserialize<'de>,
{
    Ok(Option::<T>::deserialize(node)?.unwrap_or_default())
}

/// Reads `key:` with nothing after it as present, and empty.
pub fn if_present<'de, D, T>(node: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Default + Deserialize<'de>,
{
    or_default(node).map(Some)
}

/// Leaves a key out of a file that is written.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
