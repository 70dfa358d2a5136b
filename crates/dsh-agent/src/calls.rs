//! Runs the calls of one reply, and words their outcomes for the model.

use std::pin::pin;
use std::sync::Arc;

use dsh_code::{Audience, Offer, answer};
use dsh_diagnostic::Result;
use dsh_host::{Answered, Call, Caller, OnProgress, Person, pauses_of};
use dsh_os::off_thread_if;
use dsh_tool::json::SMALL;
use dsh_tool::{Attachment, CallError, Code, MAX_PROMPT_BYTES, ToolName};
use futures_util::future::join_all;
use tokio::sync::mpsc;

use crate::history::mention;
use crate::session::Stopwatch;
use crate::stored::Keeper;
use crate::turn::Turn;
use crate::{CallResult, Record, Reply, ToolCall, TurnEvent};

impl Turn<'_> {
    /// A call may depend on what an earlier one does, so only neighbours that may all overlap do.
    pub async fn run_calls(&self, reply: &Reply) -> Result<()> {
        let offer = self.session.lock().await.offer.clone();
        let overlaps =
            Vec::from_iter(reply.calls.iter().map(|call| self.may_overlap(call, &offer)));
        let indexes = Vec::from_iter(0..reply.calls.len());
        for together in indexes.chunk_by(|earlier, later| overlaps[*earlier] && overlaps[*later]) {
            let running = together.iter().map(|&index| self.run(reply, index, &offer));
            join_all(running).await.into_iter().collect::<Result<()>>()?;
        }
        Ok(())
    }

    /// The tool may have changed since the session was offered it.
    fn may_overlap(&self, call: &ToolCall, offer: &Offer) -> bool {
        let Some(name) = tool_of(call, offer) else { return call.name == ToolName::FIND_TOOLS };
        match self.host.registered(&name) {
            Some(tool) => tool.definition.may_overlap(),
            None => offer.tools.iter().any(|tool| tool.name.as_str() == name && tool.may_overlap()),
        }
    }

    async fn run(&self, reply: &Reply, index: usize, offer: &Arc<Offer>) -> Result<()> {
        let (call, clock) = (&reply.calls[index], Stopwatch::start());
        let (heard, mut inner_calls) = mpsc::unbounded_channel();
        let (audience, mut person) =
            (Audience { calls: Some(heard), logs: None }, self.person.clone());
        let waits = pauses_of(&mut person, &mut None);
        let dispatch = self.dispatch(reply, index, offer, audience, person);
        let mut running = pin!(self.cancel.run_until_cancelled(dispatch));
        let limit = 4 * self.host.limits().model_result_bytes();
        let (mut keeper, mut recorded) = (Keeper::new(limit), Ok(()));
        let mut record_inner =
            |call| self.record(Record::Inner { index, call: keeper.inner_call(call) });
        // A program waits while its calls are recorded, so that they cannot pile up.
        let ended = loop {
            tokio::select! {
                biased;
                Some(inner) = inner_calls.recv() => recorded = recorded.and(record_inner(inner).await),
                ended = &mut running => break ended,
            }
        };
        while let Ok(inner) = inner_calls.try_recv() {
            recorded = recorded.and(record_inner(inner).await);
        }
        let answered = ended.unwrap_or_else(|| CallError::cancelled().into());
        let (is_large, span) = (answered.bytes() > SMALL, clock.stop().less(waits.total()));
        let Answered { outcome, held: _held } = answered;
        (self.observer)(TurnEvent::Finished { index, call, outcome: &outcome, ms: span.ms });
        let attachments: Vec<_> =
            outcome.iter().flat_map(|output| output.attachments().cloned()).collect();
        let stored = Keeper::new(limit).outcome(&outcome);
        let text = || outcome.map_or_else(|error| error.to_string(), |output| output.text());
        let text = off_thread_if(is_large, text).await;
        let text = self.text_for_model(tool_of(call, offer), text, &attachments).await?;
        let result = CallResult { outcome: stored, text, attachments, span };
        self.record(Record::Result { index, result }).await?;
        recorded
    }

    async fn dispatch(
        &self,
        reply: &Reply,
        index: usize,
        offer: &Arc<Offer>,
        audience: Audience,
        person: Option<Arc<dyn Person>>,
    ) -> Answered {
        let call = &reply.calls[index];
        let refuse = |error| self.host.refuse(self.caller.clone(), &call.name, error).into();
        // Here, no arguments cannot be taken to mean `{}`.
        if reply.is_cut && index + 1 == reply.calls.len() && call.arguments.trim().is_empty() {
            return refuse(Code::InvalidArgs.error("the reply was cut off before the arguments"));
        }
        let args = match call.parse_arguments() {
            Ok(args) => args,
            Err(unreadable) => return refuse(unreadable),
        };
        let observer = self.observer.clone();
        let on_progress: Option<OnProgress> =
            Some(Arc::new(move |progress| observer(TurnEvent::Progress { index, progress })));
        (self.observer)(TurnEvent::Started { index });
        let caller = Caller { reply_index: Some(index), ..self.caller.clone() };
        let call = Call::new(caller, &call.name, args);
        let call = Call { on_progress, person, ..call };
        answer(self.host, offer.clone(), audience, call).await
    }

    async fn text_for_model(
        &self,
        tool: Option<String>,
        text: String,
        files: &[Attachment],
    ) -> Result<String> {
        let mut text = self.client.provider().masked(text);
        // A part of a skill's instructions would mislead.
        let least =
            if tool.as_deref() == Some(ToolName::LOAD_SKILL) { MAX_PROMPT_BYTES } else { 0 };
        let (whole, limit) = (text.len(), self.host.limits().model_result_bytes().max(least));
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
}

/// The name of the profile's tool that a call is for, if it is for one.
fn tool_of(call: &ToolCall, offer: &Offer) -> Option<String> {
    if offer.mode.forwards(&call.name) {
        return Some(call.parse_arguments().ok()?.root().get("name")?.as_str()?.into_owned());
    }
    (!offer.mode.owns(&call.name)).then(|| call.name.clone())
}
