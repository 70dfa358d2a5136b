//! Finding, choosing and changing profiles.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_tool::json::size;
use serde::{Deserialize, Serialize};

use crate::format::MAX_BYTES;
use crate::{Format, Home, Profile, ProfileName, atomic, read_versioned};

/// What `state.yml` holds.
#[derive(Default, Serialize, Deserialize)]
struct State {
    #[serde(default)]
    format: Format,
    profile: Option<ProfileName>,
    #[serde(flatten)]
    unknown: serde_yaml::Mapping,
}

impl Home {
    /// The stored profiles and `default`, sorted.
    pub fn profile_names(&self) -> Vec<ProfileName> {
        let folders = fs::read_dir(self.config.join("profiles")).into_iter().flatten().flatten();
        let mut names: Vec<ProfileName> = folders
            .filter_map(|folder| folder.file_name().to_str()?.parse().ok())
            .filter(|name| self.has_profile(name))
            .chain([ProfileName::default()])
            .collect();
        names.sort();
        names.dedup();
        names
    }

    pub fn has_profile(&self, name: &ProfileName) -> bool {
        self.profile_file(name).exists()
    }

    pub fn read_profile(&self, name: &ProfileName) -> Result<Profile> {
        match self.stored_profile(name)? {
            Some(profile) => Ok(profile),
            None if name.is_built_in() => Ok(Profile::default()),
            None => Err(self.no_such_profile(name)),
        }
    }

    fn stored_profile(&self, name: &ProfileName) -> Result<Option<Profile>> {
        let mut profile = Profile::read(&self.profile_file(name))?;
        for entry in profile.iter_mut().flat_map(|profile| &mut profile.plugins) {
            if let Some(source) = self.relocate(&entry.resolved.source) {
                entry.resolved.source = source;
            }
        }
        Ok(profile)
    }

    pub fn no_such_profile(&self, name: &ProfileName) -> Diagnostic {
        let known: Vec<_> = self.profile_names().iter().map(ProfileName::to_string).collect();
        Diagnostic::new(format!("there is no profile `{name}`; there are: {}", known.join(", ")))
            .hint(format!("create it with `dsh profile create {name}`"))
    }

    /// Waits for other writers, then reads the profile. One that doesn't exist starts empty.
    pub fn edit_profile(&self, name: &ProfileName) -> Result<ProfileEdit> {
        let lock = self.lock(name)?;
        let path = self.profile_file(name);
        let stored = self.stored_profile(name)?;
        let is_new = stored.is_none();
        Ok(ProfileEdit { profile: stored.unwrap_or_default(), is_new, path, _lock: lock })
    }

    pub fn edit_existing_profile(&self, name: &ProfileName) -> Result<ProfileEdit> {
        if !self.has_profile(name) && !name.is_built_in() {
            return Err(self.no_such_profile(name));
        }
        self.edit_profile(name)
    }

    /// Deletes `profile.yml` alone: other programs keep files in the same folder.
    pub fn remove_profile(&self, name: &ProfileName) -> Result<()> {
        let _lock = self.lock(name)?;
        let path = self.profile_file(name);
        fs::remove_file(&path).cannot("remove", &path)?;
        let _ = fs::remove_dir(self.profile_dir(name));
        Ok(())
    }

    /// The profile chosen with `profile use`.
    pub fn chosen_profile(&self) -> Result<Option<ProfileName>> {
        Ok(read_versioned::<State>(&self.state_file())?.and_then(|state| state.profile))
    }

    pub fn choose_profile(&self, name: ProfileName) -> Result<()> {
        let state = read_versioned(&self.state_file())?.unwrap_or_default();
        save(&self.state_file(), &State { profile: Some(name), ..state })
    }

    fn state_file(&self) -> PathBuf {
        self.config.join("state.yml")
    }

    /// The lock is a file of its own that is never deleted, because `profile.yml` gets replaced.
    fn lock(&self, name: &ProfileName) -> Result<File> {
        let folder = self.config.join("locks");
        let path = folder.join(name.as_str());
        fs::create_dir_all(&folder).cannot("create", &folder)?;
        let file = File::options().append(true).create(true).open(&path).cannot("open", &path)?;
        file.lock().cannot("lock", &path)?;
        Ok(file)
    }
}

/// A profile that nobody else can change until this is saved or dropped.
pub struct ProfileEdit {
    pub profile: Profile,
    pub is_new: bool,
    path: PathBuf,
    _lock: File,
}

impl ProfileEdit {
    pub fn save(self) -> Result<Profile> {
        save(&self.path, &self.profile).map(|()| self.profile)
    }
}

fn save(path: &Path, content: &impl Serialize) -> Result<()> {
    let text = serde_yaml::to_string(content).map_err(|e| Diagnostic::new(e).in_file(path))?;
    if text.len() > MAX_BYTES {
        let message = format!("the file would exceed the limit of {}", size(MAX_BYTES));
        return Err(Diagnostic::new(message).in_file(path));
    }
    atomic::write(path, text.as_bytes()).cannot("write", path)
}
