//! Code mode: a model writes a program that calls the tools.
//!
//! Each program gets a process of its own, where QuickJS has nothing but `tools` and `console`. So
//! a deadline is a kill, and no program can stall or crash the host.

mod clock;
mod engine;

use std::sync::Arc;

use dsh_host::{Approver, Call, Host, OnProgress};
use dsh_os::{Pipes, Sandbox};
use dsh_tool::{
    Attachment, Block, CallError, Code, Definition, Outcome, OutcomeJson, Output, Progress,
    RawJson, Schema, ToolName, export, json,
};
use dsh_wire::{ToHost, ToWorker};
use futures_util::stream::{FuturesUnordered, StreamExt, unfold};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, BufReader};
use tokio::sync::mpsc;

use crate::session::Stopwatch;
use crate::{Offer, Span};

pub use engine::work;

pub(crate) const RUN_CODE: &str = ToolName::RUN_CODE;
const MAX_LOG_BYTES: usize = 1 << 20;

pub struct Program<'a> {
    /// The body of an async function, in TypeScript.
    pub source: &'a str,
    pub offer: &'a Offer,
    pub on_call: &'a (dyn Fn(Inner<'_>) + Sync),
    /// Hears each call begin, and its progress, under the tool's name.
    pub on_progress: Option<OnProgress>,
    pub approver: Option<Approver>,
}

/// A call that the program has made, once it has ended.
pub struct Inner<'a> {
    pub name: &'a str,
    pub args: &'a Value,
    pub outcome: &'a Outcome,
    pub span: Span,
}

pub struct Run {
    pub logs: Vec<String>,
    /// What the program returned, with every attachment of its calls.
    pub outcome: Outcome,
}

/// What a program has produced so far.
#[derive(Default)]
struct Trail {
    logs: Vec<String>,
    log_bytes: usize,
    attachments: Vec<Attachment>,
}

impl Program<'_> {
    /// Dropping the future ends the program and cancels its calls.
    pub async fn run(mut self, host: &Host) -> Run {
        let (mut trail, limit) = (Trail::default(), host.limits().code_time());
        let clock = clock::Clock::default();
        self.approver = self.approver.map(|approver| clock.stopped_by(approver));
        let value = tokio::select! {
            value = self.execute(host, &mut trail) => value,
            () = clock.runs_for(limit) => {
                Err(failed(format!("the program ran past its time limit of {} ms", limit.as_millis())))
            }
        };
        let Trail { logs, attachments, .. } = trail;
        let content = [Block::Value].into_iter().chain(attachments.into_iter().map(Block::File));
        Run { logs, outcome: value.map(|value| Output { value, content: content.collect() }) }
    }

    async fn execute(&self, host: &Host, trail: &mut Trail) -> Result<RawJson, CallError> {
        let limits = host.limits();
        if self.source.len() > limits.args_bytes() {
            return Err(json::too_large("a program", limits.args_bytes()));
        }
        // The engine has no way out by design. This is for the day that it has a flaw.
        let sandbox = Sandbox { best_effort: true, ..Sandbox::default() };
        let (mut process, Pipes { reader, mut writer, lifeline: _held, output: _open }) =
            dsh_host::spawn(dsh_wire::Role::Code, &[RUN_CODE.as_ref()], &[], Some(&sandbox))
                .map_err(|error| failed(format!("cannot start a worker: {error}")))?;
        let (outbox, mut outgoing) = mpsc::unbounded_channel::<Vec<u8>>();
        let setup = engine::Setup {
            tools: self.offer.tools.iter().map(|tool| tool.name.to_string()).collect(),
            memory: limits.code_memory_bytes(),
            max_result: limits.result_bytes(),
        };
        let _ = outbox.send(dsh_wire::encode(&sandbox, &[]));
        let _ = outbox.send(dsh_wire::encode(&setup, self.source.as_bytes()));
        // Beside the reading, since each side may have more to write than the socket holds.
        let writing = async {
            while let Some(frame) = outgoing.recv().await {
                let _ = writer.write_all(&frame).await;
            }
            None
        };
        let ending = tokio::select! {
            ending = self.serve(host, reader, &outbox, trail) => ending,
            ending = writing => ending,
        };
        match ending {
            Some(ending) => ending,
            None => Err(failed(format!("the program's process {}", process.wait().await))),
        }
    }

    /// Gives `None` if the worker goes without a word.
    async fn serve(
        &self,
        host: &Host,
        socket: impl AsyncRead + Unpin,
        outbox: &mpsc::UnboundedSender<Vec<u8>>,
        trail: &mut Trail,
    ) -> Option<Result<RawJson, CallError>> {
        let mut frames = std::pin::pin!(unfold(BufReader::new(socket), |mut socket| async {
            Some((dsh_wire::read_async(&mut socket, usize::MAX).await.ok()?, socket))
        }));
        let mut calls = FuturesUnordered::new();
        loop {
            tokio::select! {
                biased;
                Some((request, outcome)) = calls.next() => {
                    trail.note_attachments(&outcome);
                    let outcome = json!(OutcomeJson(&outcome)).to_string();
                    let _ = outbox.send(dsh_wire::encode(&ToWorker::Done { request }, outcome.as_bytes()));
                }
                frame = frames.next() => match frame? {
                    (ToHost::CallTool { request, name, .. }, args) => {
                        calls.push(async move { (request, self.call(host, &name, &args).await) });
                    }
                    (ToHost::Log { text, .. }, _) => trail.log(text),
                    (ToHost::Fail { error, .. }, _) => return Some(Err(error)),
                    (_, value) => {
                        if !calls.is_empty() {
                            trail.log("[calls that were not awaited have been cancelled]".into());
                        }
                        return Some(RawJson::parse(value, "the result", Code::CodeRunFailed));
                    }
                },
            }
        }
    }

    async fn call(&self, host: &Host, name: &str, args: &[u8]) -> Outcome {
        let limit = host.limits().args_bytes();
        let (args, checked) = match read_arguments(args, limit) {
            Ok(args) => (args, self.offer.check(host, name)),
            Err(error) => (Value::Null, Err(error)),
        };
        let outcome = Err(Code::Aborted.error("the program ended first"));
        let mut report =
            Report { program: self, name, args: &args, clock: Stopwatch::start(), outcome };
        report.outcome = match checked {
            Ok(()) => {
                let (on_progress, approver) = (self.progress_of(name), self.approver.clone());
                host.call(Call { on_progress, approver, ..Call::new(name, args.clone()) }).await
            }
            Err(error) => Err(error),
        };
        report.outcome.clone()
    }

    fn progress_of(&self, name: &str) -> Option<OnProgress> {
        let (listener, name) = (self.on_progress.clone()?, name.to_owned());
        listener(Progress { done: 0.0, total: 0.0, message: name.clone() });
        Some(Arc::new(move |progress| {
            listener(Progress { message: format!("{name} {}", progress.message), ..progress })
        }))
    }
}

/// Reports a call when dropped, so that one which is cut short is recorded too.
struct Report<'a> {
    program: &'a Program<'a>,
    name: &'a str,
    args: &'a Value,
    clock: Stopwatch,
    outcome: Outcome,
}

impl Drop for Report<'_> {
    fn drop(&mut self) {
        let Self { name, args, outcome, .. } = self;
        (self.program.on_call)(Inner { name, args, outcome, span: self.clock.stop() });
    }
}

impl Trail {
    fn log(&mut self, text: String) {
        let Some(room) = MAX_LOG_BYTES.checked_sub(self.log_bytes) else { return };
        self.log_bytes += text.len() + 1;
        self.logs.push(text[..text.floor_char_boundary(room)].to_owned());
        if self.log_bytes > MAX_LOG_BYTES {
            self.logs.push(format!("[the log is cut at {}]", json::size(MAX_LOG_BYTES)));
        }
    }

    fn note_attachments(&mut self, outcome: &Outcome) {
        for file in outcome.iter().flat_map(|output| output.attachments()) {
            if !self.attachments.contains(file) {
                self.attachments.push(file.clone());
            }
        }
    }
}

impl Run {
    /// An outcome whose text has the logs too.
    pub(crate) fn for_model(self) -> Outcome {
        if self.logs.is_empty() {
            return self.outcome;
        }
        let logs = format!("\nLogs:\n{}", self.logs.join("\n"));
        match self.outcome {
            Ok(mut output) => {
                output.content[0] = Block::Text(output.text() + &logs);
                Ok(output)
            }
            Err(error) => Err(error.code.error(error.message + &logs)),
        }
    }
}

/// Measured first, since they are kept in the session, where the program's limits don't reach.
fn read_arguments(text: &[u8], limit: usize) -> Result<Value, CallError> {
    if text.len() > limit {
        return Err(json::too_large("arguments", limit));
    }
    json::parse_args(text)
}

fn failed(message: String) -> CallError {
    Code::CodeRunFailed.error(message)
}

pub(crate) fn source_in(args: &Value) -> Result<&str, CallError> {
    args["code"].as_str().ok_or_else(|| Code::InvalidArgs.error("code: required, as a string"))
}

/// `run_code`, described with the declarations of `tools`.
pub(crate) fn definition(tools: &[Arc<Definition>]) -> Definition {
    let description = format!(
        "Runs a TypeScript program that calls tools with `await tools.name(args)`. Write the body \
         of an async function, and `return` the result. You see only that and what you print with \
         `console.log`. Use `Promise.all` to call side by side. A failed call throws a \
         `ToolCallError` with a `code`. When a tool attaches files, its result has \
         `attachments: {{path, mediaType}}[]`, and a path can be the next tool's argument. There \
         are no imports, timers, files or network.\n\n{}",
        export::typescript(tools.iter().map(|tool| &**tool))
    );
    let text =
        |description| json!({ "type": "string", "required": true, "description": description });
    let parameters = [
        ("code".into(), text("The body of an async function.")),
        ("description".into(), text("What the program does, in a few words, for the user.")),
    ];
    Definition {
        name: ToolName::run_code(),
        description,
        input_schema: Schema::from_short_form(parameters.into_iter().collect())
            .expect("a constant schema"),
        output_schema: None,
        timeout_ms: None,
        annotations: Default::default(),
    }
}
