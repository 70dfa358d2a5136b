//! Settings that can be edited without their secrets being seen.
//!
//! Each secret leaves as a mask that stands for its value, so an edit may keep, move or drop it
//! whatever happens to its neighbours. A mask is good only at its own place in the settings, or at
//! that place in another item of the same list.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Settings;
use serde_json::{Map, Value, json};

/// Begins each mask. Alone, it is the key of a secret object's undeclared members.
const STARS: &str = "********";

/// The key of this launch's masks, without which a guess at a secret cannot be tested.
#[derive(Clone, Default)]
pub(crate) struct Masks(RandomState);

/// One plugin's settings.
pub(crate) struct Masked {
    pub values: Value,
    /// By place and mask.
    secrets: HashMap<(String, String), Value>,
    key: RandomState,
}

impl Masks {
    pub fn apply(&self, settings: &Settings, given: &Map<String, Value>) -> Result<Masked> {
        let shown = settings.display(given);
        let mut real = shown.as_object().cloned().unwrap_or_default();
        settings.unmask(given, &mut real)?;
        let mut masked = Masked { values: json!({}), secrets: HashMap::new(), key: self.0.clone() };
        masked.values = masked.mask(&real.into(), &shown, settings.schema.as_json(), "");
        Ok(masked)
    }
}

impl Masked {
    /// Puts the secrets back into settings that were edited from `values`.
    pub fn restore(&self, edits: &mut Map<String, Value>) -> Result<()> {
        for (key, edited) in edits {
            self.unmask(edited, &member("", key)).ok_or_else(|| {
                Diagnostic::new(format!("type the secrets in `{key}` again"))
                    .hint("one has changed since it was shown, or has been moved to another field")
            })?;
        }
        Ok(())
    }

    /// Whatever `shown` lacks of `real` is secret.
    fn mask(&mut self, real: &Value, shown: &Value, schema: &Value, place: &str) -> Value {
        let declared = schema["properties"].as_object().filter(|members| !members.is_empty());
        match real {
            _ if real == shown => real.clone(),
            Value::Object(members) if shown.is_object() || declared.is_some() => {
                let (mut masked, mut undeclared) = (Map::new(), Map::new());
                for (key, value) in members {
                    if shown.is_object() || schema["properties"].get(key).is_some() {
                        let (shown, schema) = (&shown[key], &schema["properties"][key]);
                        let value = self.mask(value, shown, schema, &member(place, key));
                        masked.insert(key.clone(), value);
                    } else {
                        // Even the names may be secrets.
                        undeclared.insert(key.clone(), value.clone());
                    }
                }
                if !undeclared.is_empty() {
                    masked.insert(STARS.into(), self.hide(undeclared.into(), member(place, STARS)));
                }
                masked.into()
            }
            Value::Array(items) if shown.is_array() || schema["type"] == "array" => {
                let (schema, place) = (&schema["items"], item(place));
                let items = items.iter().enumerate();
                items.map(|(at, value)| self.mask(value, &shown[at], schema, &place)).collect()
            }
            _ => self.hide(real.clone(), place.into()),
        }
    }

    fn hide(&mut self, secret: Value, place: String) -> Value {
        let mask = format!("{STARS}{:016x}", self.key.hash_one((&place, secret.to_string())));
        self.secrets.insert((place, mask.clone()), secret);
        mask.into()
    }

    /// Gives `None` if a mask stands for nothing.
    fn unmask(&self, edited: &mut Value, place: &str) -> Option<()> {
        match edited {
            Value::String(text) if is_mask(text) => {
                *edited = self.secrets.get(&(place.into(), text.clone()))?.clone();
            }
            Value::Array(items) => {
                for value in items {
                    self.unmask(value, &item(place))?;
                }
            }
            Value::Object(members) => {
                for (key, value) in members.iter_mut() {
                    self.unmask(value, &member(place, key))?;
                }
                if let Some(Value::Object(undeclared)) = members.get(STARS).cloned() {
                    members.shift_remove(STARS);
                    members.extend(undeclared);
                }
            }
            _ => {}
        }
        Some(())
    }
}

fn is_mask(text: &str) -> bool {
    let digits = text.strip_prefix(STARS).unwrap_or_default();
    digits.len() == 16 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

fn member(place: &str, key: &str) -> String {
    format!("{place}.{key:?}")
}

fn item(place: &str) -> String {
    format!("{place}[]")
}
