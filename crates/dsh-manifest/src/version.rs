//! Versions and ranges in npm's dialect. Both print as they were written.

use std::fmt;

use serde::Deserialize;

/// The dependency name that stands for the host's plugin API.
pub const HOST_API: &str = "@deepseek-ai/dsh-core";
pub const HOST_API_VERSION: &str = "0.20.0";

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Version(String, nodejs_semver::Version);

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        // People write `1` and `1.0` too.
        ["", ".0", ".0.0"]
            .iter()
            .find_map(|zeros| nodejs_semver::Version::parse(format!("{text}{zeros}")).ok())
            .map(|parsed| Self(text.clone(), parsed))
            .ok_or_else(|| format!("{text:?} is not a version, such as 0.1.0"))
    }
}

#[derive(Clone, Debug)]
pub struct Range(String, nodejs_semver::Range);

impl Range {
    pub fn parse(text: &str) -> Option<Self> {
        // The library skips a word that it cannot read, such as the `>=2,` of Cargo's `>=2, <3`.
        let is_readable = |word: &str| match word.trim_start_matches(['<', '>', '=', '~', '^']) {
            "" | "-" => true,
            version => !version.contains(',') && nodejs_semver::Range::parse(version).is_ok(),
        };
        let range = nodejs_semver::Range::parse(text).ok()?;
        text.split("||")
            .flat_map(str::split_whitespace)
            .all(is_readable)
            .then(|| Self(text.to_owned(), range))
    }

    pub fn allows(&self, version: &Version) -> bool {
        self.0 == "*" || self.1.satisfies(&version.1)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
