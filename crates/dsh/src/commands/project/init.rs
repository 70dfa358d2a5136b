use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Mode, Verify};
use dsh_manifest::{Manifest, Variable};
use dsh_profile::{Bond, LOCK_FILE, PROJECT_FILE, Profile, Project};
use serde_json::json;

use crate::invocation::{Invocation, with_host};
use crate::{portability, terminal};

/// The files say only what the user has already, so the project counts as accepted.
pub async fn init(dsh: &Invocation) -> Result<()> {
    let folder = dsh.workspace.folder()?;
    if folder.join(PROJECT_FILE).symlink_metadata().is_ok() {
        let error = Diagnostic::new(format!("this folder has a {PROJECT_FILE} already"));
        return Err(error.hint("to use it, run `dsh sync`").into());
    }
    // If its files have been deleted, a project begins again from the profile that it had.
    let name = Project::profile_for(&folder);
    let source = dsh.profile_name_or(Some(name.clone()).filter(|it| dsh.home.has_profile(it)))?;
    let (stored, home) = (dsh.read_profile(&source)?, dsh.home.profile_dir(&source));
    let mut packages = Vec::new();
    for entry in &stored.plugins {
        let manifest = Manifest::read(&home.join(&entry.resolved.source));
        let manifest = manifest.map_err(|it| it.context(format!("cannot share {}", entry.name)))?;
        if manifest.package().is_some() && !entry.wish.config.is_empty() {
            packages.push(entry.name.clone());
        }
    }
    // Only its load tells which of a package's settings are secret.
    let host = dsh.host_on(source.clone(), stored, Mode::ON_DEMAND);
    let loaded = with_host(host, async |host| match packages.is_empty() {
        true => Ok(Vec::new()),
        false => Ok(host.plugins(Verify::These(packages)).await?),
    });
    let seen = loaded.await?.into_iter().map(|plugin| (plugin.name, plugin.settings)).collect();

    let own = dsh.home.read_profile(&dsh.home.own_profile()?)?;
    let mut edit = dsh.home.edit_profile(&name)?;
    edit.copy(&source)?;
    edit.profile.clear_what_is_in(&own);
    for entry in &mut edit.profile.plugins {
        let path = home.join(&entry.resolved.source);
        entry.resolved.source = path.canonicalize().unwrap_or(path);
    }
    (edit.profile.project, edit.seen) = (Some(Bond::beginning(folder.clone())), seen);
    let saved = edit.save()?;

    for entry in &saved.plugins {
        portability::warn_of(&saved, entry.name.as_str());
    }
    mention_settings(&saved);
    if dsh.json {
        let plugins = Vec::from_iter(saved.plugins.iter().map(|entry| &entry.name));
        return terminal::print_json(
            &json!({ "folder": folder, "profile": name, "plugins": plugins }),
        );
    }
    let plugins = terminal::count(saved.plugins.len(), "plugin");
    terminal::print(format!(
        "Wrote {PROJECT_FILE} and {LOCK_FILE}, with {plugins} from profile {source}\n\
         Commands in this folder now use profile {name}, and keep both files up to date"
    ))
}

/// dsh cannot know every secret, so the user is shown which values have been written.
fn mention_settings(profile: &Profile) {
    let (members, mut written) =
        (profile.project.iter().flat_map(|it| &it.accepted.plugins), Vec::new());
    for (member, entry) in members.filter_map(|it| Some((it, profile.entry(it.name.as_str())?))) {
        for (key, value) in &member.config {
            let setting = format!("`{key}` of {}", member.name);
            match Variable::of(value) {
                None => written.push(setting),
                Some(_) if entry.wish.config.get(key) == Some(value) => {}
                Some(it) => {
                    terminal::note(format!("{setting} stays with you; others set ${}", it.name))
                }
            }
        }
    }
    if !written.is_empty() {
        terminal::note(format!(
            "Before you commit, see that none of these is a secret: {}",
            terminal::list(&written)
        ));
    }
}
