//! The hooks that each plugin had at its last load. Unlike the cache, this must outlast everything:
//! it says which calls to deny when a guard no longer loads.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use dsh_diagnostic::{IoContext, Result};
use dsh_manifest::{Permissions, PluginName};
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

    /// So that a copy of a profile denies what the original does.
    pub(crate) fn copy_last_hooks(&self, from: &ProfileName, to: &ProfileName) -> Result<()> {
        for (file, hooks) in self.last_hooks(from) {
            let copy = self.hooks_folder(to).join(file.file_name().unwrap_or_default());
            save_last_hooks(&copy, Some(hooks)).cannot("write", &copy)?;
        }
        Ok(())
    }

    pub(crate) fn hooks_folder(&self, profile: &ProfileName) -> PathBuf {
        self.data.join("hooks").join(profile.as_str())
    }
}

fn read(file: &Path) -> Option<LastHooks> {
    Some(atomic::read_json::<Stored>(file)?.hooks)
}

/// With the permission for hooks, having none is worth remembering too.
pub fn worth_keeping(hooks: LastHooks, permissions: Option<&Permissions>) -> Option<LastHooks> {
    (!hooks.is_empty() || permissions.is_some_and(|has| has.hooks)).then_some(hooks)
}

/// `None` forgets them.
pub fn save_last_hooks(file: &Path, hooks: Option<LastHooks>) -> io::Result<()> {
    match hooks {
        None if file.exists() => fs::remove_file(file),
        Some(hooks) if read(file).as_ref() != Some(&hooks) => {
            atomic::write(file, &serde_json::to_vec(&Stored { format: Format::default(), hooks })?)
        }
        _ => Ok(()),
    }
}
