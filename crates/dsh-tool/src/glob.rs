//! A pattern for tools' names.

use std::fmt;
use std::str::FromStr;

use globset::{Glob, GlobMatcher};

/// Such as `file_*`.
#[derive(Clone, Debug)]
pub struct ToolGlob(GlobMatcher);

impl ToolGlob {
    pub fn matches(&self, tool: &str) -> bool {
        self.0.is_match(tool)
    }
}

impl FromStr for ToolGlob {
    type Err = globset::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(Glob::new(text)?.compile_matcher()))
    }
}

impl fmt::Display for ToolGlob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.glob().fmt(f)
    }
}
