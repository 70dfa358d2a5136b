//! A program that a profile names.

use std::path::{Path, PathBuf};

use dsh_os::expand_tilde;
use serde::{Deserialize, Serialize};

/// A name to look for on PATH, or a path from the root or from `~`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Program(String);

impl TryFrom<String> for Program {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        // What is relative would be another program in each folder, and the workspace could plant it.
        let is_relative = text.contains('/') && !text.starts_with('/') && !text.starts_with("~/");
        if text.is_empty() || is_relative {
            return Err(format!("{text:?} must be a program's name, or a path from / or ~/"));
        }
        Ok(Self(text))
    }
}

impl Program {
    pub fn path(&self) -> PathBuf {
        expand_tilde(Path::new(&self.0)).unwrap_or_else(|| self.0.clone().into())
    }
}
