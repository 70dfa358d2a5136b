//! The profile, its plugins and its model.

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Host, NEEDS_NETWORK, PluginReport, Status, Verify};
use dsh_model::{Choice, Provider};
use dsh_profile::{Profile, ProfileName};

use crate::check::Check;
use crate::invocation::Invocation;
use crate::terminal;

/// One that cannot be read is empty, so that the other checks go on.
pub(super) fn profile(dsh: &Invocation) -> (ProfileName, Profile, Vec<Check>) {
    let failed = |problem: &Diagnostic| Check::of("profile", problem, "correct the file");
    let name = match dsh.profile_name() {
        Ok(name) => name,
        Err(error) => {
            let problem = error.downcast().unwrap_or_else(Diagnostic::new);
            return (ProfileName::default(), Profile::default(), vec![failed(&problem)]);
        }
    };
    match dsh.home.read_profile(&name) {
        Ok(profile) => {
            let mut checks: Vec<_> = profile.warnings.iter().map(failed).collect();
            if checks.is_empty() {
                let plugins = terminal::count(profile.plugins.len(), "plugin");
                checks.push(Check::passed("profile", format!("{name}, with {plugins}")));
            }
            (name, profile, checks)
        }
        Err(problem) => (name, Profile::default(), vec![failed(&problem)]),
    }
}

pub(super) async fn plugins(host: &Host) -> Result<Vec<Check>> {
    let plugins = host.plugins(Verify::All).await?;
    Ok(plugins.iter().map(|it| plugin(it, &host.profile().option())).collect())
}

fn plugin(plugin: &PluginReport, profile: &str) -> Check {
    let (name, check) = (&plugin.name, format!("plugin {}", plugin.name));
    let gaps: Vec<_> =
        plugin.unenforced.iter().map(|it| format!("{it} ({})", it.meaning())).collect();
    match (&plugin.reason, plugin.status) {
        (Some(reason), _) if reason.message == NEEDS_NETWORK => Check::passed(&check, reason)
            .hint(format!("try it with `dsh plugin list --verify{profile}`")),
        (Some(reason), _) => Check::of(
            &check,
            reason,
            &format!("correct it, or run `dsh plugin remove {name}{profile}`"),
        ),
        (None, Status::Active) if !gaps.is_empty() => {
            let hint = "see the check of the kernel, or grant it less";
            Check::failed(&check, format!("it loads; unenforced: {}", gaps.join(", ")), hint)
        }
        (None, Status::Active) => {
            let held = if plugin.confined { "confined" } else { "not confined" };
            Check::passed(
                &check,
                format!("{}, {held}", terminal::count(plugin.tools.len(), "tool")),
            )
        }
        (None, status) => Check::passed(&check, status),
    }
}

pub(super) fn model(dsh: &Invocation, name: &ProfileName, profile: &Profile) -> Check {
    match Provider::choose(&dsh.home, &Choice::default(), &profile.model) {
        Ok(provider) => Check::passed("model", format!("{}; it was not asked", provider.label()))
            .hint(format!("try it with `dsh model check{}`", name.option())),
        Err(problem) => Check::of(
            "model",
            &problem,
            &format!("correct it with `dsh profile set{}`", name.option()),
        ),
    }
}
