//! The hooks that each plugin had at its last load. Unlike the cache, this must outlast everything:
//! it says which calls to deny when a guard no longer loads.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use dsh_manifest::PluginName;
use dsh_tool::HookDefinition;
use serde::{Deserialize, Serialize};

use crate::{Format, Home, ProfileName, atomic};

pub type LastHooks = Vec<Arc<HookDefinition>>;

#[derive(Serialize, Deserialize)]
struct Stored {
    format: Format,
    hooks: LastHooks,
}

impl Home {
    pub fn hooks_file(&self, profile: &ProfileName, plugin: &PluginName) -> PathBuf {
        self.hooks_folder(profile).join(format!("{}.json", plugin.file_name()))
    }

    /// By their files, which only plugins with hooks have. One that cannot be read may have held any.
    pub fn last_hooks(&self, profile: &ProfileName) -> HashMap<PathBuf, LastHooks> {
        let files = fs::read_dir(self.hooks_folder(profile)).into_iter().flatten().flatten();
        let with_hooks = |file: PathBuf| {
            let hooks = read(&file).unwrap_or_else(|| vec![HookDefinition::TOTAL_GUARD.into()]);
            (file, hooks)
        };
        files.map(|file| with_hooks(file.path())).collect()
    }

    fn hooks_folder(&self, profile: &ProfileName) -> PathBuf {
        self.data.join("hooks").join(profile.as_str())
    }
}

fn read(file: &Path) -> Option<LastHooks> {
    Some(serde_json::from_slice::<Stored>(&fs::read(file).ok()?).ok()?.hooks)
}

/// `None` forgets them.
pub fn save_last_hooks(file: &Path, hooks: Option<&[Arc<HookDefinition>]>) -> io::Result<()> {
    let Some(hooks) = hooks else {
        return if file.exists() { fs::remove_file(file) } else { Ok(()) };
    };
    let stored = Stored { format: Format::default(), hooks: hooks.to_vec() };
    atomic::write(file, &serde_json::to_vec(&stored)?)
}
