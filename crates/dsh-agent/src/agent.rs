//! One turn: ask the model, run its calls, and ask again until it answers.

use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{Caller, FrontEnd, Host, Person};
use dsh_model::{Client, Draft, ModelEvent, Provider, Request};
use dsh_tool::HookEvent;
use serde_json::json;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use crate::event::{TurnEvent, TurnObserver};
use crate::history;
use crate::session::{Record, Reply, Session, Stopwatch};
use crate::turn::{Prompt, Turn};

pub struct Agent {
    host: Host,
    client: Client,
    front_end: FrontEnd,
    /// Who is asked about a call that needs approval, and by plugins.
    pub person: Option<Arc<dyn Person>>,
}

pub enum Ending {
    Answered(Reply),
    Cancelled,
}

impl Agent {
    pub fn new(host: Host, provider: Provider, front_end: FrontEnd) -> Result<Self> {
        Ok(Self { host, client: Client::new(provider)?, front_end, person: None })
    }

    /// Whatever way a turn ends, all that happened in it is stored and the session can go on.
    pub async fn turn(
        &self,
        session: &mut Session,
        prompt: Prompt,
        cancel: &CancellationToken,
        observer: &TurnObserver,
    ) -> Result<Ending> {
        let _exclusive = session.take_turn().await?;
        let (host, provider, is_new) = (&self.host, &self.client.provider, !session.is_stored());
        let turn = Turn {
            host,
            provider,
            caller: Caller {
                session: Some(session.summary.id.as_str().into()),
                ..self.front_end.into()
            },
            person: &self.person,
            session: Mutex::new(session),
            cancel,
            observer,
        };
        if is_new {
            turn.announce(HookEvent::SessionStart, || json!({ "frontEnd": self.front_end })).await;
        }
        let said = provider.mask(&prompt.text).unwrap_or_else(|| prompt.text.clone());
        turn.record_prompt(prompt).await?;
        turn.record_model().await?;
        let ending = self.steps(&turn, &said).await;
        let (word, text) = match &ending {
            Ok(Ending::Answered(reply)) => ("answered", Some(reply.text.clone())),
            Ok(Ending::Cancelled) => ("cancelled", None),
            Err(error) => ("failed", Some(error.message_and_hint())),
        };
        let recorded = match &ending {
            Ok(Ending::Answered(_)) => Ok(()),
            _ => turn.record(Record::Stopped { reason: text.clone() }).await,
        };
        let masked = || text.map(|text| provider.mask(&text).unwrap_or(text));
        turn.announce(HookEvent::TurnEnd, || json!({ "ending": word, "text": masked() })).await;
        ending.and_then(|ending| recorded.map(|()| ending))
    }

    async fn steps(&self, turn: &Turn<'_>, prompt: &str) -> Result<Ending> {
        let limit = self.host.limits().steps();
        for step in 1..=limit {
            turn.hear_plugins(step, prompt).await?;
            let Some(reply) = self.ask(turn).await? else { return Ok(Ending::Cancelled) };
            if reply.calls.is_empty() {
                return Ok(Ending::Answered(reply));
            }
            turn.run_calls(&reply).await?;
            if turn.cancel.is_cancelled() {
                return Ok(Ending::Cancelled);
            }
        }
        Err(Diagnostic::new(format!("the model gave no answer within the limit of {limit} steps"))
            .hint(
                "tell it to go on in this session, or raise `limits.steps` with `dsh profile set`",
            ))
    }

    /// Gives `None` if cancelled. The text of an unfinished reply is kept, but its calls never run.
    async fn ask(&self, turn: &Turn<'_>) -> Result<Option<Reply>> {
        let (clock, limits) = (Stopwatch::start(), self.host.limits());
        let mut draft = Draft::default();
        let session = turn.session.lock().await;
        let tools = session.offer.without_denied(&self.host).definitions();
        let system = turn.provider.system_message(&session.instructions);
        let request =
            Request { system, messages: history::messages(&session), tools, max_tokens: None };
        drop(session);
        let observer = |event: ModelEvent<'_>| (turn.observer)(TurnEvent::Model(event));
        let asking = self.client.ask(request, &limits, &mut draft, &observer);
        let finished = turn.cancel.run_until_cancelled(asking).await.transpose();
        let mut reply = Reply::new(draft.finish(), clock.stop());
        if !matches!(finished, Ok(Some(()))) {
            (reply.calls, reply.is_cut) = (Vec::new(), true);
        }
        let is_empty =
            reply.text.is_empty() && reply.reasoning.is_empty() && reply.calls.is_empty();
        if !(reply.is_cut && is_empty) {
            turn.record(Record::Assistant(reply.clone())).await?;
        }
        Ok(finished?.map(|()| reply))
    }
}
