//! A profile's named tokens, each a key to `dsh mcp --http`. Only their hashes are stored.

use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::yaml::{Yaml, or_default};
use dsh_manifest::{is_word, name};
use dsh_tool::ToolGlob;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Format, Home, ProfileName, format};

name!(
    /// One word, in any script, or an e-mail address.
    TokenName,
    |name: &str| name.chars().count() <= 60 && name.splitn(2, '@').all(|it| is_word(it, char::is_alphanumeric)),
    "is not a token's name: use up to 60 letters, digits, `-`, `_` and `.`, or an e-mail address"
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a token: a map with `name`, `sha256` and `tools`")]
pub struct Token {
    pub name: TokenName,
    pub sha256: String,
    /// Required, so that a slip in the file opens nothing.
    pub tools: Vec<ToolGlob>,
    /// In milliseconds since 1970.
    #[serde(default)]
    pub created: i64,
}

/// What `tokens.yml` holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(expecting = "a map with `format` and `tokens`")]
struct Stored {
    #[serde(default)]
    format: Format,
    #[serde(default, deserialize_with = "or_default")]
    tokens: Vec<Token>,
}

impl Token {
    /// Starts each, so that a scanner for secrets can know one.
    pub const PREFIX: &str = "dsh_";

    /// A token is random and long, so a plain hash is as good as a slow one.
    pub fn hash(secret: &str) -> String {
        hex::encode(Sha256::digest(secret))
    }
}

impl Home {
    pub fn tokens_file(&self, profile: &ProfileName) -> PathBuf {
        self.profile_dir(profile).join("tokens.yml")
    }

    /// Whatever has no effect in the file adds to `warnings`.
    pub fn tokens(
        &self,
        profile: &ProfileName,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Token>> {
        let yaml = format::open_or_begin(&self.tokens_file(profile), "")?;
        Ok(format::read::<Stored>(&yaml, |_| None, warnings)?.tokens)
    }

    /// Waits for other writers.
    pub fn edit_tokens(
        &self,
        profile: &ProfileName,
        change: impl FnOnce(&mut Vec<Token>) -> Result<()>,
    ) -> Result<()> {
        let _lock = self.lock(profile)?;
        let yaml = format::open_or_begin(&self.tokens_file(profile), "")?;
        let read = |yaml: &Yaml| format::read::<Stored>(yaml, |_| None, &mut Vec::new());
        let mut stored = read(&yaml)?;
        change(&mut stored.tokens)?;
        format::save(&yaml, &stored, read).map(drop)
    }
}
