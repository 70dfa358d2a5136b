//! Hooks on conversations.

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;

use crate::execute::async_body;
use crate::{Call, FrontEnd, Handler, kind};

/// A request that is about to go to a model.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The session's id.
    pub session: String,
    /// Counts from 1 in each turn.
    pub step: u64,
    /// What the user has said in this turn.
    pub prompt: String,
}

/// A session that has begun.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SessionStart {
    /// Its id.
    pub session: String,
    /// Where it began.
    pub front_end: FrontEnd,
    /// How many events were dropped before this one, because the plugin had fallen behind.
    pub lost: u64,
}

/// A record that has been added to a session.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct SessionRecord {
    /// The session's id.
    pub session: String,
    /// Its JSON, as [`Call::read_session`] gives it.
    pub record: Box<RawValue>,
    /// How many events were dropped before this one, because the plugin had fallen behind.
    pub lost: u64,
}

/// A turn that has ended.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct TurnEnd {
    /// The session's id.
    pub session: String,
    /// How it ended.
    pub ending: Ending,
    /// What the model said last, if anything.
    pub text: Option<String>,
    /// How many events were dropped before this one, because the plugin had fallen behind.
    pub lost: u64,
}

/// How a turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// The model has answered.
    Answered,
    /// The user has stopped it.
    Cancelled,
    /// In any other way.
    #[serde(other)]
    Failed,
}

/// Runs before each request to a model. Any text that it gives is recorded in the session, and sent
/// to the model as context.
pub fn before_step<F, Fut>(function: F) -> Handler<kind::SessionHook>
where
    F: FnOnce(Step, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<Option<String>>> + Send + 'static,
{
    let answer = move |step, call| async move {
        Ok(function(step, call).await?.map(|context| json!({ "context": context })))
    };
    Handler::hook("step.before", async_body(answer))
}

/// A listener that is told of each new session.
pub fn on_session_start<F, Fut>(function: F) -> Handler<kind::SessionHook>
where
    F: FnOnce(SessionStart, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<()>> + Send + 'static,
{
    Handler::hook("session.start", async_body(function))
}

/// A listener that is told of each record that a session gets.
pub fn on_session_record<F, Fut>(function: F) -> Handler<kind::SessionHook>
where
    F: FnOnce(SessionRecord, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<()>> + Send + 'static,
{
    Handler::hook("session.record", async_body(function))
}

/// A listener that is told of the end of each turn.
pub fn on_turn_end<F, Fut>(function: F) -> Handler<kind::SessionHook>
where
    F: FnOnce(TurnEnd, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<()>> + Send + 'static,
{
    Handler::hook("turn.end", async_body(function))
}
