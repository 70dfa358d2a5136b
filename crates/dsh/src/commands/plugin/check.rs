use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_eval::Cases;
use dsh_eval::lint::{Finding, Severity, lint, lint_handlers};
use dsh_host::{Event, FrontEnd, Host, Lineage, Mode, Options, PluginReport, Status, Tool, Verify};
use dsh_manifest::{Manifest, PluginName};
use dsh_model::tokens;
use dsh_os::Orphans;
use dsh_source::npm::Scripts;
use dsh_tool::ToolName;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::subject::Subject;
use crate::building::ensure_built;
use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, BOLD, DIM, RED, YELLOW, count, plain};

/// An unload holds up every command that ran the plugin.
const TIMELY: Duration = Duration::from_secs(1);
/// For the profile's plugins whose tools are not in the catalogue.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct Check {
    /// The plugin's folder, or its one file
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// With --json, add a row for each tool's cost in tokens
    #[arg(long)]
    tokens: bool,
}

pub struct Checked {
    pub findings: Vec<Finding>,
    /// What each tool adds to every request, in tokens.
    costs: Vec<(ToolName, u64)>,
}

impl Check {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let mut manifest = Manifest::read(&self.dir)?;
        // They are findings here, so the host that reads the manifest again keeps quiet.
        for warning in &manifest.warnings {
            terminal::is_news(warning, Mode::ON_DEMAND);
        }
        let of_manifest = |it| Finding::warning("manifest", with_fix(&it));
        let mut strays: Vec<_> = manifest.warnings.drain(..).map(of_manifest).collect();
        let cases = Cases::of(&manifest).unwrap_or_else(|error| {
            strays.push(Finding::error("cases", with_fix(&error)));
            Cases::default()
        });
        strays.extend(cases.warnings.iter().map(|it| Finding::warning("cases", with_fix(it))));
        ensure_built(&dsh.home, &manifest, Scripts::Off).await?;
        let subject = Subject::new(dsh, &manifest)?;
        let mut checked = check(&subject, &cases, &neighbours(dsh, &subject).await?).await?;
        checked.findings.splice(..0, strays);
        let printed = match dsh.json {
            true => terminal::print_json(&checked.rows(self.tokens)),
            false => checked.print_costs().and_then(|()| print(&manifest.name, &checked.findings)),
        };
        terminal::unless_closed(printed)?;
        let fails = |finding: &Finding| self.strict || finding.level == Severity::Error;
        anyhow::ensure!(
            !checked.findings.iter().any(fails),
            "{} did not pass the check",
            manifest.name
        );
        Ok(())
    }
}

impl Checked {
    /// Programs take an empty list for a pass, so the costs are in it only on request.
    fn rows(&self, with_costs: bool) -> Vec<Value> {
        let cost = |(tool, tokens): &(_, u64)| {
            let message = format!("it adds about {tokens} tokens to every request");
            json!({ "rule": "tokens", "level": "note", "tool": tool, "message": message, "tokens": tokens })
        };
        let costs = self.costs.iter().filter(|_| with_costs).map(cost);
        self.findings.iter().map(|finding| json!(finding)).chain(costs).collect()
    }

    fn print_costs(&self) -> Result<()> {
        let total: u64 = self.costs.iter().map(|(_, tokens)| tokens).sum();
        let width = total.to_string().len();
        let mut text = String::new();
        for (tool, tokens) in &self.costs {
            text += &format!("{DIM}about {tokens:width$} tokens{DIM:#}  {tool}\n");
        }
        if self.costs.len() > 1 {
            text += &format!("{DIM}about {total} tokens  in all, in every request{DIM:#}\n");
        }
        terminal::print_styled(&text)
    }
}

/// The tools that a model would be shown beside the plugin's. What is wrong with their own plugins
/// is not this command's news.
pub async fn neighbours(dsh: &Invocation, subject: &Subject<'_>) -> Result<Vec<Arc<Tool>>> {
    let mut extras = dsh.extra.clone();
    extras.retain(|entry| entry.name != subject.manifest.name);
    let options = Options { observer: Arc::new(drop), ..subject.options(&extras) };
    let host = Host::open(options, subject.profile_of(subject.others()));
    with_host(host, async |host| {
        if timeout(PATIENCE, host.tools()).await.is_err() {
            let slow =
                "some of the profile's plugins are slow to load, so their tools are not compared";
            terminal::warn(&Diagnostic::new(slow).hint("see which with `dsh plugin list`"));
        }
        Ok(host.offered_so_far())
    })
    .await
}

/// Loads the plugin beside its dependencies, lints what it registers, and watches it unload. The
/// profile's settings go on top of those of its `cases`.
pub async fn check(
    subject: &Subject<'_>,
    cases: &Cases,
    neighbours: &[Arc<Tool>],
) -> Result<Checked> {
    let (manifest, mut config) = (subject.manifest, cases.config.clone());
    config.extend(subject.stored_config(manifest));
    // Nothing is built that it could not need.
    let beside = if manifest.dependencies.is_empty() { &[][..] } else { &cases.beside };
    let tried = subject.with_companions(config, beside).await?;
    let (name, found) = (manifest.name.clone(), Arc::new(Mutex::new(Vec::new())));
    let options = subject.options(&tried[..1]);
    let (shown, noted) = (options.observer.clone(), found.clone());
    let observer = Arc::new(move |event| match event {
        Event::BadUnload { plugin, ending } if plugin == name => {
            let message = format!(
                "while unloading, it {ending}: make each effect's disposer return promptly"
            );
            noted.lock().push(Finding::error("unload", message));
        }
        event => shown(event),
    });
    let profile = subject.profile_of(subject.with_dependencies(&tried, 1));
    let (orphans, host) = (Orphans::adopt()?, Host::open(Options { observer, ..options }, profile));
    let loaded = with_host(host, async |host| {
        let reports = host.plugins(Verify::These(vec![manifest.name.clone()])).await?;
        let own = reports.iter().find(|report| report.name == manifest.name);
        let mut findings = Vec::from_iter(own.and_then(load_failure));
        let mut tools = host.tools().await;
        tools.retain(|tool| tool.plugin == manifest.name);
        findings.extend(lint_tools(&[neighbours, &tools].concat(), &manifest.name));
        findings.extend(own.iter().flat_map(|own| lint_handlers(&own.extensions)));
        let lineage = Lineage::new(FrontEnd::Tool.into(), None);
        for (what, fault) in host.try_texts(&manifest.name, &lineage).await {
            findings.push(Finding::error("text", format!("its {what} fails: {}", fault.message)));
        }
        Ok((findings, tools, Instant::now()))
    });
    let (loaded, left) = (loaded.await, orphans.end());
    let (mut findings, tools, unload_began) = loaded?;
    findings.append(&mut found.lock());
    // A worker that failed or was killed had no chance to tidy up.
    if findings.iter().all(|finding| !["load", "unload", "text"].contains(&finding.rule)) {
        findings.extend(judge_unload(manifest, unload_began.elapsed(), &left));
    }
    let cost = |tool: &Arc<Tool>| {
        (tool.definition.name.clone(), tokens::of_tools(std::slice::from_ref(&tool.definition)))
    };
    Ok(Checked { findings, costs: tools.iter().map(cost).collect() })
}

fn judge_unload(manifest: &Manifest, took: Duration, left: &[String]) -> Vec<Finding> {
    let who = if manifest.dependencies.is_empty() { "it" } else { "it, or a plugin it needs," };
    let mut findings = Vec::new();
    if took > TIMELY {
        let slow = format!("{who} took {:.1} s to unload", took.as_secs_f64());
        let fix = "wake what a disposer waits for, instead of waiting it out";
        findings.push(Finding::warning("unload", format!("{slow}: {fix}")));
    }
    if !left.is_empty() {
        let leak = format!("{who} left a process behind ({})", terminal::list(left));
        let fix = "end it in an effect's disposer, and wait for it";
        findings.push(Finding::error("unload", format!("{leak}: {fix}")));
    }
    findings
}

/// The findings on those of the `tools` that are the plugin's.
pub fn lint_tools(tools: &[Arc<Tool>], plugin: &PluginName) -> Vec<Finding> {
    let of = |is_own| {
        let some = tools.iter().filter(|tool| (tool.plugin == *plugin) == is_own);
        Vec::from_iter(some.map(|tool| &*tool.definition))
    };
    lint(&of(true), &of(false))
}

fn load_failure(report: &PluginReport) -> Option<Finding> {
    let reason: &Diagnostic = report.reason.as_ref().filter(|_| report.status != Status::Active)?;
    Some(Finding::error("load", with_fix(reason)))
}

fn with_fix(problem: &Diagnostic) -> String {
    format!("{problem}; {}", problem.hint.as_deref().unwrap_or("correct that, then check again"))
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
