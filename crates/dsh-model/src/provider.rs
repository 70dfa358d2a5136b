//! Which model to ask, and with which key.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_profile::Model;
use reqwest::Url;
use serde::{Deserialize, Serialize};

const DEEPSEEK_URL: &str = "https://api.deepseek.com";
pub(crate) const DEEPSEEK_KEY: &str = "DEEPSEEK_API_KEY";
const DEEPSEEK_PROXY: &str = "DEEPSEEK_BASE_URL";
const DEEPSEEK_MODEL: &str = "deepseek-flash";
const OPENAI_URL: &str = "https://api.openai.com";
const OPENAI_KEY: &str = "OPENAI_API_KEY";
const COMPLETIONS: &str = "/chat/completions";
/// A shorter key is a stand-in such as `ollama`, which may also be a word of the conversation.
const SHORTEST_SECRET: usize = 16;
pub(crate) const MASK: &str = "********";

/// What the command line says, ahead of the profile; and what a session stores of its model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub base_url: Option<String>,
    pub name: Option<String>,
    pub api_key_env: Option<String>,
}

impl Choice {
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
        }
    }
}

pub struct Provider {
    pub(crate) endpoint: Url,
    /// The variable that the key came from, and the key.
    pub(crate) key: Option<(String, String)>,
    pub(crate) dialect: Dialect,
    pub(crate) settings: Model,
    /// Its key, and DeepSeek's.
    secrets: Vec<String>,
}

/// What a provider takes in a history.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Dialect {
    pub images: bool,
    pub reasoning: bool,
    /// Whether it refuses two user messages in a row, which a failed turn leaves.
    pub alternates: bool,
    /// Whether it wants `max_completion_tokens`, and not `max_tokens`.
    pub counts_completion: bool,
}

impl Provider {
    pub fn choose(choice: &Choice, profile: &Model) -> Result<Self> {
        let deepseek = endpoint(&variable(DEEPSEEK_PROXY).unwrap_or(DEEPSEEK_URL.into()));
        let usual = profile.base_url.as_deref().map_or(deepseek.clone(), endpoint);
        let url = choice.base_url.as_deref().map_or(usual.clone(), endpoint)?;
        // The profile's settings, and above all its key, are for the profile's provider.
        let mut settings = match usual.is_ok_and(|usual| usual == url) {
            true => profile.clone(),
            false => profile.portable(),
        };
        let is_at = |site| Url::parse(site).is_ok_and(|site| site.origin() == url.origin());
        let is_deepseek = is_at(DEEPSEEK_URL) || deepseek.is_ok_and(|deepseek| deepseek == url);
        settings.name =
            (choice.name.clone().or(settings.name)).or(is_deepseek.then(|| DEEPSEEK_MODEL.into()));
        settings.api_key_env = choice.api_key_env.clone().or(settings.api_key_env);
        let key = match settings.api_key_env.as_deref() {
            Some(DEEPSEEK_KEY) if !is_deepseek => return Err(foreign_key()),
            Some(name) => Some(required_key(name)?),
            None if is_at(DEEPSEEK_URL) => {
                Some(required_key(DEEPSEEK_KEY).map_err(|_| no_model())?)
            }
            None if is_deepseek => required_key(DEEPSEEK_KEY).ok(),
            None if is_at(OPENAI_URL) => Some(required_key(OPENAI_KEY)?),
            None => None,
        };
        let is_text_only = settings.name.as_deref() == Some("deepseek-v4-pro");
        let dialect = Dialect {
            images: settings.images.unwrap_or(!is_text_only),
            reasoning: settings.send_reasoning.unwrap_or(is_deepseek),
            alternates: false,
            counts_completion: is_at(OPENAI_URL),
        };
        let secrets = key.iter().map(|(_, key)| key.clone()).chain(variable(DEEPSEEK_KEY));
        let secrets = secrets.filter(|key| key.len() >= SHORTEST_SECRET).collect();
        Ok(Self { endpoint: url, key, dialect, settings, secrets })
    }

    /// What chooses it again, less the address's password and query, which may be secrets.
    pub fn choice(&self) -> Choice {
        let path = self.endpoint.path().trim_end_matches(COMPLETIONS);
        let Model { name, api_key_env, .. } = self.settings.clone();
        Choice { base_url: Some(self.site() + path), name, api_key_env }
    }

    /// The profile's system message, and then `more`.
    pub fn system_message(&self, more: &str) -> String {
        let parts = [self.settings.system.as_deref().unwrap_or_default(), more];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n")
    }

    /// False if it is known to take text only.
    pub fn takes_images(&self) -> bool {
        self.dialect.images
    }

    /// Gives `text` without the keys, if it has any: a tool may well read one from a file.
    pub fn mask(&self, text: &str) -> Option<String> {
        let mut found = self.secrets.iter().filter(|key| text.contains(*key)).peekable();
        found.peek()?;
        Some(found.fold(text.to_owned(), |text, key| text.replace(key, MASK)))
    }

    /// The model and where it is, for people.
    pub fn label(&self) -> String {
        format!("{} at {}", self.settings.name.as_deref().unwrap_or("the model"), self.site())
    }

    /// Without the path or a password, which may hold secrets.
    pub(crate) fn site(&self) -> String {
        self.endpoint.origin().ascii_serialization()
    }

    /// Servers echo a wrong key in their errors.
    pub(crate) fn redact(&self, text: &str) -> String {
        self.key.iter().fold(text.to_owned(), |text, (_, key)| text.replace(key, MASK))
    }
}

fn endpoint(base: &str) -> Result<Url> {
    endpoint_for(COMPLETIONS, base)
}

/// `base` may end in `route` already.
pub(crate) fn endpoint_for(route: &str, base: &str) -> Result<Url> {
    let url = Url::parse(base.trim()).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let mut url = url.ok_or_else(|| {
        Diagnostic::new(format!("`{base}` is not a base URL"))
            .hint("give one such as http://localhost:11434/v1")
    })?;
    let path = url.path().trim_end_matches('/').trim_end_matches(route).to_owned();
    url.set_path(&format!("{path}{route}"));
    Ok(url)
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// As far as that can be done without the environment that they will be used in.
pub fn check_settings(model: &Model) -> Result<()> {
    model.base_url.as_deref().map(endpoint).transpose()?;
    model.api_key_env.as_deref().map_or(Ok(()), check_key_name)
}

pub(crate) fn check_key_name(name: &str) -> Result<()> {
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return Err(Diagnostic::new("`apiKeyEnv` is not the name of a variable")
            .hint("put the key in an environment variable, and give that variable's name"));
    }
    Ok(())
}

pub(crate) fn required_key(name: &str) -> Result<(String, String)> {
    check_key_name(name)?;
    let key = variable(name).ok_or_else(|| {
        Diagnostic::new(format!("the model's key is to come from {name}, which is not set"))
            .hint(format!("set {name} where dsh runs"))
    })?;
    Ok((name.to_owned(), key))
}

pub(crate) fn foreign_key() -> Diagnostic {
    Diagnostic::new(format!("{DEEPSEEK_KEY} is sent only to DeepSeek"))
        .hint("for a proxy in front of DeepSeek, set DEEPSEEK_BASE_URL")
}

fn no_model() -> Diagnostic {
    Diagnostic::new("no model is set up").hint(format!(
        "for DeepSeek, set {DEEPSEEK_KEY}. For Ollama, llama.cpp, vLLM or OpenAI, give \
         `--base-url http://localhost:11434/v1 --model NAME`, or keep them with \
         `dsh profile set model.baseUrl=URL model.name=NAME`"
    ))
}
