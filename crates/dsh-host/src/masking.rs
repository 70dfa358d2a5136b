//! A call's arguments as the log keeps them: without their secrets.

use std::path::Path;

use dsh_manifest::{HIDDEN, Manifest, Secrets, has_credentials};
use dsh_profile::{Log, Profile};
use dsh_tool::json::Node;
use dsh_tool::{RawJson, is_secret};
use serde_json::Value;

/// Of longer arguments, only the size is kept.
const MAX_KEPT: usize = 64 << 10;
/// Names of headers that [`is_secret`] does not know.
const CREDENTIALS: [&str; 3] = ["authorization", "cookie", "passphrase"];

/// A profile's `log`, and the secrets that dsh knows of, if arguments are kept.
#[derive(Default)]
pub(crate) struct Logging {
    pub settings: Log,
    secrets: Secrets,
}

/// Arguments as their caller has sent them.
pub(crate) enum Sent {
    Whole(Vec<u8>),
    Bytes(usize),
}

impl Logging {
    /// Every plugin's secrets count, since a model may pass one's on to another.
    pub fn of(profile: &Profile, folder: &Path) -> Self {
        let mut secrets = Vec::new();
        if profile.log.arguments {
            let variables = std::env::vars_os().filter(|it| is_secret(&it.0.to_string_lossy()));
            secrets.extend(variables.filter_map(|(_, value)| value.into_string().ok()));
            for entry in profile.plugins.iter().filter(|entry| !entry.wish.config.is_empty()) {
                let config = Manifest::read(&folder.join(&entry.resolved.source))
                    .and_then(|it| it.settings.resolve(&entry.config_for(&it.settings)));
                secrets.extend(config.into_iter().flat_map(|config| config.secrets.0));
            }
        }
        // So that none is left half shown by a shorter one within it.
        secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        Self { settings: profile.log, secrets: Secrets(secrets) }
    }

    pub fn keep(&self, text: &[u8]) -> Option<Sent> {
        self.settings.arguments.then(|| match text.len() {
            ..=MAX_KEPT => Sent::Whole(text.to_vec()),
            bytes => Sent::Bytes(bytes),
        })
    }

    /// JSON on one line. `schema` is the tool's, if there is such a tool.
    pub fn mask(&self, sent: Sent, schema: &Value) -> String {
        let (json, bytes) = match sent {
            Sent::Whole(text) => {
                let bytes = text.len();
                (RawJson::parse_args(text).ok(), bytes)
            }
            Sent::Bytes(bytes) => (None, bytes),
        };
        json.map_or(format!(r#""({bytes} bytes)""#), |json| self.written(json.root(), schema))
    }

    fn written(&self, node: Node<'_>, schema: &Value) -> String {
        let marks = [&schema["secret"], &schema["writeOnly"]];
        if marks.contains(&&Value::Bool(true)) || schema["format"] == "password" {
            return hidden();
        }
        match node.type_name() {
            "object" => {
                let member = |(key, value): (Node<'_>, Node<'_>)| {
                    let name = key.as_str().unwrap_or_default();
                    let is_credential = CREDENTIALS.iter().any(|it| name.eq_ignore_ascii_case(it));
                    let value = match is_credential || is_secret(&name) {
                        true => hidden(),
                        false => self.written(value, &schema["properties"][&*name]),
                    };
                    format!("{}:{value}", self.written(key, &Value::Null))
                };
                format!("{{{}}}", Vec::from_iter(node.members().map(member)).join(","))
            }
            "array" => {
                let items = node.elements().map(|item| self.written(item, &schema["items"]));
                format!("[{}]", Vec::from_iter(items).join(","))
            }
            "string" => {
                let text = self.secrets.redact(&node.as_str().unwrap_or_default());
                Value::from(without_credentials(&text)).to_string()
            }
            _ if self.secrets.redact(node.json()) != node.json() => hidden(),
            _ => node.json().to_owned(),
        }
    }
}

fn hidden() -> String {
    format!(r#""{HIDDEN}""#)
}

/// Hides each word that follows `Bearer`, is a URL with a password, or gives a value to a secret name.
fn without_credentials(text: &str) -> String {
    let (mut kept, mut last) = (String::new(), "");
    for piece in text.split_inclusive([' ', '\n', '&', '?']) {
        let word = piece.trim_end_matches([' ', '\n', '&', '?']);
        match word.split_once('=') {
            _ if last.ends_with("Bearer") => kept += HIDDEN,
            Some((name, _)) if is_secret(name) && !name.contains(':') => {
                kept += &format!("{name}={HIDDEN}")
            }
            _ if has_credentials(word) => kept += HIDDEN,
            _ => kept += word,
        }
        kept += &piece[word.len()..];
        last = word;
    }
    kept
}
