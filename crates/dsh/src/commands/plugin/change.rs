//! What the commands that change a profile share.

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Change, Changed, PluginReport, Status};
use dsh_manifest::{Manifest, PluginName};
use dsh_profile::{PluginEntry, Profile, ProfileName};

use crate::invocation::{Invocation, with_host};
use crate::terminal;

/// Makes `change` to the `stored` profile if its plugins load, unless the user interrupts.
pub async fn verify_and_save(
    dsh: &Invocation,
    name: &ProfileName,
    stored: Profile,
    change: Change<'_>,
) -> Result<Changed> {
    let trial = dsh.trial(name.clone());
    with_host(trial.host.clone(), async |_| Ok(trial.verify_and_save(stored, change).await?)).await
}

/// Prints one line on a verified plugin, and warns if it cannot run yet.
pub fn announce(dsh: &Invocation, headline: String, plugin: &PluginReport) -> Result<()> {
    if !dsh.json {
        terminal::print(match plugin.status {
            Status::Active if plugin.tools.is_empty() => format!("{headline} (no tools)"),
            Status::Active => format!("{headline}: {}", terminal::list(&plugin.tools)),
            status => format!("{headline} ({status})"),
        })?;
    }
    plugin.warning().iter().for_each(terminal::warn);
    Ok(())
}

pub fn manifest_of(
    dsh: &Invocation,
    profile: &ProfileName,
    entry: &PluginEntry,
) -> Result<Manifest, Diagnostic> {
    Manifest::read(&dsh.home.profile_dir(profile).join(&entry.resolved.source))
}

/// Warns of each plugin left in `profile` that needs one of those that have `gone`.
pub fn warn_of_dependents(
    dsh: &Invocation,
    name: &ProfileName,
    profile: &Profile,
    gone: &[PluginName],
) {
    for entry in profile.plugins.iter().filter(|entry| !entry.wish.disabled) {
        let Ok(manifest) = manifest_of(dsh, name, entry) else { continue };
        for needed in gone.iter().filter(|name| manifest.dependencies.contains_key(*name)) {
            let message = format!("{} needs {needed}, and is pending until it is back", entry.name);
            terminal::warn(&Diagnostic::new(message));
        }
    }
}
