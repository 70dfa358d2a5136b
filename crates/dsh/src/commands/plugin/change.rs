//! What the commands that change a profile share.

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Change, Changed, PluginReport, Status};
use dsh_manifest::{Manifest, PluginName};
use dsh_profile::{PluginEntry, Profile, ProfileName};
use dsh_tool::HandlerKind;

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
            Status::Active => match offerings(plugin) {
                none if none.is_empty() => format!("{headline} (no tools)"),
                some => format!("{headline}: {some}"),
            },
            status => format!("{headline} ({status})"),
        })?;
    }
    if let Some(warning) = plugin.warning() {
        terminal::warn(&warning);
    }
    if !plugin.inert.is_empty() {
        let (name, inert) = (&plugin.name, terminal::list(&plugin.inert));
        terminal::warn(&Diagnostic::new(format!(
            "{name} uses what is inert in dsh, and has no effect: {inert}"
        )));
    }
    Ok(())
}

/// Its tools by name, and how many it has of each other kind.
pub fn offerings(plugin: &PluginReport) -> String {
    let tools = (!plugin.tools.is_empty()).then(|| terminal::list(&plugin.tools));
    let kinds = plugin.extensions.chunk_by(|a, b| a.kind() == b.kind());
    let counts = kinds.map(|all| match all[0].kind() {
        HandlerKind::Prompt => terminal::count(all.len(), "prompt section"),
        kind => terminal::count(all.len(), &kind.to_string()),
    });
    Vec::from_iter(tools.into_iter().chain(counts)).join(", ")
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
