//! `dsh plugin eval`.

use std::convert::identity;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, value_parser};
use dsh_code::{Offer, ToolsMode};
use dsh_diagnostic::{Diagnostic, Trouble};
use dsh_eval::{
    Cases, Confusion, Examiner, Score, Spent, Suggestion, confusions, draft_prompts, suggest,
};
use dsh_host::{Host, Options};
use dsh_manifest::Manifest;
use dsh_model::{Client, Provider};
use dsh_tool::Definition;
use serde::Serialize;

use super::print;
use crate::commands::plugin::report::Report;
use crate::commands::plugin::subject::{Subject, build, cases_of, load};
use crate::exit::Usage;
use crate::invocation::{Invocation, with_host};
use crate::model_options::ModelOptions;
use crate::terminal::progress::ProgressLine;
use crate::terminal::{self, count, unless_closed};

#[derive(Args)]
pub struct Eval {
    /// The plugin's folder, or its one file
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Ask each prompt this many times
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1000))]
    repeat: u16,
    /// Have the model propose a description for each tool that it missed, and measure that
    #[arg(long)]
    suggest: bool,
    /// How many requests may be under way at once
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,
    #[command(flatten)]
    model: ModelOptions,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Evaluation {
    #[serde(flatten)]
    report: Report<Score>,
    confusions: Vec<Confusion>,
    suggestions: Vec<Suggestion>,
    usage: Spent,
}

impl Eval {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let mode = self.mode()?;
        let manifest = Manifest::read(&self.dir)?;
        let cases = cases_of(&manifest)?;
        if cases.prompts.is_empty() && !self.suggest {
            return Err(Diagnostic::new(format!("{} has no cases under `prompts`", cases.path.display()))
                .hint("write some, such as `{say: Greet Ada, tool: greet}`, or have `--suggest` draft them")
                .code(Trouble::NoCases)
                .into());
        }
        let (subject, choice) = (Subject::new(dsh, &manifest)?, self.model.choice());
        let client = Client::new(Provider::choose(&dsh.home, &choice, &subject.stored.model)?)?;
        build(dsh, &manifest, identity).await?;
        let mut config = subject.stored_config(&manifest);
        config.extend(cases.config.clone());
        let tried = subject.with_companions(config, &cases.beside).await?;
        // It comes first, so that it keeps any name that another plugin has too.
        let profile = subject.profile_of(subject.with_others(&tried));
        let options =
            Options { facilities: dsh_agent::facilities(choice), ..subject.options(&tried) };
        let evaluation = with_host(Host::open(options, profile), async |host| {
            load(host, &tried, &cases).await?;
            terminal::warn_of_plugins(host).await?;
            let offer = Arc::new(Offer::of(host, mode).await);
            check_expected(host, &offer, &cases)?;
            let own = own_tools(host, &manifest).await;
            self.examine(dsh, host, &client, &offer, &own, &cases).await
        });
        let evaluation = evaluation.await?;
        unless_closed(match dsh.json {
            true => terminal::print_json(&evaluation),
            false => print::summary(&manifest.name, &evaluation.report, evaluation.usage),
        })?;
        evaluation.report.verdict()
    }

    fn mode(&self) -> Result<ToolsMode> {
        let mode = self.model.tools()?.unwrap_or_default();
        if matches!(mode, ToolsMode::Code | ToolsMode::Both) {
            let mistake = "a program shows its calls only by running them, and `eval` runs no tool: \
                give `--tools native` or `--tools search`";
            return Err(Usage(mistake.into()).into());
        }
        Ok(mode)
    }

    /// Each part is shown as soon as it is known, since the next may take minutes.
    async fn examine(
        &self,
        dsh: &Invocation,
        host: &Host,
        client: &Client,
        offer: &Arc<Offer>,
        own: &[Arc<Definition>],
        cases: &Cases,
    ) -> Result<Evaluation> {
        let line = ProgressLine::open();
        let on_step = |stage: &str, done, total| {
            if let Some(line) = &line {
                line.show(&format!("{stage}: {done} of {total}"));
            }
        };
        let show = |text: String| {
            if let Some(line) = &line {
                line.clear();
            }
            if dsh.json { Ok(()) } else { unless_closed(terminal::print_styled(&text)) }
        };
        let (label, tools) = (client.provider().label(), count(offer.tools.len(), "tool"));
        terminal::note(format!("Asking {label}, with {tools} on offer"));
        let examiner = Examiner::new(host, client, self.jobs.into(), &on_step).await;
        let mut prompts = cases.prompts.clone();
        if prompts.is_empty() {
            anyhow::ensure!(!own.is_empty(), "the plugin offers no tool to draft prompts for");
            prompts = draft_prompts(&examiner, own).await?;
            show(print::drafts(&prompts))?;
        }
        let scores = examiner.score("Asking", offer, &prompts, self.repeat.into()).await?;
        let confusions = confusions(&scores);
        show(print::scores(&scores, &cases.path) + &print::confusions(&confusions))?;
        let mut suggestions = Vec::new();
        if self.suggest {
            suggestions = suggest(&examiner, offer, own, &prompts, &scores).await?;
            show(print::suggestions(&suggestions))?;
        }
        let (report, usage) = (Report::of(scores, |score| score.ok), examiner.spent());
        Ok(Evaluation { report, confusions, suggestions, usage })
    }
}

/// Those that the model is shown.
async fn own_tools(host: &Host, manifest: &Manifest) -> Vec<Arc<Definition>> {
    let mut own = Vec::new();
    for tool in host.tools().await.iter().filter(|tool| tool.plugin == manifest.name) {
        match host.is_denied(tool.definition.name.as_str()) {
            true => terminal::warn(&denied(tool.definition.name.as_str())),
            false => own.push(tool.definition.clone()),
        }
    }
    own
}

/// A case that no model could pass would count as this one's miss.
fn check_expected(host: &Host, offer: &Offer, cases: &Cases) -> Result<(), Diagnostic> {
    for case in &cases.prompts {
        let Some(name) = &case.tool else { continue };
        let checked = match offer.tools.iter().find(|tool| tool.name.as_str() == name) {
            Some(tool) => case.check_arguments(tool),
            None if host.is_denied(name) => Err(denied(name)),
            None => offer.check(host, name).map_err(|unknown| Diagnostic::new(unknown.message)),
        };
        checked.map_err(|error| error.at_line(&cases.path, case.line.unwrap_or_default()))?;
    }
    Ok(())
}

fn denied(tool: &str) -> Diagnostic {
    Diagnostic::new(format!("the profile denies `{tool}`, so no model is shown it"))
        .hint(format!("run `dsh tool allow {tool}`, or use another profile"))
}
