//! One turn: ask the model, run its calls, and ask again until it answers.

use std::sync::Arc;
use std::sync::atomic::AtomicU8;

use dsh_diagnostic::{Diagnostic, Result, Trouble};
use dsh_host::{Caller, FrontEnd, Host, Person};
use dsh_model::{AskError, Client, Fault, Provider};
use dsh_tool::HookEvent;
use serde_json::json;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use crate::event::TurnObserver;
use crate::session::{Record, Reply, Session, Stopped};
use crate::turn::{Prompt, Turn};

pub struct Agent {
    host: Host,
    client: Client,
    front_end: FrontEnd,
    /// Who is asked about a call that needs approval, and by plugins.
    pub person: Option<Arc<dyn Person>>,
}

pub enum Ending {
    Answered(Box<Reply>),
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
        session.restore_files().await;
        let (provider, is_new) = (self.client.provider(), !session.is_stored());
        let turn = self.begin(session, cancel, observer);
        if is_new {
            turn.announce(HookEvent::SessionStart, || json!({ "frontEnd": self.front_end })).await;
        }
        let said = provider.masked(prompt.text.clone());
        turn.record_prompt(prompt).await?;
        turn.record_model().await?;
        let ending = self.steps(&turn, &said).await;
        let is_refused = ending.as_ref().is_err_and(|error| error.fault == Fault::Request);
        let ending = ending.map_err(Diagnostic::from);
        let (word, text) = match &ending {
            Ok(Ending::Answered(reply)) => ("answered", Some(reply.text.clone())),
            Ok(Ending::Cancelled) => ("cancelled", None),
            Err(error) => ("failed", Some(error.message_and_hint())),
        };
        let recorded = match &ending {
            Ok(Ending::Answered(_)) => Ok(()),
            _ => {
                let cause = ending.as_ref().err();
                let (code, hint) =
                    (cause.and_then(|it| it.code), cause.and_then(|it| it.hint.clone()));
                turn.record(Record::Stopped(Stopped {
                    reason: text.clone(),
                    is_refused,
                    code,
                    hint,
                }))
                .await
            }
        };
        let masked = || text.map(|text| provider.masked(text));
        turn.announce(HookEvent::TurnEnd, || json!({ "ending": word, "text": masked() })).await;
        ending.and_then(|ending| recorded.map(|()| ending))
    }

    /// Has a summary stand for the conversation so far, with an eye to the user's `focus`. Gives
    /// `None` if cancelled.
    pub async fn compact(
        &self,
        session: &mut Session,
        focus: &str,
        cancel: &CancellationToken,
        observer: &TurnObserver,
    ) -> Result<Option<()>> {
        // One that is not stored has no entries, and must get no folder.
        let _exclusive = if session.is_stored() { Some(session.take_turn().await?) } else { None };
        let focus = self.client.provider().masked(focus.into());
        self.begin(session, cancel, observer).compact(&focus).await
    }

    fn begin<'a>(
        &'a self,
        session: &'a mut Session,
        cancel: &'a CancellationToken,
        observer: &'a TurnObserver,
    ) -> Turn<'a> {
        let id = Some(session.summary.id.as_str().into());
        Turn {
            host: &self.host,
            client: &self.client,
            caller: Caller { session: id, ..self.front_end.into() },
            person: &self.person,
            session: Mutex::new(session),
            cancel,
            observer,
            failed_summaries: AtomicU8::new(0),
        }
    }

    async fn steps(&self, turn: &Turn<'_>, prompt: &str) -> Result<Ending, AskError> {
        let limit = self.host.limits().steps();
        for step in 1..=limit {
            turn.hear_plugins(step, prompt).await?;
            let Some(reply) = turn.ask().await? else { return Ok(Ending::Cancelled) };
            if reply.calls.is_empty() {
                return Ok(Ending::Answered(Box::new(reply)));
            }
            turn.run_calls(&reply).await?;
            if turn.cancel.is_cancelled() {
                return Ok(Ending::Cancelled);
            }
        }
        let cause = format!("the model gave no answer within the limit of {limit} steps");
        let hint =
            "tell it to go on in this session, or raise `limits.steps` with `dsh profile set`";
        Err(Diagnostic::new(cause).hint(hint).code(Trouble::TooManySteps).into())
    }
}
