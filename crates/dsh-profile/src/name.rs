//! Names that end up in paths, checked so that they cannot leave their folder.

use std::borrow::Borrow;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! name {
    ($(#[$doc:meta])* $name:ident, $valid:expr, $rule:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(name: String) -> Result<Self, String> {
                if $valid(&name) { Ok(Self(name)) } else { Err(format!("{name:?} {}", $rule)) }
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(name: &str) -> Result<Self, String> {
                name.to_owned().try_into()
            }
        }

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

name!(
    /// An npm-style name: `name` or `@scope/name`.
    PluginName,
    is_plugin_name,
    "is not a plugin name: use `name` or `@scope/name`, made of a-z, 0-9, `-`, `_` and `.`"
);

name!(
    /// One word, in any script.
    ProfileName,
    |name: &str| name.chars().count() <= 60 && is_word(name, char::is_alphanumeric),
    "is not a profile name: use up to 60 letters, digits, `-`, `_` and `.`, starting with a letter or digit"
);

fn is_plugin_name(name: &str) -> bool {
    let word = |part| is_word(part, |c| c.is_ascii_alphanumeric());
    let scoped = name.strip_prefix('@').and_then(|rest| rest.split_once('/'));
    name.len() <= 214
        && scoped.map_or_else(|| word(name), |(scope, name)| word(scope) && word(name))
}

fn is_word(text: &str, is_letter: fn(char) -> bool) -> bool {
    text.starts_with(is_letter) && text.chars().all(|c| is_letter(c) || "-_.".contains(c))
}

impl PluginName {
    /// The name as one path component.
    pub fn file_name(&self) -> String {
        self.0.replace('/', "+")
    }
}

impl ProfileName {
    pub(crate) const BUILT_IN: [&str; 3] = ["default", "headless", "web"];

    /// Whether the profile starts empty instead of having to be created.
    pub fn is_built_in(&self) -> bool {
        Self::BUILT_IN.contains(&self.as_str())
    }
}

impl Default for ProfileName {
    fn default() -> Self {
        Self("default".into())
    }
}
