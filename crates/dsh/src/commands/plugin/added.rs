//! What `add` tells the user of each plugin that it has added.

use dsh_diagnostic::Diagnostic;
use dsh_host::{Host, PluginReport};
use dsh_profile::{Grant, PluginEntry, ProfileName, Resolved};

use super::check::lint_tools;
use super::permissions::warn_of_gaps;
use crate::terminal;

/// `before` is the entry that the profile had under the plugin's name.
pub fn headline(
    plugin: &PluginReport,
    before: Option<&PluginEntry>,
    profile: &ProfileName,
) -> String {
    let label = format!("{} {}", plugin.name, plugin.version.as_deref().unwrap_or_default());
    match before {
        None => format!("Added {label} to profile {profile}"),
        Some(old) if old.resolved.source == plugin.source && old.wish.disabled => {
            format!("Enabled {label}, already in profile {profile}")
        }
        Some(old) if old.resolved.source == plugin.source => {
            format!("Checked {label}, already in profile {profile}")
        }
        Some(old) => {
            let Resolved { source, origin, .. } = &old.resolved;
            let place = origin.as_ref().map_or(source.to_string_lossy(), |it| (&it.from).into());
            format!("Added {label} to profile {profile}, replacing {place}")
        }
    }
}

pub fn show_permissions(plugin: &PluginReport, before: Option<&PluginEntry>) {
    let was_confined = before.is_some_and(|entry| entry.grant != Grant::Open);
    match &plugin.permissions {
        Some(permissions) => {
            let verb = if plugin.confined { "is confined, with permission" } else { "asks" };
            terminal::note(format!("It {verb} to {permissions}"));
            warn_of_gaps(plugin);
        }
        None if was_confined || plugin.origin.is_some() => {
            let warning =
                Diagnostic::new("it declares no permissions, so it can do all that you can");
            terminal::warn(&warning.hint("to confine it, add it with `--sandbox`"));
        }
        None => {}
    }
}

pub async fn mention_findings(host: &Host, plugin: &PluginReport) {
    let findings = lint_tools(&host.tools().await, &plugin.name);
    if !findings.is_empty() {
        let (found, folder) =
            (terminal::count(findings.len(), "suggestion"), plugin.source.display());
        terminal::note(format!("`dsh plugin check {folder}` has {found} for its tools"));
    }
}
