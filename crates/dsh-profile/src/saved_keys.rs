//! The keys of models' servers that the user has saved. Each is kept under its server's origin, so
//! that no change to a profile can send it to another.

use std::collections::BTreeMap;
use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::yaml::{Yaml, or_default};
use serde::{Deserialize, Serialize};

use crate::{Format, Home, ProfileName, format};

/// What `keys.yml` holds.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    #[serde(default)]
    format: Format,
    #[serde(default, deserialize_with = "or_default")]
    keys: BTreeMap<String, String>,
}

impl Stored {
    fn read(yaml: &Yaml) -> Result<Self> {
        format::check_version(yaml, |_| None, &mut Vec::new())?;
        // The parser's own words would quote the key.
        format::read(yaml, |_| None, &mut Vec::new()).map_err(|error| {
            let message = "`keys` must map each server's address to its key";
            Diagnostic { place: error.place, ..Diagnostic::new(message) }
        })
    }
}

impl Home {
    pub fn keys_file(&self) -> PathBuf {
        self.config.join("keys.yml")
    }

    /// By origin, as in `https://api.deepseek.com`.
    pub fn saved_keys(&self) -> Result<BTreeMap<String, String>> {
        match self.keys_file() {
            file if file.exists() => Ok(Stored::read(&format::open_or_begin(&file, "")?)?.keys),
            _ => Ok(BTreeMap::new()),
        }
    }

    /// `None` deletes it. Waits for other writers.
    pub fn save_key(&self, origin: &str, key: Option<&str>) -> Result<()> {
        let (_lock, file) = (self.lock(&ProfileName::default())?, self.keys_file());
        let yaml = format::open_or_begin(&file, "")?;
        let mut stored = Stored::read(&yaml)?;
        match key {
            Some(key) => stored.keys.insert(origin.into(), key.into()),
            None => stored.keys.remove(origin),
        };
        if file.exists() {
            dsh_os::make_private(&file).cannot("keep others from reading", &file)?;
        }
        format::save(&yaml, &stored, Stored::read).map(drop)
    }
}
