//! `model.complete` and `session.read`, for a host's plugins.

use std::num::NonZeroU32;
use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_host::{Facilities, Order};
use dsh_model::{Choice, Client, Draft, Message, Provider, Request};
use dsh_os::off_thread;
use dsh_tool::json::too_large;
use dsh_tool::{CallError, Code, RawJson};
use futures_util::future::BoxFuture;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::session::SessionStore;

/// `choice` is what the command says of the model, ahead of the profile.
pub fn facilities(choice: Choice) -> Option<Arc<dyn Facilities>> {
    Some(Arc::new(ForPlugins { choice }))
}

struct ForPlugins {
    choice: Choice,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Completing {
    messages: Vec<Said>,
    max_tokens: Option<NonZeroU32>,
}

#[derive(Deserialize)]
#[serde(tag = "role", content = "content", rename_all = "lowercase", deny_unknown_fields)]
enum Said {
    System(String),
    User(String),
    Assistant(String),
}

#[derive(Deserialize)]
struct Reading {
    session: String,
}

impl Facilities for ForPlugins {
    fn complete(&self, order: Order) -> BoxFuture<'_, Result<RawJson, CallError>> {
        let (Order { home, profile, limits, params, .. }, choice) = (order, self.choice.clone());
        Box::pin(async move {
            // Read anew each time, so that an edit to the profile needs no restart.
            let prepare = move || {
                let request = request_of(read(&params)?)?;
                let model = home.read_profile(&profile).map_err(failed)?.model;
                let client = Provider::choose(&home, &choice, &model).and_then(Client::new);
                Ok::<_, CallError>((request, client.map_err(failed)?))
            };
            let ((request, client), mut draft) = (off_thread(prepare).await?, Draft::default());
            client
                .ask(request, &limits, &mut draft, &|_| {})
                .await
                .map_err(|it| failed(it.cause))?;
            let reply = draft.finish();
            let text = client.provider().masked(reply.text);
            Ok(RawJson::from(&json!({ "text": text, "usage": reply.usage })))
        })
    }

    fn read_session(&self, order: Order) -> BoxFuture<'_, Result<RawJson, CallError>> {
        Box::pin(async move {
            let Order { home, profile, limits, session: current, params } = order;
            let Reading { session } = off_thread(move || read(&params)).await?;
            let store = SessionStore::open(&home).await.map_err(failed)?;
            // A permission is given in one profile, and says nothing of another's sessions. The
            // current one may have yet to be stored.
            let stored = store.look_up(&session).await.map_err(failed)?;
            let is_own = stored.is_some_and(|summary| summary.profile == profile.as_str());
            if !is_own && current.as_deref() != Some(&session) {
                let cause = format!("profile {profile} has no session `{session:.100}`");
                return Err(Code::InvalidArgs.error(cause));
            }
            let limit = limits.result_bytes();
            let records = store.export(&session, limit).await.map_err(failed)?;
            let records = records.ok_or_else(|| too_large("a session's records", limit))?;
            off_thread(|| RawJson::parse(records, "the records", Code::ToolFailed)).await
        })
    }
}

fn read<T: DeserializeOwned>(params: &[u8]) -> Result<T, CallError> {
    serde_json::from_slice(params)
        .map_err(|error| Code::InvalidArgs.error(format!("{:.500}", error.to_string())))
}

/// The profile's own system message is for conversations, so it is left out.
fn request_of(Completing { messages: said, max_tokens }: Completing) -> Result<Request, CallError> {
    let (mut system, mut messages) = (Vec::new(), Vec::new());
    for message in said {
        match message {
            Said::System(text) => system.push(text),
            Said::User(text) => messages.push(Message::user(text)),
            Said::Assistant(text) => {
                let (reasoning, native, calls) = Default::default();
                messages.push(Message::Assistant { text, reasoning, native, calls })
            }
        }
    }
    if messages.is_empty() {
        return Err(Code::InvalidArgs.error("`messages` has nothing for the model to answer"));
    }
    Ok(Request { system: system.join("\n\n"), messages, tools: Vec::new(), max_tokens })
}

fn failed(cause: Diagnostic) -> CallError {
    Code::ToolFailed.error(cause.message_and_hint())
}
