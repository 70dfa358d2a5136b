//! What plugins registered at their last load, so that a host need not start them to know.
//! It is a cache: a file that cannot be read or written only costs a load.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dsh_os::Gap;
use dsh_profile::{Home, ProfileName, atomic};
use dsh_tool::{Registration, ToolName};
use serde::{Deserialize, Serialize};

use super::recipe::Recipe;
use crate::cache;
use crate::inputs::Inputs;
use crate::remarks::Remarks;

/// One plugin's last successful load.
#[derive(Serialize, Deserialize)]
pub(crate) struct LastLoad {
    pub key: String,
    pub inputs: Inputs,
    pub registrations: Vec<Registration>,
    pub gaps: Vec<Gap>,
    pub remarks: Remarks,
}

#[derive(Clone)]
pub(crate) struct Catalogue {
    folder: PathBuf,
    profile: ProfileName,
}

/// By source folder: one small file that says which plugins to start, however many there are.
pub(crate) type Hints = HashMap<PathBuf, Hint>;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hint {
    /// Those of its last load, if it has had one.
    pub tools: Option<BTreeSet<ToolName>>,
    pub seen: Option<Seen>,
    /// Whether it has kept a listing waiting, and has not loaded since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_slow: bool,
}

/// What its last attempt to load was made from. While that stands, it has no new hook.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Seen {
    pub key: String,
    pub files: Inputs,
    /// Whether it had a prompt section, a skill, a command or a resource.
    pub has_offers: bool,
    /// Its last load, if it is lazy and has neither hooks nor dependencies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preview: Option<Address>,
    /// Only if it has failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry: Option<Retry>,
}

/// Finds a load without its recipe.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Address {
    file: String,
    pub key: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Retry {
    /// In a row.
    pub failures: u32,
    pub at: SystemTime,
}

impl Catalogue {
    pub fn new(home: &Home, profile: &ProfileName) -> Self {
        Self { folder: home.cache.join("catalogue"), profile: profile.clone() }
    }

    /// The last load, if nothing has changed since.
    pub fn recall(&self, recipe: &Recipe) -> Option<LastLoad> {
        self.load_at(&self.address_of(recipe)).filter(|record| record.inputs.are_unchanged())
    }

    pub fn address_of(&self, recipe: &Recipe) -> Address {
        let file = cache::digest(&(&self.profile, recipe.manifest.source()));
        Address { file, key: recipe.key.clone() }
    }

    /// Its files may have changed since.
    pub fn load_at(&self, Address { file, key }: &Address) -> Option<LastLoad> {
        atomic::read_json(&self.folder.join(file)).filter(|record: &LastLoad| record.key == *key)
    }

    pub fn record(&self, recipe: &Recipe, record: &LastLoad) {
        write(&self.record_file(recipe), record);
        cache::prune(&self.folder);
    }

    pub fn forget(&self, recipe: &Recipe) {
        let _ = fs::remove_file(self.record_file(recipe));
    }

    pub fn hints(&self) -> Hints {
        atomic::read_json(&self.hints_file()).unwrap_or_default()
    }

    pub fn save_hints(&self, hints: &Hints) {
        write(&self.hints_file(), hints);
    }

    fn record_file(&self, recipe: &Recipe) -> PathBuf {
        self.folder.join(self.address_of(recipe).file)
    }

    fn hints_file(&self) -> PathBuf {
        self.folder.join(format!("{}.json", self.profile))
    }
}

fn write(path: &Path, content: &impl Serialize) {
    if let Ok(json) = serde_json::to_vec(content) {
        let _ = atomic::write_cache(path, &json);
    }
}
