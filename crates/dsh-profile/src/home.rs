use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use etcetera::BaseStrategy;
use tempfile::TempDir;

use crate::{PluginName, ProfileName};

/// Where dsh keeps its files.
#[derive(Clone, Debug)]
pub struct Home {
    pub config: PathBuf,
    pub data: PathBuf,
    /// May be deleted at any time.
    pub cache: PathBuf,
}

impl Home {
    /// `DSH_HOME` if it is set, else the platform's folders.
    pub fn from_env() -> Result<Self> {
        if let Some(root) = std::env::var_os("DSH_HOME").filter(|root| !root.is_empty()) {
            let root = as_text(std::path::absolute(&root).cannot("find", root.as_ref())?)?;
            return Ok(Self { data: root.join("data"), cache: root.join("cache"), config: root });
        }
        let platform = etcetera::choose_base_strategy()
            .map_err(|error| Diagnostic::new(error).hint("set DSH_HOME to a folder for dsh"))?;
        Ok(Self {
            config: platform.config_dir().join("dsh"),
            data: platform.data_dir().join("dsh"),
            cache: platform.cache_dir().join("dsh"),
        })
    }

    /// Moves the data and the cache, if they cannot be written, to a folder that lasts as long as
    /// the result does.
    pub fn avoid_read_only(&mut self) -> Result<Option<TempDir>> {
        let is_writable = |folder: &PathBuf| {
            std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).is_ok()
        };
        let mut stuck = vec![("data", &mut self.data), ("cache", &mut self.cache)];
        stuck.retain(|(_, folder)| !is_writable(folder));
        if stuck.is_empty() {
            return Ok(None);
        }
        let scratch = tempfile::tempdir().cannot("write in", &std::env::temp_dir())?;
        stuck.into_iter().for_each(|(name, folder)| *folder = scratch.path().join(name));
        Ok(Some(scratch))
    }

    pub fn profile_dir(&self, profile: &ProfileName) -> PathBuf {
        self.config.join("profiles").join(profile.as_str())
    }

    pub fn profile_file(&self, profile: &ProfileName) -> PathBuf {
        self.profile_dir(profile).join("profile.yml")
    }

    pub fn plugin_data(&self, profile: &ProfileName, plugin: &PluginName) -> PathBuf {
        self.data.join("profiles").join(profile.as_str()).join(plugin.file_name())
    }

    pub fn attachments(&self) -> PathBuf {
        self.cache.join("attachments")
    }

    pub fn store(&self) -> PathBuf {
        self.data.join("store")
    }

    pub fn sessions(&self) -> PathBuf {
        self.data.join("sessions")
    }
}

/// Paths go into profiles and JSON, which hold only text.
pub(crate) fn as_text(path: PathBuf) -> Result<PathBuf> {
    match path.to_str() {
        Some(_) => Ok(path),
        None => Err(Diagnostic::new(format!("the path {} is not UTF-8 text", path.display()))
            .hint("rename the folder")),
    }
}
