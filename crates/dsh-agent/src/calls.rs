//! Runs the calls of one reply, and words their outcomes for the model.

use std::pin::pin;
use std::sync::Arc;

use dsh_code::{Audience, Offer, ProgramCall, scope};
use dsh_diagnostic::Result;
use dsh_host::{Call, OnProgress, Scope};
use dsh_tool::{Attachment, CallError, Code, Outcome, OutcomeJson};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::history::mention;
use crate::session::Stopwatch;
use crate::turn::Turn;
use crate::{CallResult, InnerCall, Record, Reply, Span, TurnEvent};

impl Turn<'_> {
    pub async fn run_calls(&self, reply: &Reply) -> Result<()> {
        let offer = self.session.lock().await.offer.clone();
        let running = (0..reply.calls.len()).map(|index| self.run(reply, index, &offer));
        join_all(running).await.into_iter().collect()
    }

    async fn run(&self, reply: &Reply, index: usize, offer: &Arc<Offer>) -> Result<()> {
        let (call, clock) = (&reply.calls[index], Stopwatch::start());
        let (heard, mut inner_calls) = mpsc::unbounded_channel();
        let scope =
            scope(self.host.clone(), offer.clone(), Audience { calls: Some(heard), logs: None });
        let mut running = pin!(self.cancel.run_until_cancelled(self.dispatch(reply, index, scope)));
        let mut recorded = Ok(());
        // A program waits while its calls are recorded, so that they cannot pile up.
        let ended = loop {
            tokio::select! {
                biased;
                Some(inner) = inner_calls.recv() => recorded = recorded.and(self.record_inner(index, inner).await),
                ended = &mut running => break ended,
            }
        };
        while let Ok(inner) = inner_calls.try_recv() {
            recorded = recorded.and(self.record_inner(index, inner).await);
        }
        let outcome = ended.unwrap_or_else(|| Err(CallError::cancelled()));
        let span = clock.stop();
        (self.observer)(TurnEvent::Finished { index, call, outcome: &outcome, ms: span.ms });
        let attachments: Vec<_> =
            outcome.iter().flat_map(|output| output.attachments().cloned()).collect();
        let text = self.text_for_model(&outcome, &attachments).await?;
        let outcome = self.stored(&outcome);
        self.record(Record::Result {
            index,
            result: CallResult { outcome, text, attachments, span },
        })
        .await?;
        recorded
    }

    async fn dispatch(&self, reply: &Reply, index: usize, scope: Arc<dyn Scope>) -> Outcome {
        let call = &reply.calls[index];
        // Here, no arguments cannot be taken to mean `{}`.
        if reply.is_cut && index + 1 == reply.calls.len() && call.arguments.trim().is_empty() {
            return Err(Code::InvalidArgs.error("the reply was cut off before the arguments"));
        }
        let args = call.parse_arguments()?;
        let observer = self.observer.clone();
        let on_progress: Option<OnProgress> =
            Some(Arc::new(move |progress| observer(TurnEvent::Progress { index, progress })));
        let call = Call::new(self.caller.clone(), &call.name, args);
        self.host
            .call(Call { on_progress, approver: self.approver.clone(), scope: Some(scope), ..call })
            .await
    }

    async fn record_inner(&self, index: usize, call: ProgramCall) -> Result<()> {
        let ProgramCall { name, args: arguments, outcome, began, took } = call;
        let call = InnerCall {
            name,
            arguments,
            outcome: self.stored(&outcome),
            span: Span::new(began, took),
        };
        self.record(Record::Inner { index, call }).await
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
            self.session.lock().await.keep(file).await?;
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
