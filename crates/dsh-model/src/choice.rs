//! What names a model apart from the profile.

use dsh_os::variable;
use dsh_profile::{Api, Model};
use serde::{Deserialize, Serialize};

pub(crate) const DEEPSEEK_PROXY: &str = "DEEPSEEK_BASE_URL";

/// What the command line says, ahead of the profile; and what a session stores of its model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub base_url: Option<String>,
    pub name: Option<String>,
    pub api_key_env: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api: Option<Api>,
}

impl Choice {
    /// The options that give it to a command.
    pub fn options(&self) -> Vec<String> {
        let given = [
            ("base-url", self.base_url.as_deref()),
            ("model", self.name.as_deref()),
            ("api-key-env", self.api_key_env.as_deref()),
            ("api", self.api.map(Api::as_str)),
        ];
        given.into_iter().filter_map(|(name, value)| Some(format!("--{name}={}", value?))).collect()
    }

    /// Where nothing names a server, a session's `last` one comes before DeepSeek, so that a
    /// conversation with a local model does not leave the machine for want of an option.
    pub fn or_last(self, last: Option<&Self>, profile: &Model) -> Self {
        let is_named = self.base_url.is_some()
            || profile.base_url.is_some()
            || variable(DEEPSEEK_PROXY).is_some();
        let Some(last) = last.filter(|_| !is_named).cloned() else { return self };
        Self {
            base_url: last.base_url,
            name: self.name.or(last.name),
            api_key_env: self.api_key_env.or(last.api_key_env),
            api: self.api.or(profile.api).or(last.api),
        }
    }
}
