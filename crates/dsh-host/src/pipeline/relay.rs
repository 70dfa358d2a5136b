//! Carries a client's requests to a bridged server, and the server's to the client.

use std::sync::Arc;
use std::time::Duration;

use dsh_manifest::Kind;
use dsh_os::off_thread_if;
use dsh_tool::json::{Census, SMALL};
use dsh_tool::{CallError, Code, Output, RawJson};
use dsh_wire::Method;
use serde_json::{Value, json};
use tokio::sync::{Mutex, Notify, oneshot, watch};
use tokio::time::sleep;

use super::call::Requester;
use super::clock::Clock;
use super::handlers::Manner;
use super::offers::{command_named, resource_at};
use super::parts::Pipeline;
use crate::caller::{Caller, Lineage, OnProgress, Relay};
use crate::lifetime::closing;
use crate::payload::{Answered, Held};

/// Between tries at a subscription that has been lost. The pause doubles.
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LAST_PAUSE: Duration = Duration::from_secs(30);

/// What one worker has yet to hear of the client that the host serves alone.
pub(super) type ClientNews = Mutex<watch::Receiver<Option<Arc<dyn Relay>>>>;

/// Something of an MCP server's.
#[derive(Clone, Copy)]
pub enum Relayed<'a> {
    Command(&'a str),
    /// By a URI, or by its template.
    Resource(&'a str),
}

impl Pipeline {
    pub async fn relay(
        &self,
        target: Relayed<'_>,
        request: &RawJson,
        lineage: &Lineage,
        on_progress: Option<OnProgress>,
    ) -> Result<Answered, CallError> {
        let manner = Manner { on_progress, is_standing: false };
        let answer = match target {
            Relayed::Command(name) => {
                self.run_handler_in(|all| command_named(all, name), request, lineage, &manner).await
            }
            Relayed::Resource(uri) => {
                self.run_handler_in(|all| resource_at(all, uri), request, lineage, &manner).await
            }
        }?;
        let read = || RawJson::parse(answer.value, "its server's reply", Code::InvalidToolOutput);
        let value = off_thread_if(answer.charge.bytes() > SMALL, read).await?;
        let held = Held { result: answer.charge, ..Held::default() };
        Ok(Answered { outcome: Ok(Output { value, content: Vec::new() }), held })
    }

    /// `begun` hears how the first try has gone. If that has failed, there is no other.
    pub async fn keep_subscribed(
        &self,
        uri: &str,
        caller: Caller,
        begun: oneshot::Sender<Result<(), CallError>>,
    ) {
        let (lineage, mut begun, mut pause) =
            (Lineage::new(caller, None), Some(begun), FIRST_PAUSE);
        while !self.closed.is_cancelled() {
            let is_again = begun.is_none();
            let agreed = || {
                pause = FIRST_PAUSE;
                if let Some(begun) = begun.take() {
                    let _ = begun.send(Ok(()));
                }
            };
            let ending = self.subscribe(uri, &lineage, is_again, agreed).await;
            if let Some(begun) = begun.take() {
                let _ = begun.send(Err(ending));
                return;
            }
            sleep(pause).await;
            pause = LAST_PAUSE.min(2 * pause);
        }
    }

    /// It is a call that never answers, and that reports progress once its server has agreed.
    async fn subscribe(
        &self,
        uri: &str,
        lineage: &Lineage,
        is_again: bool,
        agreed: impl FnOnce(),
    ) -> CallError {
        let (request, report) =
            (json!({ "watch": uri, "again": is_again }), Arc::new(Notify::new()));
        let (request, reported) = (RawJson::from(&request), report.clone());
        let manner =
            Manner { on_progress: Some(Arc::new(move |_| report.notify_one())), is_standing: true };
        let clock = Clock::start(None, &self.limits.borrow(), None);
        let agreeing = async {
            tokio::select! {
                () = reported.notified() => agreed(),
                timeout = clock.runs_out(uri) => return timeout,
            }
            std::future::pending().await
        };
        tokio::select! {
            timeout = agreeing => timeout,
            ended = self.run_handler_in(|all| resource_at(all, uri), &request, lineage, &manner) => {
                ended.err().unwrap_or_else(CallError::cancelled)
            }
        }
    }

    pub(super) fn client_news(&self) -> ClientNews {
        let mut news = self.resident.subscribe();
        news.mark_changed();
        Mutex::new(news)
    }

    /// Answers one of the requests that only a bridge may make.
    pub(super) async fn reach_client(
        &self,
        Requester { link, recipe, parent }: &Requester,
        method: Method,
        params: Vec<u8>,
        news: &ClientNews,
    ) -> Result<RawJson, CallError> {
        if recipe.manifest.runtime.kind() != Kind::Mcp {
            return Err(Code::Denied.error("only an MCP server can reach a client"));
        }
        if method == Method::AwaitClient {
            let mut news = news.lock().await;
            news.changed().await.map_err(|_| closing())?;
            return Ok(RawJson::of(&news.borrow_and_update().as_ref().map(|it| it.introduce())));
        }
        let client = match parent {
            Some(parent) => parent.caller.relay.clone(),
            None => self.resident.borrow().clone(),
        };
        let client = client.ok_or_else(|| Code::Denied.error("there is no client to reach"))?;
        let _trees = link.calls.try_take(Census::of(&params).tree_bytes)?;
        let malformed = |error: serde_json::Error| Code::InvalidArgs.error(error.to_string());
        if method == Method::TellClient {
            let told = link.redact(&String::from_utf8_lossy(&params));
            client.tell(serde_json::from_str(&told).map_err(malformed)?);
            return Ok(RawJson::of(&Value::Null));
        }
        let requests = off_thread_if(params.len() > SMALL, move || serde_json::from_slice(&params));
        let asking = client.ask(requests.await.map_err(malformed)?);
        let _pause = parent.as_ref().and_then(|it| it.pauses.as_ref()).map(|it| it.begin());
        Ok(RawJson::of(&self.closed.run_until_cancelled(asking).await.ok_or_else(closing)??))
    }
}
