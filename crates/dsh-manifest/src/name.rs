//! Names that end up in paths, checked so that they cannot leave their folder.

use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result};

/// Defines a name that only text which is `$valid` can become.
#[macro_export]
macro_rules! name {
    ($(#[$doc:meta])* $name:ident, $valid:expr, $rule:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(std::sync::Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(name: String) -> Result<Self, String> {
                if $valid(&name) { Ok(Self(name.into())) } else { Err(format!("{name:?} {}", $rule)) }
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(name: &str) -> Result<Self, String> {
                name.to_owned().try_into()
            }
        }

        impl std::borrow::Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.0)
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

fn is_plugin_name(name: &str) -> bool {
    let word = |part| is_word(part, |c| c.is_ascii_alphanumeric());
    let scoped = name.strip_prefix('@').and_then(|rest| rest.split_once('/'));
    name.len() <= 214
        && scoped.map_or_else(|| word(name), |(scope, name)| word(scope) && word(name))
}

/// Letters, and after the first of them `-`, `_` and `.` too.
pub fn is_word(text: &str, is_letter: fn(char) -> bool) -> bool {
    text.starts_with(is_letter) && text.chars().all(|c| is_letter(c) || "-_.".contains(c))
}

/// A plugin's name for a file or a folder of that name.
pub fn plain_name(text: &str) -> String {
    let mut spelled = String::new();
    for c in text.chars() {
        match c {
            _ if c.is_ascii_alphanumeric() || "_.".contains(c) => spelled.push(c),
            // Dropping these would give every Chinese file the same name.
            _ if c.is_alphanumeric() => spelled += &format!("{:x}", c as u32),
            _ => spelled.push(' '),
        }
    }
    let words = Vec::from_iter(spelled.split_whitespace()).join("-");
    match words.trim_start_matches(['_', '.', '-']) {
        "" => "unnamed".into(),
        name => format!("{name:.214}"),
    }
}

impl PluginName {
    /// The name as one path component.
    pub fn file_name(&self) -> String {
        self.0.replace('/', "+")
    }
}

/// Paths go into profiles and JSON, which hold only text.
pub fn as_text(path: PathBuf) -> Result<PathBuf> {
    match path.to_str() {
        Some(_) => Ok(path),
        None => Err(Diagnostic::new(format!("the path {} is not UTF-8 text", path.display()))
            .hint("rename the folder")),
    }
}
