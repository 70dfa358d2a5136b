//! Starts a worker's process, and the link to it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Secrets;
use dsh_os::{Process, Sandbox};
use dsh_tool::is_secret;
use dsh_wire::{Load, Role, ToWorker, WORKER_ARG};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::{Notify, Semaphore, mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::connection;
use super::custody::Custody;
use super::gauge::Gauge;
use super::handle::Link;
use super::imports::MAX_SCRIPT_BYTES;
use super::inbox::Inbox;
use super::outbox::Body;
use super::output::Output;
use super::table::Table;
use super::ties::{LinkEvent, Sink, Ties};
use crate::blame::Blame;
use crate::event::Level;
use crate::inputs::Script;
use crate::report::NotLoaded;

pub(crate) const MAX_SLOW_CHECKS: u32 = 4;

/// A worker that is to be started.
pub struct Blueprint<'a> {
    /// What messages call it.
    pub name: String,
    pub role: Role,
    /// The rest of its command line, beginning with a label for `ps`.
    pub args: Vec<OsString>,
    /// The variables that it may see, of those that look secret.
    pub variables: &'a [String],
    /// More for its environment.
    pub environment: Vec<(&'static str, OsString)>,
    /// Where it runs.
    pub folder: PathBuf,
    pub sandbox: Option<Sandbox>,
    /// Explains the failures that its sandbox causes.
    pub blame: Option<Blame>,
    /// Why it may add no hook, if it may not.
    pub hook_refusal: Option<String>,
    /// Files to be run in place of what is on disk.
    pub scripts: &'a [Script],
    pub code: Value,
    pub context: Value,
    pub secrets: Secrets,
    /// The bytes of its log that are passed on in a second.
    pub log_rate: usize,
}

impl Blueprint<'_> {
    /// For a worker that is no plugin's.
    pub fn bare(name: &str, role: Role) -> Self {
        let (args, environment, code, context, secrets) = Default::default();
        Self {
            name: name.into(),
            role,
            args,
            variables: &[],
            environment,
            folder: ".".into(),
            sandbox: None,
            blame: None,
            hook_refusal: None,
            scripts: &[],
            code,
            context,
            secrets,
            log_rate: 0,
        }
    }
}

/// The future tells how `apply` went.
pub(crate) fn start(
    blueprint: Blueprint<'_>,
    ties: Ties,
) -> Result<(Arc<Link>, impl Future<Output = Result<(), NotLoaded>> + use<>)> {
    serde_json::to_writer(io::sink(), &blueprint.sandbox).map_err(unsendable)?;
    let mut args = vec![OsStr::new(WORKER_ARG), blueprint.role.name().as_ref()];
    args.extend(blueprint.args.iter().map(OsString::as_os_str));
    let is_confined = blueprint.sandbox.is_some();
    let spawned = Process::spawn(&args, variables(&blueprint), &blueprint.folder, is_confined);
    let (process, pipes) = spawned.map_err(cannot_start)?;

    let Blueprint { name, role, sandbox, blame, scripts, code, context, secrets, log_rate, .. } =
        blueprint;
    let Ties { limits, budget, lifetime, sink, requests } = ties;
    let output = Arc::new(Output::new(Box::new(to_sink(sink.clone())), secrets, log_rate));
    let overhead = usize::from(is_confined) + usize::from(role.starts_program());
    let ((cancelled, for_lifeline), (applied, result)) =
        (mpsc::unbounded_channel(), oneshot::channel());
    let table = Table { applied: Some(applied), scripts: Some(Vec::new()), ..Table::default() };
    let link = Arc::new(Link {
        checks: Arc::new(Semaphore::new(MAX_SLOW_CHECKS as usize)),
        calls: budget.open_account(),
        name,
        is_bridge: role == Role::Mcp,
        started: Instant::now(),
        custody: Custody::new(&pipes.reports, blame, output.clone()),
        // A program has limits of its own.
        gauge: (role != Role::Code).then(|| Gauge::new(process.family(), overhead)),
        stirred: Notify::new(),
        output,
        limits,
        lifetime,
        table: Mutex::new(table),
        has_mail: Notify::new(),
        cancelled,
        changed: Notify::new(),
        ending: CancellationToken::new(),
    });
    let limits = link.limits.borrow().clone();
    let (max_args, max_result) = (limits.args_bytes(), limits.result_bytes());
    let greeting = dsh_wire::encode(&sandbox, &[]);
    for Script { path, source } in scripts {
        link.send_with(ToWorker::Source { path: path.clone() }, Body::Bytes(source.clone()));
    }
    let apply_ms = limits.apply().as_millis() as u64;
    link.send(ToWorker::Load(Load { code, context, max_args, max_result, apply_ms }.into()));

    let mut inbox = Inbox::new(link.clone(), sink, requests, &budget, max_result);
    inbox.hook_refusal = blueprint.hook_refusal;
    // A byte past the limit on arguments is how a worker may say that it has more.
    let max_body = (max_args + 1).max(max_result).max(MAX_SCRIPT_BYTES);
    let running = connection::run(inbox, process, pipes, greeting, for_lifeline, max_body);
    link.lifetime.tasks.spawn(running);
    let lost = |_| Err(Diagnostic::new("its worker was lost").into());
    Ok((link, async move { result.await.unwrap_or_else(lost) }))
}

fn to_sink(sink: Sink) -> impl Fn(Option<Level>, String) {
    move |level, text| match level {
        Some(level) => sink(LinkEvent::Log(level, text)),
        None => sink(LinkEvent::Printed(text)),
    }
}

/// Frames are JSON, which cannot hold every path.
pub(crate) fn unsendable(error: serde_json::Error) -> Diagnostic {
    cannot_start(error.into()).hint("rename the folder, or start dsh in another")
}

fn cannot_start(error: io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot start a worker: {error}"))
}

/// How its environment differs from the host's: `None` withholds a variable.
fn variables(blueprint: &Blueprint<'_>) -> Vec<(OsString, Option<OsString>)> {
    let is_withheld = |name: &OsString| {
        is_secret(&name.to_string_lossy()) && !blueprint.variables.iter().any(|it| name == &**it)
    };
    let names = std::env::vars_os().map(|(name, _)| name);
    let more = blueprint.environment.iter().map(|(name, value)| (name.into(), Some(value.clone())));
    let git = super::git_options::without_credentials(blueprint.variables);
    names.filter(is_withheld).map(|name| (name, None)).chain(git).chain(more).collect()
}
