//! Finding, choosing and changing profiles.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::yaml::{Stray, Yaml, keys_of, misnamed};
use dsh_manifest::{PluginName, Seen};
use serde::{Deserialize, Serialize};

use crate::{Format, Home, Profile, ProfileName, atomic, format, project};

/// What `state.yml` holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(expecting = "a map with `format` and `profile`")]
struct State {
    #[serde(default)]
    format: Format,
    profile: Option<ProfileName>,
}

impl State {
    fn read(yaml: &Yaml, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let meaning = |stray: &Stray<'_>| {
            let of_profile = keys_of::<Profile>().iter().any(|key| stray.is(key));
            of_profile.then(|| "it belongs in a profile's own profile.yml".into())
        };
        format::read(yaml, meaning, warnings)
    }
}

impl Home {
    /// The stored profiles and `default`, sorted.
    pub fn profile_names(&self) -> Vec<ProfileName> {
        let folders = fs::read_dir(self.profiles()).into_iter().flatten().flatten();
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
        match format::open(&self.profile_file(name))? {
            Some(yaml) => self.profile_in(&yaml, name),
            None if name.is_built_in() => {
                Ok(Profile { warnings: self.unread_files(name), ..Profile::default() })
            }
            None => Err(self.no_such_profile(name)),
        }
    }

    fn profile_in(&self, yaml: &Yaml, name: &ProfileName) -> Result<Profile> {
        let mut profile = self.as_written(yaml, name)?;
        for source in profile.plugins.iter_mut().map(|entry| &mut entry.resolved.source) {
            if let Some(moved) = self.relocate(source) {
                *source = moved;
            }
        }
        self.inherit(&mut profile)?;
        Ok(profile)
    }

    /// With its sources where the file says, so that a save records where a store has moved to.
    fn as_written(&self, yaml: &Yaml, name: &ProfileName) -> Result<Profile> {
        let mut profile = Profile::read(yaml)?;
        profile.warnings.extend(self.unread_files(name));
        Ok(profile)
    }

    /// A warning for each file in a profile's folder that someone may expect dsh to read.
    fn unread_files(&self, name: &ProfileName) -> Vec<Diagnostic> {
        let mut warnings = Vec::from_iter(misnamed(&self.profile_file(name)));
        let patch = self.profile_dir(name).join("cordis.patch.yml");
        if patch.exists() {
            let note =
                Diagnostic::new("dsh does not read cordis.patch.yml, which is DeepSeek Harness's");
            let hint = format!("add its plugins with `dsh plugin add --profile {name}`");
            warnings.push(note.in_file(&patch).hint(hint));
        }
        warnings
    }

    pub fn no_such_profile(&self, name: &ProfileName) -> Diagnostic {
        let known: Vec<_> = self.profile_names().iter().map(ProfileName::to_string).collect();
        let missing = format!("there is no profile `{name}`; there are: {}", known.join(", "));
        let create = format!("create it with `dsh profile create {name}`");
        match self.unread_files(name).into_iter().next() {
            Some(unread) => unread.context(missing),
            None => Diagnostic::new(missing).hint(create),
        }
    }

    /// Waits for other writers, then reads the profile. One that doesn't exist starts empty.
    pub fn edit_profile(&self, name: &ProfileName) -> Result<ProfileEdit> {
        let lock = self.lock(name)?;
        let path = self.profile_file(name);
        let stored = format::open(&path)?;
        let is_new = stored.is_none();
        let yaml = stored.map_or_else(|| format::unsaved(&path, String::new()), Ok)?;
        let profile = self.profile_in(&yaml, name)?;
        Ok(ProfileEdit {
            before: profile.clone(),
            profile,
            is_new,
            seen: HashMap::new(),
            home: self.clone(),
            name: name.clone(),
            yaml,
            _lock: lock,
        })
    }

    pub fn edit_existing_profile(&self, name: &ProfileName) -> Result<ProfileEdit> {
        if !self.has_profile(name) && !name.is_built_in() {
            return Err(self.no_such_profile(name));
        }
        self.edit_profile(name)
    }

    /// Deletes dsh's own files alone: other programs keep files in the same folder.
    pub fn remove_profile(&self, name: &ProfileName) -> Result<()> {
        let _lock = self.lock(name)?;
        let files = [self.tokens_file(name), self.profile_file(name)];
        for path in files.iter().filter(|path| path.exists()) {
            fs::remove_file(path).cannot("remove", path)?;
        }
        atomic::clear_leftovers(&self.profile_dir(name));
        let _ = fs::remove_dir(self.profile_dir(name));
        let _ = fs::remove_dir_all(self.hooks_folder(name));
        let _ = fs::remove_dir_all(self.call_log(name));
        self.remove_logins(name)
    }

    /// The profile chosen with `profile use`. Whatever has no effect in its file adds to `warnings`.
    pub fn chosen_profile(&self, warnings: &mut Vec<Diagnostic>) -> Result<Option<ProfileName>> {
        warnings.extend(misnamed(&self.state_file()));
        let Some(yaml) = format::open(&self.state_file())? else { return Ok(None) };
        Ok(State::read(&yaml, warnings)?.profile)
    }

    pub fn choose_profile(&self, name: ProfileName) -> Result<()> {
        let yaml = format::open_or_begin(&self.state_file(), "")?;
        let read = |yaml: &Yaml| State::read(yaml, &mut Vec::new());
        format::save(&yaml, &State { profile: Some(name), ..read(&yaml)? }, read).map(drop)
    }

    pub(crate) fn state_file(&self) -> PathBuf {
        self.config.join("state.yml")
    }

    /// The lock is a file of its own that is never deleted, because `profile.yml` gets replaced.
    pub(crate) fn lock(&self, name: &ProfileName) -> Result<File> {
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
    /// What a load has shown of packages' settings, which tells a project which of them are secret.
    pub seen: HashMap<PluginName, Seen>,
    before: Profile,
    home: Home,
    name: ProfileName,
    /// The text that the changes are made to.
    yaml: Yaml,
    _lock: File,
}

impl ProfileEdit {
    /// Makes it a copy of another profile, comments and all.
    pub fn copy(&mut self, other: &ProfileName) -> Result<()> {
        let text = format::open(&self.home.profile_file(other))?.map(|yaml| yaml.to_text());
        self.yaml = format::unsaved(self.yaml.path(), text.unwrap_or_default())?;
        self.profile = self.home.profile_in(&self.yaml, &self.name)?;
        // A copy of a project's profile keeps what that has inherited, and follows nothing.
        (self.profile.project, self.profile.inherited) = (None, None);
        self.home.copy_last_hooks(other, &self.name)
    }

    /// Gives the profile as it is now stored. The files of its project, if it has one, change first.
    pub fn save(mut self) -> Result<Profile> {
        let folder = self.home.profile_dir(&self.name);
        project::keep_files_in_step(&mut self.profile, &self.before, &folder, &self.seen)?;
        self.profile.disinherit();
        let mut saved =
            format::save(&self.yaml, &self.profile, |yaml| self.home.as_written(yaml, &self.name))?;
        self.home.inherit(&mut saved).map(|()| saved)
    }
}
