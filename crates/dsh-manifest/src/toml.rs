//! TOML, in which Python's projects and scripts describe themselves.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use serde::de::DeserializeOwned;

use crate::yaml::Document;

/// A lock file lists every wheel of every package.
const MAX_BYTES: usize = 32 << 20;

pub struct Toml {
    pub path: PathBuf,
    pub text: String,
}

impl Toml {
    /// Gives `None` if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>> {
        Ok(Document::read(path, MAX_BYTES)?.map(|Document { path, text }| Self { path, text }))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        ::toml::from_str(&self.text).map_err(|error: ::toml::de::Error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            let refusal =
                Diagnostic::new(format!("this is not the TOML expected: {}", error.message()));
            refusal.at_line(&self.path, line).hint("correct the file, then try again")
        })
    }

    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }
}
