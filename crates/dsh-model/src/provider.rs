//! Which model to ask, and with which key.

use dsh_diagnostic::{Diagnostic, Result, Trouble};
use dsh_os::variable;
use dsh_profile::{Api, Home, Model};
use dsh_tool::export::SchemaRules;
use reqwest::header::HeaderMap;

use crate::address::Base;
use crate::choice::Choice;
use crate::credentials::{self, Key, MASK};
use crate::dialect::Dialect;
use crate::settings::{address_of, deepseek_address};
use crate::tokens;
use crate::vendor::{DEEPSEEK, DEEPSEEK_KEY, Vendor};

pub struct Provider {
    pub(crate) base: Base,
    /// Whose it is, if it is a hosted one that dsh knows.
    pub(crate) vendor: Option<Vendor>,
    pub(crate) key: Option<Key>,
    pub(crate) headers: HeaderMap,
    pub(crate) dialect: Dialect,
    pub(crate) settings: Model,
    secrets: Vec<String>,
}

impl Provider {
    pub fn choose(home: &Home, choice: &Choice, profile: &Model) -> Result<Self> {
        let usual = address_of(profile);
        let (base, implied_api) = Base::of_model(choice.base_url.as_ref().unwrap_or(&usual))?;
        let is_at = |address: &str| Base::of_model(address).is_ok_and(|(other, _)| other == base);
        // The profile's settings, and above all its key, are for the profile's provider.
        let mut settings = if is_at(&usual) { profile.clone() } else { profile.portable() };
        let (hosted, is_proxy) = (Vendor::at(base.url()), is_at(&deepseek_address()));
        let vendor = hosted.or(is_proxy.then_some(DEEPSEEK));
        let usual_name = vendor.and_then(|vendor| vendor.model).map(str::to_owned);
        settings.name = choice.name.clone().or(settings.name).or(usual_name);
        settings.api = choice.api.or(settings.api).or(implied_api);
        settings.api_key_env = choice.api_key_env.clone().or(settings.api_key_env);
        let own_key = vendor.and_then(|vendor| vendor.key);
        let is_deepseek = own_key == Some(DEEPSEEK_KEY);
        if !is_deepseek && credentials::variables_of(&settings).any(|name| name == DEEPSEEK_KEY) {
            return Err(credentials::foreign_key());
        }
        let saved = home.saved_keys()?;
        let key = match (settings.api_key_env.as_deref(), own_key) {
            (Some(name), _) => Some(Key::read(name)?),
            (None, Some(name)) if variable(name).is_some() => Some(Key::read(name)?),
            (None, _) if let Some(key) = saved.get(&base.site()) => Some(Key::saved(home, key)?),
            (None, None) => None,
            // A proxy may need no key, and a header may stand in for one.
            (None, Some(_)) if hosted.is_none() || !settings.headers.is_empty() => None,
            (None, Some(_)) if is_deepseek && profile.base_url.is_none() => return Err(no_model()),
            (None, Some(name)) => Some(Key::read(name)?),
        };
        let headers = credentials::headers(&settings, |name| Ok(Key::read(name)?.value))?;
        let secrets = credentials::secrets([&settings, profile], saved.into_values());
        let dialect = dialect_of(vendor, &settings);
        Ok(Self { base, vendor: hosted, key, headers, dialect, settings, secrets })
    }

    /// What chooses it again, less the address's password and query, which may be secrets.
    pub fn choice(&self) -> Choice {
        let Model { name, api_key_env, api, .. } = self.settings.clone();
        let base_url = Some(self.site() + self.base.path());
        Choice { base_url, name, api_key_env, api: api.filter(|api| *api != Api::Chat) }
    }

    /// The profile's system message, and then `more`.
    pub fn system_message(&self, more: &str) -> String {
        let parts = [self.settings.system.as_deref().unwrap_or_default(), more];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n")
    }

    pub fn name(&self) -> Option<&str> {
        self.settings.name.as_deref()
    }

    /// The variable or the file that its key has come from.
    pub fn key_place(&self) -> Option<&str> {
        self.key.as_ref().map(|key| key.place.as_str())
    }

    pub fn has_saved_key(&self) -> bool {
        self.key.as_ref().is_some_and(|key| key.is_saved)
    }

    /// The profile's limit on a reply, in any format's word for it.
    pub fn reply_tokens(&self) -> Option<u64> {
        let keys = ["max_tokens", "max_completion_tokens", "max_output_tokens"];
        keys.into_iter().find_map(|key| self.settings.options.get(key)?.as_u64())
    }

    /// Gives `text` without the keys, if it has any: a tool may well read one from a file.
    pub fn mask(&self, text: &str) -> Option<String> {
        let mut found = self.secrets.iter().filter(|key| text.contains(*key)).peekable();
        found.peek()?;
        Some(found.fold(text.to_owned(), |text, key| text.replace(key, MASK)))
    }

    pub fn masked(&self, text: String) -> String {
        self.mask(&text).unwrap_or(text)
    }

    /// The model and where it is, for people.
    pub fn label(&self) -> String {
        format!("{} at {}", self.name().unwrap_or("the model"), self.site())
    }

    /// What a signature holds for: this model, at this server, in this format.
    pub(crate) fn identity(&self, api: Api) -> String {
        format!("{} {} {}", api.as_str(), self.site(), self.name().unwrap_or_default())
    }

    pub fn site(&self) -> String {
        self.base.site()
    }

    /// Servers echo a wrong key in their errors.
    pub(crate) fn redact(&self, text: &str) -> String {
        let text = self.masked(text.into());
        self.key.iter().fold(text, |text, key| text.replace(&key.value, MASK))
    }
}

fn dialect_of(vendor: Option<Vendor>, settings: &Model) -> Dialect {
    let (api, name) = (settings.api.unwrap_or_default(), settings.name.as_deref().unwrap_or(""));
    let is = |provider| vendor.is_some_and(|vendor| vendor.name == provider);
    Dialect {
        api,
        schemas: schema_rules(vendor, api, name),
        images: settings.images.unwrap_or(name != "deepseek-v4-pro"),
        reasoning: settings.send_reasoning.unwrap_or(vendor.is_some_and(|it| it.wants_reasoning)),
        encrypts: true,
        natives: true,
        cache_marks: api == Api::Anthropic || is("openrouter") && name.starts_with("anthropic/"),
        alternates: false,
        is_openai: is("openai"),
        reply_tokens: tokens::for_reply(settings.context_tokens.map(|it| it.get().into())),
    }
}

/// Behind a router or a proxy, the model's name is all that tells whose it is.
fn schema_rules(vendor: Option<Vendor>, api: Api, name: &str) -> SchemaRules {
    let whose = format!("{} {}", vendor.map_or("", |vendor| vendor.name), name.to_lowercase());
    if whose.contains("gemini") {
        SchemaRules::Gemini
    } else if whose.contains("kimi") {
        SchemaRules::Kimi
    } else if whose.contains("claude") || api == Api::Anthropic {
        SchemaRules::Anthropic
    } else {
        SchemaRules::Common
    }
}

fn no_model() -> Diagnostic {
    Diagnostic::new("no model is set up").code(Trouble::NoModel).hint(format!(
        "for DeepSeek, set {DEEPSEEK_KEY}. For another provider, run `dsh model use PROVIDER`, or \
         give `--base-url URL --model NAME`"
    ))
}
