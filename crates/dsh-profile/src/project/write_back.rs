//! Carries a change of a project's profile over to the project's files. Only what has changed is
//! written, so the rest keeps its spelling, and what is local stays so.

use std::collections::HashMap;
use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Manifest, PluginName, Seen};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::files::{PROJECT_FILE, Project};
use super::secrets::{check_source, name_secrets};
use crate::asked::{Asked, Bond, Change, Member};
use crate::{PluginEntry, Profile};

/// `profile` is about to be saved in place of `before`, in the folder `home`.
pub(crate) fn keep_files_in_step(
    profile: &mut Profile,
    before: &Profile,
    home: &Path,
    seen: &HashMap<PluginName, Seen>,
) -> Result<()> {
    let Some(bond) = &profile.project else { return Ok(()) };
    let (project, before) = match &bond.change {
        Change::Accept(pins) => {
            let project = Project::read(&bond.folder)?;
            if (&project.asked, &project.pins) != (&bond.accepted, pins) {
                let error = Diagnostic::new("the project's files have changed during the sync");
                return Err(error.hint("run `dsh sync` again"));
            }
            return project.write(&project.asked, &bond.pins);
        }
        Change::Begin => (Project::read(&bond.folder)?, &Profile::default()),
        // With the clone gone, it is an ordinary profile.
        Change::Follow if !bond.folder.join(PROJECT_FILE).exists() => return Ok(()),
        Change::Follow => (bond.unchanged()?, before),
    };
    let asked = Sharing { project: &project, home, seen }.changed(before, profile)?;
    let pins = project.pins_for(&asked.plugins, profile);
    project.write(&asked, &pins)?;
    profile.project = Some(Bond { accepted: asked, pins, ..bond.clone() });
    Ok(())
}

struct Sharing<'a> {
    project: &'a Project,
    home: &'a Path,
    seen: &'a HashMap<PluginName, Seen>,
}

impl Sharing<'_> {
    fn changed(&self, before: &Profile, after: &Profile) -> Result<Asked> {
        let mut asked = self.project.asked.clone();
        let is_in = |profile: &Profile, name: &PluginName| profile.entry(name.as_str()).is_some();
        asked.plugins.retain(|member| is_in(after, &member.name) || !is_in(before, &member.name));
        for entry in &after.plugins {
            let old = before.entry(entry.name.as_str());
            // The second of two entries with one name does not count.
            if old == Some(entry) || after.entry(entry.name.as_str()) != Some(entry) {
                continue;
            }
            let (old, new) = (old.map(|old| self.member(old, entry)), self.member(entry, entry));
            if old.as_ref().is_none_or(|old| old.source != new.source) {
                check_source(&new)?;
            }
            match asked.plugins.iter_mut().find(|member| member.name == new.name) {
                Some(member) => *member = merged(member, &old, &new)?,
                None => asked.plugins.push(new),
            }
        }
        asked.policy = merged(&asked.policy, &before.policy, &after.policy)?;
        asked.limits = merged(&asked.limits, &before.limits, &after.limits)?;
        Ok(asked)
    }

    /// The manifest of the plugin's `latest` entry says what is secret.
    fn member(&self, entry: &PluginEntry, latest: &PluginEntry) -> Member {
        let folder = |entry: &PluginEntry| self.home.join(&entry.resolved.source);
        let mut settings = Manifest::read(&folder(latest)).ok().map(|manifest| manifest.settings);
        let mut member = Member::of(entry.clone(), &folder(entry), &self.project.folder);
        if let Some(settings) = &mut settings {
            settings.seen = self.seen.get(&entry.name).cloned();
            member.config = entry.config_for(settings);
        }
        name_secrets(&mut member, settings.as_ref(), self.project.asked.member(&entry.name));
        member
    }
}

/// `written`, with the differences between `old` and `new`.
fn merged<T>(written: &T, old: &impl Serialize, new: &T) -> Result<T>
where
    T: Serialize + DeserializeOwned,
{
    let mut value = json!(written);
    merge(&mut value, &json!(old), &json!(new));
    serde_json::from_value(value).map_err(Diagnostic::new)
}

fn merge(written: &mut Value, old: &Value, new: &Value) {
    match (written, old, new) {
        _ if old == new => {}
        (Value::Object(written), Value::Object(old), Value::Object(new)) => {
            merge_keys(written, old, new)
        }
        (written, ..) => written.clone_from(new),
    }
}

fn merge_keys(
    written: &mut Map<String, Value>,
    old: &Map<String, Value>,
    new: &Map<String, Value>,
) {
    written.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
    for (key, value) in new.iter().filter(|(key, value)| old.get(*key) != Some(value)) {
        match (written.get_mut(key), old.get(key)) {
            (Some(written), Some(old)) => merge(written, old, value),
            _ => _ = written.insert(key.clone(), value.clone()),
        }
    }
}
