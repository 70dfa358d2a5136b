use std::io::Read;

use anyhow::{Context, Result};
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{
    Consent, Debugging, FrontEnd, Host, Mode, Options, PluginReport, StandingApprovals, Status,
    Verify,
};
use dsh_manifest::{Build, Manifest};
use dsh_tool::{Assignment, CallError, Code, Outcome, OutcomeJson, Schema, json};
use serde::Serialize;

use crate::debugging::Inspect;
use crate::exit::{Interrupted, Usage};
use crate::invocation::{Invocation, with_host};
use crate::terminal::progress::ProgressLine;
use crate::terminal::{self, unless_closed};

#[derive(Args)]
pub struct Call {
    name: String,
    /// KEY=VALUE words, typed by the tool's schema; or one JSON object; or - to read it from stdin
    #[arg(value_name = "ARGS")]
    args: Vec<String>,
    #[command(flatten)]
    inspect: Inspect,
}

enum Arguments {
    Json(String),
    Stdin,
    Words(Vec<Assignment>),
}

impl Call {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let arguments = Arguments::parse(self.args.clone())?;
        let debugging = self.debugging(dsh).await?;
        let (profile, debugged) = (dsh.profile_name()?, debugging.clone());
        let stored = dsh.read_profile(&profile)?;
        let host =
            Host::open(Options { debugging, ..dsh.options(profile, Mode::ON_DEMAND) }, stored);
        let work = async |host: &Host| {
            // Before anything else loads it for a moment, which would take the debugger's attention.
            if let Some(Debugging { plugin, .. }) = debugged {
                host.plugins(Verify::These(vec![plugin])).await?;
            }
            let trouble = dsh.trouble_with_extras(host).await?;
            let outcome = call(host, self.name.clone(), arguments).await;
            let is_told = |it: &&Diagnostic| {
                outcome.as_ref().is_err_and(|error| error.message.contains(&it.message))
            };
            for warning in trouble.iter().filter(|it| !is_told(it)) {
                terminal::warn(warning);
            }
            print_outcome(dsh, outcome, None).map_err(|error| with_usage_hint(error, &self.name))
        };
        with_outcome(dsh, host, work).await
    }

    async fn debugging(&self, dsh: &Invocation) -> Result<Option<Debugging>> {
        if !self.inspect.is_wanted() {
            return Ok(None);
        }
        let manifest = plugin_of(dsh, &self.name).await?;
        if matches!(Build::plan(&manifest), Some(Build::Cargo)) {
            let folder = manifest.dir.display();
            terminal::note(format!(
                "For lines and variables, it must be built with `dsh plugin build {folder} --debug`"
            ));
        }
        self.inspect.prepare(&dsh.home, &manifest).await
    }
}

/// The plugin that has `tool`. One of `--plugin` that cannot load is taken to, since its `apply`
/// may be what is to be debugged.
async fn plugin_of(dsh: &Invocation, tool: &str) -> Result<Manifest> {
    with_host(dsh.host(Mode::ON_DEMAND)?, async |host| {
        let reports = host.plugins(Verify::None).await?;
        let is_broken_extra = |it: &&PluginReport| {
            it.status != Status::Active && dsh.extra.iter().any(|extra| extra.name == it.name)
        };
        let owner = match (host.registered(tool), reports.iter().find(is_broken_extra)) {
            (Some(tool), _) => tool.plugin.clone(),
            (None, Some(broken)) => broken.name.clone(),
            (None, None) => host.tool(tool).await?.plugin.clone(),
        };
        let report = reports.iter().find(|report| report.name == owner);
        let report = report
            .with_context(|| format!("`{tool}` is dsh's own, so there is no plugin to debug"))?;
        Ok(Manifest::read(&report.source)?)
    })
    .await
}

/// Does `work` that prints an outcome, and prints one in its place if it is interrupted.
pub async fn with_outcome(
    dsh: &Invocation,
    host: Host,
    work: impl AsyncFnOnce(&Host) -> Result<()>,
) -> Result<()> {
    let result = with_host(host, work).await;
    if dsh.json && result.as_ref().is_err_and(|error| error.is::<Interrupted>()) {
        terminal::print_json(&OutcomeJson(&Err(CallError::cancelled())))?;
    }
    result
}

async fn call(host: &Host, name: String, arguments: Arguments) -> Outcome {
    let refuse = |error| host.refuse(FrontEnd::Tool.into(), &name, error);
    let args = match arguments {
        Arguments::Json(text) => text.into_bytes(),
        Arguments::Stdin => read_stdin(host.limits().args_bytes()).await.map_err(refuse)?,
        Arguments::Words(words) => {
            let tool = host.tool(&name).await.map_err(refuse)?;
            let schema = &tool.definition.input_schema;
            warn_of_undeclared(&words, schema);
            schema.type_words(&words).into_bytes()
        }
    };
    let line = ProgressLine::open();
    let on_progress = line.as_ref().map(ProgressLine::listener);
    let (consent, person) =
        (Consent::Given, terminal::person::person(StandingApprovals::new(host)));
    let call = dsh_host::Call::new(FrontEnd::Tool, name, args);
    host.call(dsh_host::Call { on_progress, consent, person, ..call }).await
}

/// A tool takes undeclared arguments, so a mistyped optional one would pass unnoticed.
fn warn_of_undeclared(words: &[Assignment], schema: &Schema) {
    for warning in words.iter().filter_map(|word| schema.undeclared(&word.key)) {
        terminal::warn(&warning);
    }
}

fn with_usage_hint(error: anyhow::Error, tool: &str) -> anyhow::Error {
    match error.downcast_ref::<CallError>() {
        Some(failure) if failure.code == Code::InvalidArgs => Diagnostic::new(failure)
            .hint(format!("see the parameters with `dsh tool show {tool}`"))
            .into(),
        _ => error,
    }
}

/// `logs` are a program's.
pub fn print_outcome(dsh: &Invocation, outcome: Outcome, logs: Option<&[String]>) -> Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        #[serde(flatten)]
        outcome: OutcomeJson<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        logs: Option<&'a [String]>,
    }

    terminal::log::flush();
    if dsh.json {
        unless_closed(terminal::print_json(&Report { outcome: OutcomeJson(&outcome), logs }))?;
    } else {
        for line in logs.into_iter().flatten() {
            terminal::note(line);
        }
    }
    let output = outcome?;
    if !dsh.json {
        terminal::print_json_text(output.value.as_str())?;
        for remark in output.remarks() {
            terminal::note(remark);
        }
        for file in output.attachments() {
            let (path, size) = (file.path.display(), file.size);
            terminal::note(format!("Attached {path} ({}, {size} bytes)", file.media_type));
        }
    }
    Ok(())
}

impl Arguments {
    fn parse(mut words: Vec<String>) -> Result<Self, Usage> {
        match words.as_slice() {
            [only] if only == "-" => return Ok(Self::Stdin),
            [only] if only.trim_start().starts_with(['{', '[']) => {
                return Ok(Self::Json(words.remove(0)));
            }
            _ => {}
        }
        let mut assignments: Vec<Assignment> = Vec::new();
        for word in words {
            let next: Assignment = word.parse().map_err(|_| {
                Usage(format!("cannot read `{word}`: give KEY=VALUE words, one JSON object, or -"))
            })?;
            if assignments.iter().any(|earlier| earlier.key == next.key) {
                let key = next.key;
                return Err(Usage(format!(
                    "`{key}` is given twice; write a list as {key}='[1, 2]'"
                )));
            }
            assignments.push(next);
        }
        Ok(Self::Words(assignments))
    }
}

async fn read_stdin(limit: usize) -> Result<Vec<u8>, CallError> {
    let read = move || {
        let mut bytes = Vec::new();
        std::io::stdin().take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = tokio::task::spawn_blocking(read).await.unwrap_or_else(|panic| Err(panic.into()));
    let bytes = bytes.map_err(|e| Code::InvalidArgs.error(format!("cannot read stdin: {e}")))?;
    if bytes.len() > limit {
        return Err(json::too_large("arguments", limit));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (_, _, true) => Err(Code::InvalidArgs.error("the arguments are not UTF-8 text")),
        (text, ..) => Ok(text.into_owned().into()),
    }
}
