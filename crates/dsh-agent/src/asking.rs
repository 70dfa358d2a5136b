//! One step's request to the model, and what is done when its server refuses it.

use std::ops::Range;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_model::{AskError, Draft, Fault, ModelEvent, Request, tokens};
use dsh_os::off_thread_if;

use crate::compaction::Pressure;
use crate::event::TurnEvent;
use crate::history::History;
use crate::session::{Record, Remark, Reply, Stopwatch};
use crate::turn::Turn;

/// Sizing more tools than this is not for the host's thread.
const FEW_TOOLS: usize = 100;
const REFUSED: &str =
    "if it is this message that the server refuses, send another, which then goes without it";
const REFUSED_AGAIN: &str =
    "try `dsh model check`; if that passes, reword this, or begin a new session";
const TOO_LONG: &str = "the session is kept whole: send less, offer fewer tools with \
    `--tools search`, or resume it with a larger model";

impl Turn<'_> {
    /// Gives `None` if cancelled.
    pub async fn ask(&self) -> Result<Option<Reply>, AskError> {
        let session = self.session.lock().await;
        let tools = session.offer.without_denied(self.host).definitions();
        let system = self.client.provider().system_message(&session.instructions);
        drop(session);
        let sized = tools.clone();
        let of_tools = off_thread_if(tools.len() > FEW_TOOLS, move || tokens::of_tools(&sized));
        let fixed = of_tools.await + tokens::of_text(&system);
        self.make_room(fixed, Pressure::Foreseen).await?;
        let mut suspects = None;
        loop {
            let request =
                Request { system: system.clone(), tools: tools.clone(), ..Request::default() };
            let mut error = match self.attempt(request, fixed, suspects.clone()).await {
                Ok(reply) => return Ok(reply),
                Err(error) => error,
            };
            match error.fault {
                Fault::Length(Some(context))
                    if self.client.provider().reply_tokens().is_some_and(|it| it >= context) =>
                {
                    let hint = "the limit on a reply in `model.options` fills it: lower that";
                    return Err(error.cause.hint(hint).into());
                }
                Fault::Length(_) => {
                    let is_shorter = self.make_room(fixed, Pressure::Refused).await?;
                    if !is_shorter && !self.cancel.is_cancelled() {
                        return Err(error.cause.hint(TOO_LONG).into());
                    }
                }
                Fault::Content => {
                    let unanswered = History::of(*self.session.lock().await).unanswered();
                    self.withhold(unanswered).await?;
                    return Err(error.cause.into());
                }
                // It may as well be the settings, so a message is left out only if that cures it.
                Fault::Request if suspects.is_none() => {
                    suspects = History::of(*self.session.lock().await).refused_before();
                    if suspects.is_none() {
                        error.cause.hint.get_or_insert_with(|| REFUSED.into());
                        return Err(error);
                    }
                    let cause = &error.cause.context("what it refused before is left out").message;
                    let retrying = ModelEvent::Retrying { cause, wait: Duration::ZERO };
                    (self.observer)(TurnEvent::Model(retrying));
                }
                Fault::Request => {
                    error.cause.hint.get_or_insert_with(|| REFUSED_AGAIN.into());
                    return Err(error);
                }
                Fault::Other => return Err(error),
            }
        }
    }

    /// The text of an unfinished reply is kept, but its calls never run.
    async fn attempt(
        &self,
        mut request: Request,
        fixed: u64,
        without: Option<Range<usize>>,
    ) -> Result<Option<Reply>, AskError> {
        let session = self.session.lock().await;
        let mut history = History::of(&session);
        history.withheld.extend(without.clone());
        request.messages = history.messages();
        drop(session);
        let size = |message| tokens::of_message(message, self.client.sends_reasoning());
        let estimate = fixed + request.messages.iter().map(size).sum::<u64>();
        let (clock, limits, mut draft) = (Stopwatch::start(), self.host.limits(), Draft::default());
        let observer = |event: ModelEvent<'_>| (self.observer)(TurnEvent::Model(event));
        let asking = self.client.ask(request, &limits, &mut draft, &observer);
        let finished = self.cancel.run_until_cancelled(asking).await.transpose();
        let unseen = draft.unseen.take().map(|reason| Remark::UnseenImage { reason });
        let cut = draft.cut_to.map(|tokens| Remark::CutPrompt { tokens });
        let mut reply = Reply::new(draft.finish(), estimate, clock.stop());
        if !matches!(finished, Ok(Some(()))) {
            (reply.calls, reply.is_cut) = (Vec::new(), true);
        }
        let is_empty =
            reply.text.is_empty() && reply.reasoning.is_empty() && reply.calls.is_empty();
        if !(reply.is_cut && is_empty) {
            if let Some(entries) = without {
                self.withhold(entries).await?;
            }
            for remark in unseen.into_iter().chain(cut) {
                self.record(Record::Remark(remark)).await?;
            }
            self.record(Record::Assistant(reply.clone())).await?;
        }
        Ok(finished?.map(|()| reply))
    }

    async fn withhold(&self, Range { start, end }: Range<usize>) -> Result<(), Diagnostic> {
        self.record(Record::Remark(Remark::Withheld { from: start, before: end })).await
    }
}
