//! The one path that every call takes, whoever makes it.

use std::sync::Arc;
use std::time::Duration;

use dsh_os::off_thread;
use dsh_tool::{Block, CallError, Code, Outcome, Output, Progress, RawJson, Schema, json};
use futures_util::FutureExt;
use serde_json::Value;
use tokio::time::{Instant, timeout_at};

use crate::host::closing;
use crate::worker::{Answer, Dispatch, Part, Worker};
use crate::{Approver, Consent, Host, Tool, attachments};

const MAX_DEPTH: u32 = 16;
/// A `timeoutMs` beyond this would overflow the clock.
const FOREVER: Duration = Duration::from_secs(365 * 24 * 3600);

/// Up to this many bytes, checking JSON costs less than handing it to another thread.
const SMALL: usize = 64 << 10;

/// Hears a call's progress. It runs on the host's thread, so it must not block.
pub type OnProgress = Arc<dyn Fn(Progress) + Send + Sync>;

pub struct Call {
    pub name: String,
    pub args: Value,
    pub on_progress: Option<OnProgress>,
    pub consent: Consent,
    pub approver: Option<Approver>,
}

impl Call {
    pub fn new(name: impl Into<String>, args: Value) -> Self {
        Self { name: name.into(), args, on_progress: None, consent: Consent::None, approver: None }
    }
}

/// The plugin that makes a call, and what the call inherits from its parent.
pub(crate) struct Caller {
    pub worker: Arc<Worker>,
    pub parent: Option<Lineage>,
}

#[derive(Clone)]
pub(crate) struct Lineage {
    deadline: Instant,
    pub depth: u32,
    pub approver: Option<Approver>,
}

impl Host {
    /// Calls a tool. Dropping the future cancels the call.
    pub async fn call(&self, call: Call) -> Outcome {
        if self.0.calls.is_closed() {
            return Err(closing());
        }
        let _running = self.0.calls.token();
        self.call_from(None, call).await
    }

    pub(crate) async fn call_from(&self, caller: Option<&Caller>, mut call: Call) -> Outcome {
        let parent = caller.and_then(|caller| caller.parent.as_ref());
        loop {
            self.refuse_if_denied(&call.name)?;
            let tool = self.find(caller, &call.name).await?;
            let timeout = self.timeout_of(&tool);
            let lineage = descend(parent, timeout, &call.approver)?;
            let limit = (&*tool, lineage.deadline, timeout);
            let (args, text) = in_time(limit, self.check_args(&tool, call.args)).await?;
            // Again, since starting its plugin may have taken a while.
            self.refuse_if_denied(&call.name)?;
            if self.needs_approval(&tool, call.consent) {
                Box::pin(self.seek_approval(&tool, &args, &lineage)).await?;
                // From the top, since the tool or its policy may have changed meanwhile, and the
                // time that a person takes is not the tool's.
                (call.args, call.consent) = (args, Consent::Given);
                continue;
            }
            let dispatch = Dispatch {
                args: &text,
                lineage,
                on_progress: call.on_progress.clone(),
                is_child: parent.is_some(),
            };
            match in_time(limit, send(&tool, dispatch)).await? {
                Some(answer) => return in_time(limit, self.check_output(&tool, answer)).await,
                // The worker was replaced before it got the call, so nothing has run.
                None => call.args = args,
            }
        }
    }

    async fn find(&self, caller: Option<&Caller>, name: &str) -> Result<Arc<Tool>, CallError> {
        let Some(Caller { worker, parent }) = caller else { return self.tool(name).await };
        // A call that began on the old code finishes on it, children included.
        if let Some(own) = worker.tool(name).filter(|own| parent.is_some() || own.is_ready()) {
            return Ok(own);
        }
        let manifest = &worker.recipe.manifest;
        let tool = self.tool(name).await?;
        if tool.plugin == manifest.name || manifest.dependencies.contains_key(&tool.plugin) {
            return Ok(tool);
        }
        Err(Code::Denied.error(format!(
            "`{name}` belongs to {}, which is not among the dependencies of {}",
            tool.plugin, manifest.name
        )))
    }

    async fn check_args(&self, tool: &Tool, args: Value) -> Result<(Value, Vec<u8>), CallError> {
        let limit = self.0.limits.read().args_bytes();
        // Measured first, so that validation never sees more than the limits allow.
        let text = json::encode(&args, "arguments", limit)?;
        let definition = tool.definition.clone();
        let is_slow = text.len() > SMALL || definition.input_schema.may_be_slow();
        run_check(tool, is_slow, move || {
            let schema = &definition.input_schema;
            if schema.accepts(&args) {
                return Ok((args, text));
            }
            let args =
                schema.validate_args(args).map_err(|e| Code::InvalidArgs.error(e.to_string()))?;
            json::encode(&args, "arguments", limit).map(|text| (args, text))
        })
        .await
    }

    fn timeout_of(&self, tool: &Tool) -> Duration {
        let own = tool.definition.timeout_ms.map(|ms| Duration::from_millis(ms.get()).min(FOREVER));
        own.unwrap_or_else(|| self.0.limits.read().call())
    }

    async fn check_output(&self, tool: &Tool, answer: Answer) -> Outcome {
        let (definition, text) = (tool.definition.clone(), answer.value);
        let is_slow =
            text.len() > SMALL || definition.output_schema.iter().any(Schema::may_be_slow);
        let value = run_check(tool, is_slow, move || {
            let value = RawJson::parse(text, "the result", Code::InvalidToolOutput)?;
            if let Some(schema) = &definition.output_schema {
                schema.validate(&value.to_value()).map_err(|problems| {
                    Code::InvalidToolOutput
                        .error(format!("the result breaks its schema: {problems}"))
                })?;
            }
            Ok(value)
        })
        .await?;
        let mut content = Vec::new();
        for part in answer.content {
            content.push(match part {
                Part::Block(block) => block,
                Part::File { media_type, bytes } => {
                    let stored = attachments::store(&self.0.options.home, media_type, bytes).await;
                    Block::File(stored.map_err(|error| {
                        Code::ToolFailed.error(format!(
                            "the tool ran, but its attachment was not stored: {error}"
                        ))
                    })?)
                }
            });
        }
        Ok(Output { value, content })
    }
}

fn descend(
    parent: Option<&Lineage>,
    timeout: Duration,
    approver: &Option<Approver>,
) -> Result<Lineage, CallError> {
    let deadline = Instant::now() + timeout;
    match parent {
        None => Ok(Lineage { deadline, depth: 0, approver: approver.clone() }),
        Some(Lineage { depth: MAX_DEPTH, .. }) => Err(Code::LimitExceeded
            .error(format!("tool-to-tool calls may not nest deeper than {MAX_DEPTH}"))),
        Some(parent) => Ok(Lineage {
            deadline: deadline.min(parent.deadline),
            depth: parent.depth + 1,
            ..parent.clone()
        }),
    }
}

/// A slow check cannot be interrupted, so it runs aside, and a plugin gets only a few threads.
async fn run_check<T: Send + 'static>(
    tool: &Tool,
    is_slow: bool,
    check: impl FnOnce() -> Result<T, CallError> + Send + 'static,
) -> Result<T, CallError> {
    let Some((worker, _)) = tool.route.as_ref().filter(|_| is_slow) else { return check() };
    // Boxed, so that the usual call's future stays small.
    Box::pin(async {
        let turn = worker.checks.clone().acquire_owned().await;
        off_thread(move || {
            let _turn = turn;
            check()
        })
        .await
    })
    .await
}

async fn send(tool: &Tool, dispatch: Dispatch<'_>) -> Result<Option<Answer>, CallError> {
    let Some((worker, id)) = &tool.route else { return Ok(None) };
    worker.call(*id, &tool.definition.name, dispatch).await
}

/// Not an `async fn`, whose future would hold `step` twice.
fn in_time<T>(
    (tool, deadline, timeout): (&Tool, Instant, Duration),
    step: impl Future<Output = Result<T, CallError>>,
) -> impl Future<Output = Result<T, CallError>> {
    timeout_at(deadline, step).map(move |ended| {
        ended.unwrap_or_else(|_| {
            let (name, limit) = (&tool.definition.name, timeout.as_millis());
            Err(Code::ToolTimeout.error(format!("`{name}` timed out: its limit is {limit} ms")))
        })
    })
}
