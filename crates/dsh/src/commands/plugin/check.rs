use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Event, FrontEnd, Host, Lineage, Mode, Options, PluginReport, Status, Verify};
use dsh_manifest::{Manifest, PluginName};
use dsh_os::Orphans;
use dsh_profile::{PluginEntry, Profile};
use dsh_source::npm::Scripts;
use dsh_tool::Assignment;
use dsh_tool::lint::{Finding, Severity, lint, lint_handlers};
use parking_lot::Mutex;

use super::change::manifest_of;
use crate::building::ensure_built;
use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, BOLD, DIM, RED, YELLOW, count, plain};

/// An unload holds up every command that ran the plugin.
const TIMELY: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct Check {
    /// The plugin's folder, or its one file
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Give a setting, on top of any that the profile has for this plugin
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Assignment>,
}

impl Check {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let mut manifest = Manifest::read(&self.dir)?;
        // They are findings here, so the host that reads the manifest again keeps quiet.
        for warning in &manifest.warnings {
            terminal::is_news(warning, Mode::ON_DEMAND);
        }
        let of_manifest = |it| of_plugin("manifest", Severity::Warning, with_fix(&it));
        let mut found: Vec<_> = manifest.warnings.drain(..).map(of_manifest).collect();
        ensure_built(&dsh.home, &manifest, Scripts::Off).await?;
        found.extend(findings(dsh, &manifest, &self.settings).await?);
        let printed =
            if dsh.json { terminal::print_json(&found) } else { print(&manifest.name, &found) };
        terminal::unless_closed(printed)?;
        let fails = |finding: &Finding| self.strict || finding.level == Severity::Error;
        anyhow::ensure!(!found.iter().any(fails), "{} did not pass the check", manifest.name);
        Ok(())
    }
}

/// Loads the plugin beside its dependencies, lints what it registers, and watches it unload.
pub async fn findings(
    dsh: &Invocation,
    manifest: &Manifest,
    settings: &[Assignment],
) -> Result<Vec<Finding>> {
    let (name, found) = (manifest.name.clone(), Arc::new(Mutex::new(Vec::new())));
    let options = dsh.options(dsh.profile_name()?, Mode::ON_DEMAND);
    let (shown, noted) = (options.observer.clone(), found.clone());
    let observer = Arc::new(move |event| match event {
        Event::BadUnload { plugin, ending } if plugin == name => {
            let message = format!(
                "while unloading, it {ending}: make each effect's disposer return promptly"
            );
            noted.lock().push(of_plugin("unload", Severity::Error, message));
        }
        event => shown(event),
    });
    let profile = trial_profile(dsh, manifest, settings)?;
    let (orphans, host) = (
        Orphans::adopt()?,
        Host::open(Options { observer, extra: profile.plugins[..1].to_vec(), ..options }, profile),
    );
    let loaded = with_host(host, async |host| {
        let reports = host.plugins(Verify::These(vec![manifest.name.clone()])).await?;
        let own = reports.iter().find(|report| report.name == manifest.name);
        let mut findings = Vec::from_iter(own.and_then(load_failure));
        findings.extend(lint_tools(host, &manifest.name).await);
        findings.extend(own.iter().flat_map(|own| lint_handlers(&own.extensions)));
        let lineage = Lineage::new(FrontEnd::Tool.into(), None);
        for (what, fault) in host.try_texts(&manifest.name, &lineage).await {
            findings.push(of_plugin(
                "text",
                Severity::Error,
                format!("its {what} fails: {}", fault.message),
            ));
        }
        Ok((findings, Instant::now()))
    });
    let (loaded, left) = (loaded.await, orphans.end());
    let (mut findings, unload_began): (Vec<_>, _) = loaded?;
    findings.append(&mut found.lock());
    // A worker that failed or was killed had no chance to tidy up.
    if findings.iter().all(|finding| !["load", "unload", "text"].contains(&finding.rule)) {
        findings.extend(judge_unload(manifest, unload_began.elapsed(), &left));
    }
    Ok(findings)
}

fn judge_unload(manifest: &Manifest, took: Duration, left: &[String]) -> Vec<Finding> {
    let who = if manifest.dependencies.is_empty() { "it" } else { "it, or a plugin it needs," };
    let mut findings = Vec::new();
    if took > TIMELY {
        let slow = format!("{who} took {:.1} s to unload", took.as_secs_f64());
        let fix = "wake what a disposer waits for, instead of waiting it out";
        findings.push(of_plugin("unload", Severity::Warning, format!("{slow}: {fix}")));
    }
    if !left.is_empty() {
        let leak = format!("{who} left a process behind ({})", terminal::list(left));
        let fix = "end it in an effect's disposer, and wait for it";
        findings.push(of_plugin("unload", Severity::Error, format!("{leak}: {fix}")));
    }
    findings
}

pub async fn lint_tools(host: &Host, plugin: &PluginName) -> Vec<Finding> {
    let tools = host.tools().await;
    let own = tools.iter().filter(|tool| tool.plugin == *plugin);
    lint(&own.map(|tool| &*tool.definition).collect::<Vec<_>>())
}

/// The plugin, with the settings that the profile has for it, and whatever it needs from there.
fn trial_profile(
    dsh: &Invocation,
    manifest: &Manifest,
    settings: &[Assignment],
) -> Result<Profile> {
    let name = dsh.profile_name()?;
    let mut profile = dsh.read_profile(&name)?;
    let mut own = PluginEntry::new(manifest.name.clone(), manifest.source().to_owned());
    if let Some(stored) = profile.entry(manifest.name.as_str()) {
        own.wish.config = stored.config_for(&manifest.settings);
        stored.config_warnings(manifest).iter().for_each(terminal::warn_once);
    }
    // Checking a plugin must not be the way for it to get what it was not given.
    let folder = dsh.home.profile_dir(&name);
    let is_own = |entry: &&PluginEntry| {
        folder
            .join(&entry.resolved.source)
            .canonicalize()
            .is_ok_and(|source| source == manifest.source())
    };
    if let Some(stored) = profile.plugins.iter().find(is_own) {
        (own.grant, own.adjustments) = (stored.grant.clone(), stored.adjustments.clone());
    }
    for setting in settings {
        own.wish.config.extend([manifest.settings.assign(setting)?]);
    }
    let mut others = std::mem::replace(&mut profile.plugins, vec![own]);
    let mut needed: Vec<_> = manifest.dependencies.keys().cloned().collect();
    while let Some(next) = needed.pop() {
        for entry in others.extract_if(.., |entry| entry.name == next && next != manifest.name) {
            needed.extend(
                manifest_of(dsh, &name, &entry)
                    .into_iter()
                    .flat_map(|it| it.dependencies.into_keys()),
            );
            profile.plugins.push(entry);
        }
    }
    Ok(profile)
}

fn load_failure(report: &PluginReport) -> Option<Finding> {
    let reason: &Diagnostic = report.reason.as_ref().filter(|_| report.status != Status::Active)?;
    Some(of_plugin("load", Severity::Error, with_fix(reason)))
}

fn with_fix(problem: &Diagnostic) -> String {
    format!("{problem}; {}", problem.hint.as_deref().unwrap_or("correct that, then check again"))
}

fn of_plugin(rule: &'static str, level: Severity, message: String) -> Finding {
    Finding { rule, level, tool: None, message }
}

pub fn print(plugin: &PluginName, findings: &[Finding]) -> Result<()> {
    for Finding { rule, level, tool, message } in findings {
        let (label, style) =
            if *level == Severity::Error { ("error", RED) } else { ("warning", YELLOW) };
        let subject = tool.as_ref().map_or(plugin.as_str(), |tool| tool.as_str());
        terminal::print_styled(&format!(
            "{style}{label}{style:#}{DIM}[{rule}]{DIM:#} {BOLD}{subject}{BOLD:#}: {}\n",
            plain(message)
        ))?;
    }
    terminal::print(format!("Checked {plugin}: {}", summary(findings)))
}

fn summary(findings: &[Finding]) -> String {
    let errors = findings.iter().filter(|finding| finding.level == Severity::Error).count();
    match findings.len() {
        0 => "no findings".into(),
        all => format!("{} and {}", count(errors, "error"), count(all - errors, "warning")),
    }
}
