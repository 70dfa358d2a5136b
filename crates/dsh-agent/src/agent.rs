//! One turn: ask the model, run its calls, and ask again until it answers.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{Approver, Caller, FrontEnd, Host};
use dsh_tool::Attachment;
use parking_lot::Mutex;
use serde_json::json;
use tokio_util::sync::CancellationToken;

use crate::model::{Client, Draft};
use crate::session::Stopwatch;
use crate::{Event, Image, Observer, Provider, Record, Reply, Session};

pub struct Agent {
    host: Host,
    client: Client,
    front_end: FrontEnd,
    /// Who is asked about a call that needs approval.
    pub approver: Option<Approver>,
}

pub struct Prompt {
    pub text: String,
    pub images: Vec<Image>,
}

pub enum Ending {
    Answered(Reply),
    Cancelled,
}

pub(crate) struct Turn<'a> {
    pub host: &'a Host,
    pub provider: &'a Provider,
    pub caller: Caller,
    pub approver: &'a Option<Approver>,
    /// Shared by calls that run side by side, and never held across a wait.
    pub session: Mutex<&'a mut Session>,
    pub cancel: &'a CancellationToken,
    pub observer: &'a Observer,
}

impl Agent {
    pub fn new(host: Host, provider: Provider, front_end: FrontEnd) -> Result<Self> {
        Ok(Self { host, client: Client::new(provider)?, front_end, approver: None })
    }

    /// Whatever way a turn ends, all that happened in it is stored and the session can go on.
    pub async fn turn(
        &self,
        session: &mut Session,
        prompt: Prompt,
        cancel: &CancellationToken,
        observer: &Observer,
    ) -> Result<Ending> {
        let _exclusive = session.take_turn()?;
        let (host, provider) = (&self.host, &self.client.provider);
        let turn = Turn {
            host,
            provider,
            caller: Caller {
                session: Some(session.summary.id.as_str().into()),
                ..self.front_end.into()
            },
            approver: &self.approver,
            session: Mutex::new(session),
            cancel,
            observer,
        };
        turn.record_prompt(prompt).await?;
        turn.record_model()?;
        let ending = self.steps(&turn).await;
        let reason = match &ending {
            Ok(Ending::Answered(_)) => return ending,
            Ok(Ending::Cancelled) => None,
            Err(Diagnostic { message, hint: Some(hint), .. }) => Some(format!("{message}; {hint}")),
            Err(error) => Some(error.message.clone()),
        };
        let recorded = turn.record(Record::Stopped { reason });
        ending.and_then(|ending| recorded.map(|()| ending))
    }

    async fn steps(&self, turn: &Turn<'_>) -> Result<Ending> {
        let limit = self.host.limits().steps();
        for _ in 0..limit {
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
            .hint("tell it to go on in the same session, or raise `limits.steps` in the profile"))
    }

    /// Gives `None` if cancelled. The text of an unfinished reply is kept, but its calls never run.
    async fn ask(&self, turn: &Turn<'_>) -> Result<Option<Reply>> {
        let (clock, limits) = (Stopwatch::start(), self.host.limits());
        let mut draft = Draft::default();
        let offer = turn.session.lock().offer.without_denied(&self.host);
        let body = |dialect| self.client.provider.body(&turn.session.lock(), &offer, dialect);
        let asking = self.client.ask(body, &limits, &mut draft, turn.observer);
        let finished = turn.cancel.run_until_cancelled(asking).await.transpose();
        let mut reply = draft.into_reply(clock.stop());
        if !matches!(finished, Ok(Some(()))) {
            (reply.calls, reply.is_cut) = (Vec::new(), true);
        }
        let is_empty =
            reply.text.is_empty() && reply.reasoning.is_empty() && reply.calls.is_empty();
        if !(reply.is_cut && is_empty) {
            turn.record(Record::Assistant(reply.clone()))?;
        }
        Ok(finished?.map(|()| reply))
    }
}

impl Turn<'_> {
    pub fn record(&self, record: Record) -> Result<()> {
        let masked = self.provider.mask(&json!(record).to_string());
        let record = masked.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or(record);
        self.session.lock().append(record.clone())?;
        (self.observer)(Event::Recorded(&record));
        Ok(())
    }

    /// Makes a file that tools can read, and that the session has a copy of.
    pub async fn attach(&self, media_type: &str, bytes: Vec<u8>) -> Result<Attachment> {
        let file = self.host.attach(media_type, bytes).await;
        let file =
            file.map_err(|error| Diagnostic::new(format!("cannot store a file: {error}")))?;
        self.session.lock().keep(&file)?;
        Ok(file)
    }

    async fn record_prompt(&self, Prompt { text, images: given }: Prompt) -> Result<()> {
        let mut images = Vec::new();
        for image in given {
            images.push(self.attach(image.media_type, image.bytes).await?);
        }
        self.record(Record::User { text, images })
    }

    fn record_model(&self) -> Result<()> {
        let model = self.provider.choice();
        let is_same = self.session.lock().model.as_ref() == Some(&model);
        if is_same { Ok(()) } else { self.record(Record::Model(model)) }
    }
}
