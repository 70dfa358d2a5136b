//! Finding, reading and writing a project's two files. They come with a clone, so nothing in them is
//! taken on trust.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::yaml::{Stray, Yaml, keys_of, misnamed};
use dsh_manifest::{PluginName, as_text};
use dsh_os::Enforcement;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::asked::{Asked, Lock, Member, Pin, paths};
use crate::home::name_for;
use crate::policy::stray_rule;
use crate::{Profile, ProfileName, Resolved, atomic, format};

pub const PROJECT_FILE: &str = "dsh.yml";
pub const LOCK_FILE: &str = "dsh.lock";
/// Starts the name of each project's profile.
pub(super) const PROFILE_PREFIX: &str = "project-";

const PROJECT_HEAD: &str =
    "# This project's tools. `dsh sync` shows what they ask for, and installs them.\n";
const LOCK_HEAD: &str =
    "# dsh writes this file. Commit it, so that everyone gets the same versions.\n";

pub struct Project {
    pub folder: PathBuf,
    pub asked: Asked,
    pub pins: Vec<Pin>,
    pub has_lock: bool,
    /// One for each thing in the files that has no effect.
    pub warnings: Vec<Diagnostic>,
    typed: Yaml,
}

impl Project {
    /// The projects that `folder` is in, the nearest first.
    pub fn folders_around(folder: &Path) -> impl Iterator<Item = &Path> {
        folder.ancestors().filter(|folder| folder.join(PROJECT_FILE).is_file())
    }

    /// Each clone has a profile of its own, since each is accepted by itself.
    pub fn profile_for(folder: &Path) -> ProfileName {
        let own = folder.file_name().unwrap_or_default().to_string_lossy();
        let word = own.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(30);
        let hash = name_for(folder.as_os_str().as_encoded_bytes());
        let name = format!("{PROFILE_PREFIX}{}-{}", String::from_iter(word), &hash[..12]);
        name.parse().expect("it has only letters, digits and dashes")
    }

    /// A file that does not exist is empty.
    pub fn read(folder: &Path) -> Result<Self> {
        let (folder, mut warnings) = (as_text(folder.to_owned())?, Vec::new());
        let [typed, lock] =
            [PROJECT_FILE, LOCK_FILE].map(|name| format::open_or_begin(&folder.join(name), ""));
        let (typed, lock) = (expanded(&typed?, &folder), expanded(&lock?, &folder));
        let asked: Asked = format::read(&typed, meaning, &mut warnings)?;
        let pins = format::read::<Lock>(&lock, |_| None, &mut warnings)?.plugins;
        let project = Self { has_lock: lock.path().exists(), folder, asked, pins, warnings, typed };
        project.checked()
    }

    fn checked(mut self) -> Result<Self> {
        let mut names = HashSet::new();
        for (member, typed) in self.asked.plugins.iter().zip(self.rows()) {
            let (name, has_server) = (&member.name, member.server().is_some());
            let (fault, hint) = match &member.source {
                _ if !names.insert(name) => ("is listed twice", "delete one of the two"),
                None if !has_server => ("has no `source`", "give what `dsh plugin add` takes"),
                _ => continue,
            };
            return Err(typed.locate(Diagnostic::new(format!("{name} {fault}")).hint(hint)));
        }
        let is_looser = self.asked.sandbox == Enforcement::BestEffort;
        if let Some(typed) = self.typed.get("sandbox").filter(|_| is_looser) {
            let warning =
                Diagnostic::new("a project cannot loosen the sandbox, so this does nothing");
            self.warnings.push(typed.locate(warning));
        }
        Ok(self)
    }

    /// Tells of a file in `folder` that was likely meant to be a project's.
    pub fn misnamed(folder: &Path) -> Option<Diagnostic> {
        misnamed(&folder.join(PROJECT_FILE))
    }

    pub fn pin_of(&self, member: &Member) -> Option<&Pin> {
        self.pins.iter().find(|pin| pin.is_for(member))
    }

    /// The lock for `members`, as `profile` has them. A pin that is still right keeps its packages and
    /// its place.
    pub(super) fn pins_for(&self, members: &[Member], profile: &Profile) -> Vec<Pin> {
        let pin_for = |member: &Member| {
            let Resolved { source, origin, .. } = &profile.entry(member.name.as_str())?.resolved;
            let origin = origin.as_ref()?;
            let old = self.pin_of(member).filter(|old| old.pin == origin.pin);
            Some(old.cloned().unwrap_or_else(|| Pin::of(member, origin, source)))
        };
        let place = |pin: &Pin| self.pins.iter().position(|old| old.name == pin.name);
        let mut pins = Vec::from_iter(members.iter().filter_map(pin_for));
        pins.sort_by_key(|pin| place(pin).unwrap_or(usize::MAX));
        pins
    }

    /// A member as it is written.
    pub fn row_of(&self, name: &PluginName) -> Option<Yaml> {
        let index = self.asked.plugins.iter().position(|member| member.name == *name)?;
        self.rows().into_iter().nth(index)
    }

    fn rows(&self) -> Vec<Yaml> {
        self.typed.get("plugins").map(|plugins| plugins.items()).unwrap_or_default()
    }

    /// Changes each file only where it differs, and neither unless both can be changed.
    pub(super) fn write(&self, asked: &Asked, pins: &[Pin]) -> Result<()> {
        let mut texts = Vec::new();
        if !self.has_lock || pins != self.pins {
            let lock = Lock { plugins: pins.to_vec(), ..Lock::default() };
            texts.push((LOCK_FILE, self.edited(LOCK_FILE, LOCK_HEAD, &lock)?));
        }
        if !self.typed.path().exists() || *asked != self.asked {
            texts.push((PROJECT_FILE, self.edited(PROJECT_FILE, PROJECT_HEAD, asked)?));
        }
        for (name, text) in texts {
            let path = self.folder.join(name);
            atomic::publish(&path, |mut file| {
                file.write_all(text.as_bytes()).and_then(|()| file.sync_all())
            })
            .cannot("write", &path)?;
        }
        Ok(())
    }

    fn edited<T>(&self, name: &str, head: &str, new: &T) -> Result<String>
    where
        T: Serialize + DeserializeOwned + Default,
    {
        let path = self.folder.join(name);
        // It could lead to any file of the user's.
        if path.is_symlink() {
            let error = Diagnostic::new(format!("{name} is a link, so dsh does not change it"));
            return Err(error.in_file(&path).hint("put a file in its place"));
        }
        if paths::has_placeholder(&json!(new)) {
            let error = Diagnostic::new("a value has `$PROJECT`, which only dsh.yml may have");
            return Err(error.hint("give the real path, which dsh then writes so"));
        }
        let portable = |content: &T| {
            let mut value = json!(content);
            paths::contract(&mut value, &self.folder.to_string_lossy());
            value
        };
        let read = |yaml: &Yaml| {
            let content = format::read(&expanded(yaml, &self.folder), |_| None, &mut Vec::new());
            content.map(|content| portable(&content))
        };
        Ok(format::edited(&format::open_or_begin(&path, head)?, &portable(new), read)?.0)
    }
}

fn expanded(yaml: &Yaml, folder: &Path) -> Yaml {
    let folder = folder.to_string_lossy();
    yaml.with_texts(&|text| paths::expanded(text, &folder))
}

/// What a key that has no meaning where it stands was likely meant to be.
fn meaning(stray: &Stray<'_>) -> Option<String> {
    let hint = match stray.key {
        "node" => "each user chooses that, with `dsh profile set node=…`",
        "origin" | "pin" => "`source` says where a plugin comes from, and dsh.lock has its pin",
        "mcp" => "indent it under the plugin's `server:`",
        _ => {
            let synonyms: [(_, &[_]); 2] =
                [("source", &["from", "git", "url", "dir"]), ("config", &["settings", "options"])];
            let places = [
                ("at the top level", keys_of::<Asked>()),
                ("in a plugin's entry", keys_of::<Member>()),
            ];
            let hint =
                stray_rule(stray).or_else(|| stray.opposite()).or_else(|| stray.synonym(&synonyms));
            return hint.or_else(|| stray.belongs(&places));
        }
    };
    Some(hint.into())
}
