//! What a plugin offers a conversation: sections of the prompt, skills and commands.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json::size;

/// For each text that a plugin puts before a model.
pub const MAX_PROMPT_BYTES: usize = 256 << 10;
/// Every skill's is in every request.
const MAX_DESCRIPTION_BYTES: usize = 8 << 10;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PromptDefinition {
    pub name: String,
    pub order: Option<f64>,
    /// Without it, the handler is asked.
    pub text: Option<String>,
    pub timeout_ms: Option<NonZeroU64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SkillDefinition {
    pub name: String,
    pub description: String,
    /// Without it, the handler is asked.
    pub text: Option<String>,
    pub timeout_ms: Option<NonZeroU64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CommandDefinition {
    pub name: String,
    pub description: String,
    /// What to type after its name.
    pub hint: Option<String>,
    pub timeout_ms: Option<NonZeroU64>,
    /// If it stands for an MCP server's prompt: how that is listed, but for its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relayed: Option<Map<String, Value>>,
}

impl PromptDefinition {
    pub(super) fn check(&self) -> Result<(), String> {
        if !(1..=200).contains(&self.name.len()) {
            return Err("its name must have from 1 to 200 bytes".into());
        }
        check_length("text", self.text.as_deref(), MAX_PROMPT_BYTES)
    }
}

impl SkillDefinition {
    pub(super) fn check(&self) -> Result<(), String> {
        check_word(&self.name)?;
        check_length("description", Some(&self.description), MAX_DESCRIPTION_BYTES)?;
        check_length("text", self.text.as_deref(), MAX_PROMPT_BYTES)
    }
}

impl CommandDefinition {
    /// Chat's own, which come before any plugin's.
    pub const BUILT_IN: [&str; 10] = [
        "approvals",
        "compact",
        "exit",
        "help",
        "image",
        "new",
        "quit",
        "refresh",
        "revoke",
        "tools",
    ];

    /// Whether a command could have this name.
    pub fn is_name(word: &str) -> bool {
        check_word(word).is_ok()
    }

    pub(super) fn check(&self) -> Result<(), String> {
        check_word(&self.name)?;
        check_length("description", Some(&self.description), MAX_DESCRIPTION_BYTES)?;
        check_length("hint", self.hint.as_deref(), MAX_DESCRIPTION_BYTES)
    }
}

fn check_word(name: &str) -> Result<(), String> {
    let is_plain = |c: char| c.is_alphanumeric() || "-_:.".contains(c);
    match (1..=64).contains(&name.chars().count()) && name.chars().all(is_plain) {
        true => Ok(()),
        false => Err("its name must have up to 64 letters, digits and -_:. in it".into()),
    }
}

fn check_length(key: &str, text: Option<&str>, limit: usize) -> Result<(), String> {
    match text.is_some_and(|text| text.len() > limit) {
        true => Err(format!("its `{key}` is longer than the limit of {}", size(limit))),
        false => Ok(()),
    }
}
