//! Keys and headers. They come from the environment, or a key from those that the user has saved.

use dsh_diagnostic::{Diagnostic, Result, Trouble};
use dsh_manifest::Text;
use dsh_os::variable;
use dsh_profile::{Home, Model};
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};

use crate::vendor::{DEEPSEEK_KEY, Vendor};

pub(crate) const MASK: &str = "********";
/// A shorter key is a stand-in such as `ollama`, which may also be a word of the conversation.
const SHORTEST_SECRET: usize = 16;

pub(crate) struct Key {
    /// A variable's name, or the file of saved keys.
    pub place: String,
    pub is_saved: bool,
    pub value: String,
}

impl Key {
    pub fn read(name: &str) -> Result<Self> {
        check_variable_name(name)?;
        let value = variable(name).ok_or_else(|| {
            Diagnostic::new(format!("the model's key is to come from {name}, which is not set"))
                .hint(format!("set {name} where dsh runs"))
                .code(Trouble::NoKey)
        })?;
        check_key(&value, name)?;
        Ok(Self { place: name.to_owned(), is_saved: false, value })
    }

    pub fn saved(home: &Home, value: &str) -> Result<Self> {
        let place = home.keys_file().display().to_string();
        check_key(value, &place)?;
        Ok(Self { place, is_saved: true, value: value.into() })
    }
}

/// `subject` is what to call it.
pub fn check_key(key: &str, subject: &str) -> Result<()> {
    if !key.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Err(Diagnostic::new(format!("{subject} has a character that no key has"))
            .hint("copy the key again"));
    }
    Ok(())
}

pub(crate) fn check_variable_name(name: &str) -> Result<()> {
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return Err(Diagnostic::new("`apiKeyEnv` is not the name of a variable")
            .hint("put the key in an environment variable, and give that variable's name"));
    }
    Ok(())
}

pub(crate) fn foreign_key() -> Diagnostic {
    Diagnostic::new(format!("{DEEPSEEK_KEY} is sent only to DeepSeek"))
        .hint("for a proxy in front of DeepSeek, set DEEPSEEK_BASE_URL")
}

/// The variables that `model` sends to its server.
pub(crate) fn variables_of(model: &Model) -> impl Iterator<Item = &str> {
    let of_headers = model.headers.values().filter_map(|text| match text {
        Text::Variable { env, .. } => Some(env.as_str()),
        Text::Plain(_) => None,
    });
    model.api_key_env.as_deref().into_iter().chain(of_headers)
}

/// The profile's headers. `read` gives a variable's value.
pub(crate) fn headers(model: &Model, read: impl Fn(&str) -> Result<String>) -> Result<HeaderMap> {
    let mut headers = HeaderMap::new();
    for (name, text) in &model.headers {
        let value = match text {
            Text::Plain(text) => text.clone(),
            Text::Variable { env, prefix } => format!("{prefix}{}", read(env)?),
        };
        let (Ok(name), Ok(value)) = (HeaderName::try_from(name), HeaderValue::try_from(value))
        else {
            return Err(Diagnostic::new(format!("`model.headers.{name}` cannot be a header"))
                .hint("its name must be one word, and its value one line of ASCII"));
        };
        headers.insert(name, value);
    }
    Ok(headers)
}

/// What must be neither stored nor told to a model: these `models`' own keys, every provider's, and
/// the `saved` ones.
pub(crate) fn secrets(models: [&Model; 2], saved: impl Iterator<Item = String>) -> Vec<String> {
    let own = models.into_iter().flat_map(variables_of);
    let names = Vendor::ALL.into_iter().filter_map(|vendor| vendor.key).chain(own);
    names.filter_map(variable).chain(saved).filter(|key| key.len() >= SHORTEST_SECRET).collect()
}
