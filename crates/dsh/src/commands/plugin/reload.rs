use std::time::Duration;

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Mode, PluginReport, Status, Verify};
use dsh_manifest::{PluginName, Reload};
use dsh_os::Stop;
use dsh_profile::{Limits, Reloads};
use tokio::time::{Instant, sleep};

use super::change::{announce, manifest_of};
use crate::building::install_python;
use crate::invocation::{Invocation, unless_stopped, with_host};
use crate::terminal;

const PERIOD: Duration = Duration::from_millis(5);
/// What a host may need besides the time for `apply` and for the old version's calls.
const SLACK: Duration = Duration::from_secs(1);

pub async fn reload(dsh: &Invocation, name: PluginName) -> Result<()> {
    let profile = dsh.profile_name()?;
    let mut stored = dsh.read_profile(&profile)?;
    let entry = stored.entry_mut(&name, &profile)?.clone();
    let refusal = |error: Diagnostic| error.context(format!("cannot reload {name}"));
    if entry.wish.disabled {
        let hint = format!("run `dsh plugin enable {name}`");
        return Err(refusal(Diagnostic::new("it is disabled").hint(hint)).into());
    }
    let manifest = manifest_of(dsh, &profile, &entry).map_err(refusal)?;
    let installing =
        async { Ok(install_python(&dsh.home, &manifest, false).await.map_err(refusal)?) };
    unless_stopped(&mut Stop::listen()?, installing).await?;

    let reloads = dsh.home.reloads(manifest.source());
    reloads.ask()?;
    let is_held = reloads.is_unanswered();
    let limits = stored.limits.clone();
    let host = dsh.host_on(profile.clone(), stored, Mode::ON_DEMAND);
    // A load of its own tells why a host's has failed. But a host may hold what only one load can.
    let report = match is_held && entry.wish.reload.unwrap_or(manifest.reload) == Reload::Restart {
        true => None,
        false => Some(with_host(host, async |host| load(host, &name).await).await?),
    };
    if let Some(plugin) = report.as_ref().filter(|plugin| plugin.status != Status::Active) {
        let reason = plugin.reason.clone().unwrap_or_else(|| Diagnostic::new(plugin.status));
        return Err(refusal(reason).into());
    }
    let waiting = async { Ok(await_hosts(&reloads, &limits).await.map_err(refusal)?) };
    unless_stopped(&mut Stop::listen()?, waiting).await?;
    let headline = format!("Reloaded {name} in profile {profile}");
    match (dsh.json, report) {
        (true, _) => {
            terminal::print_json(&serde_json::json!({ "reloaded": name, "profile": profile }))
        }
        (false, Some(plugin)) => announce(dsh, headline, &plugin),
        (false, None) => terminal::print(headline),
    }
}

async fn load(host: &dsh_host::Host, name: &PluginName) -> Result<PluginReport> {
    let reports = host.plugins(Verify::These(vec![name.clone()])).await?;
    let own = reports.into_iter().find(|report| report.name == *name);
    own.ok_or_else(|| anyhow::anyhow!("{name} has left the profile"))
}

/// Waits until no running host serves a version from before it was asked to reload.
pub async fn await_hosts(reloads: &Reloads, limits: &Limits) -> Result<(), Diagnostic> {
    let deadline = Instant::now() + limits.apply() + limits.drain() + SLACK;
    while reloads.is_unanswered() {
        if Instant::now() > deadline {
            return Err(Diagnostic::new("a running host still serves its previous version")
                .hint("that host's log says why"));
        }
        sleep(PERIOD).await;
    }
    Ok(())
}
