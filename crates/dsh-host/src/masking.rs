//! A call's arguments as the log keeps them: without their secrets.

use std::path::Path;

use dsh_manifest::{HIDDEN, Manifest, Secrets, names_secret, without_credentials};
use dsh_profile::{Log, Profile};
use dsh_tool::json::Node;
use dsh_tool::{RawJson, is_secret};
use serde_json::Value;

/// Of longer arguments, only the size is kept.
const MAX_KEPT: usize = 64 << 10;
/// For one value, so that a plugin's schema cannot hold up the host.
const MAX_SCHEMAS: usize = 64;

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
        match json {
            Some(json) => self.written(json.root(), vec![schema], schema),
            None => format!(r#""({bytes} bytes)""#),
        }
    }

    /// `schemas` are all that may describe `node`, and `root` is what their references start from.
    fn written(&self, node: Node<'_>, schemas: Vec<&Value>, root: &Value) -> String {
        let schemas = with_alternatives(schemas, root);
        let is_marked = |it: &&Value| {
            it["secret"] == true || it["writeOnly"] == true || it["format"] == "password"
        };
        if schemas.iter().any(is_marked) {
            return hidden();
        }
        match node.type_name() {
            "object" => {
                // A header or a variable is often `{name, value}`.
                let label = node.get("name").and_then(Node::as_str).unwrap_or_default();
                let member = |(key, value): (Node<'_>, Node<'_>)| {
                    let name = key.as_str().unwrap_or_default();
                    let inner = schemas.iter().map(|it| {
                        it["properties"].get(&*name).unwrap_or(&it["additionalProperties"])
                    });
                    let value = match names_secret(if name == "value" { &label } else { &name }) {
                        true => hidden(),
                        false => self.written(value, inner.collect(), root),
                    };
                    format!("{}:{value}", self.written(key, Vec::new(), root))
                };
                format!("{{{}}}", Vec::from_iter(node.members().map(member)).join(","))
            }
            "array" => {
                let item = |(index, item): (usize, _)| {
                    let inner = schemas
                        .iter()
                        .map(|it| it["prefixItems"].get(index).unwrap_or(&it["items"]));
                    self.written(item, inner.collect(), root)
                };
                format!("[{}]", Vec::from_iter(node.elements().enumerate().map(item)).join(","))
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

/// With all that they refer to, or let a value choose from.
fn with_alternatives<'a>(mut schemas: Vec<&'a Value>, root: &'a Value) -> Vec<&'a Value> {
    let mut all: Vec<&Value> = Vec::new();
    while let Some(schema) = schemas.pop().filter(|_| all.len() < MAX_SCHEMAS) {
        if !schema.is_object() || all.iter().any(|known| std::ptr::eq(*known, schema)) {
            continue;
        }
        all.push(schema);
        schemas.extend(schema["$ref"].as_str().and_then(|it| root.pointer(it.strip_prefix('#')?)));
        let lists = ["anyOf", "oneOf", "allOf"].iter().filter_map(|key| schema[key].as_array());
        schemas.extend(lists.flatten());
    }
    all
}
