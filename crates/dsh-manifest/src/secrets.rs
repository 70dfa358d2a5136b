//! Hides the secrets among a plugin's settings, and puts them back after an edit.

use dsh_tool::is_secret;
use serde_json::{Value, json};

use crate::HIDDEN;
use crate::as_typed::variable;
use crate::variable::OR;

/// Text that must never be printed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Secrets(pub Vec<String>);

impl Secrets {
    /// Hides the secrets in text that came from the plugin.
    pub fn redact(&self, text: &str) -> String {
        // Hiding every "1" or "no" would garble the text and protect nothing.
        let secrets = self.0.iter().filter(|secret| secret.len() >= 4);
        secrets.fold(text.to_owned(), |text, secret| text.replace(secret, HIDDEN))
    }
}

pub(crate) fn hide_secrets(schema: &Value, value: &mut Value, found: &mut Vec<String>) {
    match value {
        _ if variable(value).is_some() => {
            if let Some((name, fallback)) = variable(value).and_then(|text| text.split_once(OR))
                && schema["secret"] == true
                && !fallback.is_empty()
            {
                *value = json!({ "env": format!("{name}{OR}{HIDDEN}") });
            }
        }
        _ if schema["secret"] == true => {
            let secret = std::mem::replace(value, HIDDEN.into());
            let items = secret.as_array().into_iter().flatten();
            found.extend(items.filter_map(Value::as_str).map(str::to_owned));
            found.push(secret.as_str().map_or_else(|| secret.to_string(), str::to_owned));
            // A header's token is logged without its scheme too.
            found.extend(
                secret.as_str().and_then(|it| it.strip_prefix("Bearer ")).map(str::to_owned),
            );
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                // Where nothing is declared, only the name can tell.
                let is_text = field.is_string() || field[0].is_string();
                let guess = json!({ "secret": is_text && is_secret(name) });
                hide_secrets(schema["properties"].get(name).unwrap_or(&guess), field, found);
            }
        }
        Value::Array(items) => {
            for item in items {
                hide_secrets(&schema["items"], item, found);
            }
        }
        _ => {}
    }
}

/// Returns whether every mask was replaced.
pub(crate) fn unmask(edited: &mut Value, shown: &Value, real: &Value) -> bool {
    match edited {
        _ if edited == shown => {
            edited.clone_from(real);
            true
        }
        Value::Object(fields) => {
            fields.iter_mut().all(|(key, field)| unmask(field, &shown[key], &real[key]))
        }
        // Items may have moved, and one must not get another's secret.
        Value::Array(items) => {
            items.iter_mut().all(|item| unmask(item, &Value::Null, &Value::Null))
        }
        _ => edited != HIDDEN,
    }
}
