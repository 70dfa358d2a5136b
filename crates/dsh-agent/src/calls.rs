//! Runs the calls of one reply, and words their outcomes for the model.

use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{Call, OnProgress};
use dsh_tool::{Attachment, CallError, Code, Outcome, OutcomeJson};
use futures_util::future::join_all;
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::agent::Turn;
use crate::code::{self, Inner, Program, RUN_CODE};
use crate::session::Stopwatch;
use crate::{CallResult, Event, InnerCall, Offer, Record, Reply, ToolsMode};

impl Turn<'_> {
    pub async fn run_calls(&self, reply: &Reply) -> Result<()> {
        let offer = self.session.lock().offer.clone();
        let running = (0..reply.calls.len()).map(|index| self.run(reply, index, &offer));
        join_all(running).await.into_iter().collect()
    }

    async fn run(&self, reply: &Reply, index: usize, offer: &Offer) -> Result<()> {
        let (call, clock, unrecorded) = (&reply.calls[index], Stopwatch::start(), Mutex::new(None));
        let outcome =
            self.cancel.run_until_cancelled(self.dispatch(reply, index, offer, &unrecorded));
        let outcome = outcome.await.unwrap_or_else(|| Err(CallError::cancelled()));
        let span = clock.stop();
        (self.observer)(Event::Finished { index, call, outcome: &outcome, ms: span.ms });
        let attachments: Vec<_> =
            outcome.iter().flat_map(|output| output.attachments().cloned()).collect();
        let text = self.text_for_model(&outcome, &attachments).await?;
        let outcome = self.stored(&outcome);
        self.record(Record::Result {
            index,
            result: CallResult { outcome, text, attachments, span },
        })?;
        unrecorded.into_inner().map_or(Ok(()), Err)
    }

    async fn dispatch(
        &self,
        reply: &Reply,
        index: usize,
        offer: &Offer,
        unrecorded: &Mutex<Option<Diagnostic>>,
    ) -> Outcome {
        let call = &reply.calls[index];
        // Here, no arguments cannot be taken to mean `{}`.
        if reply.is_cut && index + 1 == reply.calls.len() && call.arguments.trim().is_empty() {
            return Err(Code::InvalidArgs.error("the reply was cut off before the arguments"));
        }
        let args = call.parse_arguments()?;
        let observer = self.observer.clone();
        let on_progress: Option<OnProgress> =
            Some(Arc::new(move |progress| observer(Event::Progress { index, progress })));
        if call.name == RUN_CODE && offer.mode != ToolsMode::Native {
            let on_call = |inner: Inner<'_>| {
                if let Err(error) = self.record_inner(index, inner) {
                    *unrecorded.lock() = Some(error);
                }
            };
            let program = Program {
                source: code::source_in(&args)?,
                offer,
                on_call: &on_call,
                on_progress,
                approver: self.approver.clone(),
            };
            return program.run(self.host).await.for_model();
        }
        offer.check(self.host, &call.name)?;
        if offer.mode == ToolsMode::Code {
            return Err(
                Code::UnknownTool.error(format!("call `tools.{}` from `{RUN_CODE}`", call.name))
            );
        }
        self.host
            .call(Call {
                on_progress,
                approver: self.approver.clone(),
                ..Call::new(&call.name, args)
            })
            .await
    }

    fn record_inner(
        &self,
        index: usize,
        Inner { name, args, outcome, span }: Inner<'_>,
    ) -> Result<()> {
        let (name, arguments) = (name.to_owned(), args.clone());
        let call = InnerCall { name, arguments, outcome: self.stored(outcome), span };
        self.record(Record::Inner { index, call })
    }

    async fn text_for_model(&self, outcome: &Outcome, files: &[Attachment]) -> Result<String> {
        let text = outcome.as_ref().map_or_else(ToString::to_string, |output| output.text());
        let mut text = self.provider.mask(&text).unwrap_or(text);
        let (whole, limit) = (text.len(), self.host.limits().model_result_bytes());
        if whole > limit {
            let start = text[..text.floor_char_boundary(limit)].to_owned();
            let file = self.attach("text/plain", text.into_bytes()).await?;
            let (shown, path) = (start.len(), file.path.display());
            text = format!(
                "{start}\n[cut after {shown} of {whole} bytes; the whole result is in {path}]"
            );
        }
        for file in files {
            self.session.lock().keep(file)?;
            text += &mention(file);
        }
        Ok(text)
    }

    /// An outcome's JSON, less a value so large that it would slow every later resume.
    fn stored(&self, outcome: &Outcome) -> Value {
        let json = json!(OutcomeJson(outcome));
        match outcome {
            Ok(_) if json.to_string().len() > 4 * self.host.limits().model_result_bytes() => {
                json!({ "ok": true, "cut": true, "attachments": json["attachments"] })
            }
            _ => json,
        }
    }
}

/// The line that gives a model a file's path, to pass to a tool.
pub(crate) fn mention(file: &Attachment) -> String {
    format!("\n[attached {} ({})]", file.path.display(), file.media_type)
}
