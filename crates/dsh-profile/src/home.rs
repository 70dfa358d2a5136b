use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::node::Shared;
use dsh_manifest::{PluginName, as_text};
use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::ProfileName;

/// How much of a hash names a version's folder in the store.
const NAME_BYTES: usize = 10;

pub(crate) fn name_for(identity: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(identity)[..NAME_BYTES])
}

/// Where dsh's own release archive has its plugins.
pub fn bundled_plugins() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.parent()?.join("share/dsh/plugins"))
}

/// The folder of the one by that name, if there is one.
pub fn bundled_plugin(name: &PluginName) -> Option<PathBuf> {
    Some(bundled_plugins()?.join(name.file_name())).filter(|folder| folder.is_dir())
}

/// Where dsh keeps its files.
#[derive(Clone, Debug)]
pub struct Home {
    pub config: PathBuf,
    pub data: PathBuf,
    /// May be deleted at any time.
    pub cache: PathBuf,
    /// The user's own, if this is a scratch one.
    lender: Option<Box<Home>>,
}

impl Home {
    /// `DSH_HOME` if it is set, else the platform's folders.
    pub fn from_env() -> Result<Self> {
        if let Some(root) = std::env::var_os("DSH_HOME").filter(|root| !root.is_empty()) {
            let root = as_text(std::path::absolute(&root).cannot("find", root.as_ref())?)?;
            return Ok(Self::in_folder(root));
        }
        let platform = etcetera::choose_base_strategy()
            .map_err(|error| Diagnostic::new(error).hint("set DSH_HOME to a folder for dsh"))?;
        Ok(Self {
            config: platform.config_dir().join("dsh"),
            data: platform.data_dir().join("dsh"),
            cache: platform.cache_dir().join("dsh"),
            lender: None,
        })
    }

    pub fn in_folder(root: PathBuf) -> Self {
        Self { data: root.join("data"), cache: root.join("cache"), config: root, lender: None }
    }

    /// One whose data and cache start empty, in `root`. It borrows what a test could not make again
    /// by itself: the profiles, the installed packages and the logins.
    pub fn scratch_in(&self, root: PathBuf) -> Self {
        let (config, lender) = (self.config.clone(), Some(self.clone().into()));
        Self { config, lender, ..Self::in_folder(root) }
    }

    /// All of dsh's own folders, the lender's too.
    pub fn folders(&self) -> Vec<&PathBuf> {
        let lent = self.lender.iter().flat_map(|lender| lender.folders());
        [&self.config, &self.data, &self.cache].into_iter().chain(lent).collect()
    }

    pub(crate) fn lasting_data(&self) -> &Path {
        self.lender.as_ref().map_or(&self.data, |lender| lender.lasting_data())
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
        for (name, folder) in stuck {
            *folder = scratch.path().join(name);
        }
        Ok(Some(scratch))
    }

    pub fn profiles(&self) -> PathBuf {
        self.config.join("profiles")
    }

    pub fn profile_dir(&self, profile: &ProfileName) -> PathBuf {
        self.profiles().join(profile.as_str())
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
        self.lasting_data().join("store")
    }

    /// The module `dsh`, in each of its versions.
    pub fn python_modules(&self) -> PathBuf {
        self.data.join("python/modules")
    }

    pub fn python_environments(&self) -> PathBuf {
        self.lasting_data().join("python/environments")
    }

    /// DeepSeek Harness's own packages.
    pub fn harness(&self) -> Shared {
        Shared::in_store(&self.store())
    }

    /// Where `source` is now, if it names a version in a store that has since been moved here.
    pub(crate) fn relocate(&self, source: &Path) -> Option<PathBuf> {
        let is_version = |name: &OsStr| name.len() == 2 * NAME_BYTES;
        let version = source.ancestors().find(|folder| {
            folder.file_name().is_some_and(is_version)
                && folder.with_file_name("").ends_with("store")
        });
        let old = version?.parent().filter(|old| *old != self.store())?;
        self.store().join(source.strip_prefix(old).ok()?).canonicalize().ok()
    }

    pub fn call_log(&self, profile: &ProfileName) -> PathBuf {
        self.data.join("log").join(profile.as_str())
    }

    /// Marks each approval that has been used over HTTP.
    pub fn spent_approvals(&self) -> PathBuf {
        self.data.join("approvals")
    }

    pub fn sessions(&self) -> PathBuf {
        self.data.join("sessions")
    }
}
