//! Sends a request, and sends it again after a passing failure or in the form that its server wants.

use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Result;
use dsh_os::off_thread;
use dsh_profile::{Api, Limits};
use parking_lot::Mutex;
use tokio::time::{sleep, timeout_at};

use crate::context::ContextSize;
use crate::dialect::Dialect;
use crate::outgoing::Outgoing;
use crate::provider::Provider;
use crate::refusal::{AskError, Failure, Fault};
use crate::server::{Server, format_of};
use crate::stream::Reading;
use crate::{Draft, Listed, ModelEvent, ModelObserver, Native, Request, tokens};

const RETRIES: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(500);
/// A server that asks for a longer pause than this is reported instead.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

pub struct Client {
    server: Server,
    /// Starts as the provider's, and follows what the server turns out to take.
    dialect: Mutex<Dialect>,
    context: ContextSize,
}

impl Client {
    pub fn new(provider: Provider) -> Result<Self> {
        let (dialect, context) = (Mutex::new(provider.dialect), ContextSize::default());
        Ok(Self { server: Server::new(provider)?, dialect, context })
    }

    pub fn provider(&self) -> &Provider {
        &self.server.provider
    }

    /// The format that it speaks now, which the server may have changed.
    pub fn api(&self) -> Api {
        self.dialect.lock().api
    }

    /// Whether earlier replies' reasoning is sent as text, and so takes room.
    pub fn sends_reasoning(&self) -> bool {
        let Dialect { api, reasoning, .. } = *self.dialect.lock();
        api == Api::Chat && reasoning
    }

    pub async fn models(&self) -> Result<Vec<Listed>> {
        self.server.models().await
    }

    /// The size of the model's context, if that is known and a request of `tokens` may come near it.
    pub async fn context_tokens(&self, tokens: u64) -> Option<u64> {
        self.context.get(&self.server, tokens).await
    }

    /// Whatever has come is in `draft`, even if this fails or is dropped.
    pub async fn ask(
        &self,
        request: Request,
        limits: &Limits,
        draft: &mut Draft,
        observer: &ModelObserver<'_>,
    ) -> Result<(), AskError> {
        let (request, mut dialect, mut retries) = (Arc::new(request), *self.dialect.lock(), 0);
        loop {
            observer(ModelEvent::Asking);
            let Err(failure) = self.attempt(&request, dialect, limits, draft, observer).await
            else {
                // Only now is it sure that the change was the cure.
                *self.dialect.lock() = Dialect { natives: true, ..dialect };
                return Ok(());
            };
            match failure {
                // Once text has been shown, starting over would show it twice.
                failure if !draft.reply.text.is_empty() => {
                    return Err(AskError::from(failure).cause.into());
                }
                Failure::Dialect(cause, taken) if taken != dialect => {
                    if let Some(change) = taken.news_since(dialect) {
                        let cause = &cause.context(change).message;
                        observer(ModelEvent::Retrying { cause, wait: Duration::ZERO });
                    }
                    dialect = taken;
                }
                Failure::Passing(cause, asked) if retries < RETRIES => {
                    let wait = asked.unwrap_or_else(|| {
                        FIRST_PAUSE.mul_f64(f64::from(1 << retries) * (1.0 + fastrand::f64() / 4.0))
                    });
                    if wait > LONGEST_PAUSE {
                        let hint = format!("it asks for a pause of {} s", wait.as_secs());
                        return Err(cause.hint(hint).into());
                    }
                    observer(ModelEvent::Retrying { cause: &cause.message, wait });
                    sleep(wait).await;
                    retries += 1;
                }
                failure => {
                    let error = AskError::from(failure);
                    if let Fault::Length(Some(limit)) = error.fault {
                        self.context.note_refusal(limit);
                    }
                    return Err(error);
                }
            }
            *draft = Draft::default();
        }
    }

    async fn attempt(
        &self,
        request: &Arc<Request>,
        dialect: Dialect,
        limits: &Limits,
        draft: &mut Draft,
        observer: &ModelObserver<'_>,
    ) -> Result<(), Failure> {
        let (provider, format) = (self.provider(), format_of(dialect.api));
        let model = provider.identity(dialect.api);
        let (request, settings, own) = (request.clone(), provider.settings.clone(), model.clone());
        // A hosted provider refuses a prompt that is too long, and never cuts it.
        let may_cut = provider.vendor.is_none();
        let write = move || {
            let (outgoing, images) =
                Outgoing::new(&request, &settings, &own, dialect, format.image_limits());
            (format.body(outgoing), images, may_cut.then(|| tokens::at_least(&request)))
        };
        let (body, images, fewest_tokens) = off_thread(write).await;
        observer(ModelEvent::Sending { api: dialect.api, body: &body });
        let (reading, mut reader) = (Reading::begin(provider, limits), format.reader());
        let sent = timeout_at(reading.deadline, self.server.post(dialect.api, body)).await;
        let response = sent.map_err(|_| reading.silent())??;
        if let Some(refusal) = reading.read(response, &mut *reader, draft, observer).await? {
            return Err(refusal.judge(provider, dialect, images.sent_bytes > 0));
        }
        let (parts, is_first) = (reader.native(), !dialect.natives);
        if parts.is_some() || is_first {
            draft.reply.native =
                Some(Native { model, parts: parts.unwrap_or_default().into(), is_first });
        }
        let read = draft.reply.usage.map(|usage| usage.input);
        draft.cut_to =
            read.filter(|read| fewest_tokens.is_some_and(|it| self.context.notice_cut(*read, it)));
        draft.unseen = images.unseen;
        Ok(())
    }
}
