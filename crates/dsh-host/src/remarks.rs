//! What a plugin's load has shown of it, besides what it has registered.

use dsh_manifest::{Secrets, Seen};
use serde::{Deserialize, Serialize};

/// These go into the catalogue, and into every list of plugins.
const MAX_INERT: usize = 64;
const MAX_NAME_BYTES: usize = 100;
const MAX_SETTINGS_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remarks {
    /// What it uses of DeepSeek Harness, and that has no effect here.
    pub inert: Vec<String>,
    pub settings: Seen,
    pub has_effects: bool,
}

impl Remarks {
    pub(crate) fn read(inert: &[String], settings: &[u8], secrets: &Secrets) -> Self {
        let names = inert.iter().filter(|name| name.len() <= MAX_NAME_BYTES).take(MAX_INERT);
        let settings = str::from_utf8(settings).ok().filter(|it| it.len() <= MAX_SETTINGS_BYTES);
        let settings = settings.and_then(|json| serde_json::from_str(&secrets.redact(json)).ok());
        Self {
            inert: names.map(|name| secrets.redact(name)).collect(),
            settings: settings.unwrap_or_default(),
            has_effects: false,
        }
    }
}
