//! Asks a client's user about a call, by elicitation.
//!
//! Before the 2026-07-28 revision the server sends the question as a request of its own. From then
//! on it ends the client's request with the question, and the client repeats the request with the
//! answer. The call stays here meanwhile, so a tool whose child needs approval still runs only once.
//! A replica keeps no call that has yet to begin, since the answer may well reach another replica.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dsh_host::{Call, Consent, Host, Petition, Verdict, not_approved};
use dsh_tool::{CallError, Code, Outcome};
use rmcp::model::{
    CallToolRequestParams, ClientResult, ElicitRequest, ElicitRequestParams, ElicitationAction,
    ElicitationSchema, InputRequest, InputRequiredResult, ProtocolVersion,
};
use rmcp::service::{PeerRequestOptions, RequestContext, RequestHandle};
use rmcp::{Peer, RoleServer};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

/// A client need not come back with an answer, so the calls that wait for one are bounded.
const PATIENCE: Duration = Duration::from_secs(600);
const MAX_WAITING: usize = 64;
const KEY: &str = "approval";

/// How a request ends.
pub(crate) enum Step {
    Done(Outcome),
    Asks(InputRequiredResult),
}

#[derive(Clone)]
pub(crate) struct Approvals {
    /// By the `requestState` that the client is to repeat.
    waiting: Arc<Mutex<HashMap<String, Waiting>>>,
    stopping: CancellationToken,
    is_replica: bool,
}

/// Dropping it cancels the call.
struct Running {
    name: String,
    args: Value,
    outcome: AbortOnDropHandle<Outcome>,
    questions: mpsc::Receiver<(Petition, oneshot::Sender<Verdict>)>,
}

struct Waiting {
    call: Running,
    answer: oneshot::Sender<Verdict>,
    _expiry: AbortOnDropHandle<()>,
}

/// What a repeated request carries.
pub(crate) struct Answer {
    state: String,
    is_accepted: bool,
}

impl Answer {
    pub fn of(request: &CallToolRequestParams) -> Option<Self> {
        let response = request.input_responses.as_ref().and_then(|all| all.get(KEY));
        let is_accepted = response.is_some_and(|response| response["action"] == "accept");
        Some(Self { state: request.request_state.clone()?, is_accepted })
    }
}

impl Approvals {
    pub fn new(stopping: CancellationToken, is_replica: bool) -> Self {
        Self { waiting: Arc::default(), stopping, is_replica }
    }

    /// Runs a call, or goes on with the one that `answer` is for.
    pub async fn call(
        &self,
        host: &Host,
        call: Call,
        answer: Option<Answer>,
        context: &RequestContext<RoleServer>,
    ) -> Step {
        let started = match answer {
            Some(answer) if self.is_replica && answer.state == digest(&call.name, &call.args) => {
                match answer.is_accepted {
                    true => {
                        Ok(Running::start(host.clone(), Call { consent: Consent::Given, ..call }))
                    }
                    false => Err(not_approved(&call.name)),
                }
            }
            Some(answer) => self.resume(&call, answer),
            None if shows_forms(context) => Ok(Running::start(host.clone(), call)),
            None => return Step::Done(host.call(call).await),
        };
        match started {
            Ok(call) => self.follow(call, context).await,
            Err(error) => Step::Done(Err(error)),
        }
    }

    async fn follow(&self, mut call: Running, context: &RequestContext<RoleServer>) -> Step {
        loop {
            let (request, answer) = tokio::select! {
                outcome = &mut call.outcome => {
                    return Step::Done(outcome.unwrap_or_else(|_| Err(CallError::cancelled())));
                }
                Some(question) = call.questions.recv() => question,
            };
            let version = context.protocol_version();
            if version.is_some_and(|version| version >= ProtocolVersion::V_2026_07_28) {
                let state = match self.is_replica && !request.is_nested {
                    true => Ok(digest(&call.name, &call.args)),
                    false => self.hold(call, answer),
                };
                let asking = state.map(|state| {
                    let question = (KEY.into(), InputRequest::Elicitation(form(&request)));
                    InputRequiredResult::new(Some([question].into()), Some(state))
                });
                return asking.map_or_else(|error| Step::Done(Err(error)), Step::Asks);
            }
            self.relay(&request, answer, &context.peer).await;
        }
    }

    async fn relay(
        &self,
        request: &Petition,
        mut answer: oneshot::Sender<Verdict>,
        peer: &Peer<RoleServer>,
    ) {
        tokio::select! {
            is_accepted = elicit(request, peer) => drop(answer.send(verdict(is_accepted))),
            () = answer.closed() => {}
            () = self.stopping.cancelled() => {}
        }
    }

    fn hold(&self, call: Running, answer: oneshot::Sender<Verdict>) -> Result<String, CallError> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(|error| Code::Denied.error(error.to_string()))?;
        let (state, mut waiting) = (hex::encode(random), self.waiting.lock().unwrap());
        if waiting.len() >= MAX_WAITING {
            let limit = format!("no more than {MAX_WAITING} calls may wait for approval");
            return Err(Code::LimitExceeded.error(limit));
        }
        let (this, key) = (self.clone(), state.clone());
        let _expiry = AbortOnDropHandle::new(tokio::spawn(async move {
            let _ = tokio::time::timeout(PATIENCE, this.stopping.cancelled()).await;
            this.take(&key);
        }));
        waiting.insert(state.clone(), Waiting { call, answer, _expiry });
        Ok(state)
    }

    /// An answer counts once, and only for the call that the user was shown.
    fn resume(&self, repeated: &Call, answer: Answer) -> Result<Running, CallError> {
        let is_same = |it: &Waiting| it.call.name == repeated.name && it.call.args == repeated.args;
        let waiting = self.take(&answer.state).filter(is_same).ok_or_else(|| {
            Code::Denied.error("the approval has lapsed, or was for another call; call again")
        })?;
        let _ = waiting.answer.send(verdict(answer.is_accepted));
        Ok(waiting.call)
    }

    fn take(&self, state: &str) -> Option<Waiting> {
        self.waiting.lock().unwrap().remove(state)
    }
}

impl Running {
    fn start(host: Host, mut call: Call) -> Self {
        let (asked, questions) = mpsc::channel(1);
        let (name, args) = (call.name.clone(), call.args.clone());
        call.approver = Some(Arc::new(move |request| {
            let (asked, (answer, verdict)) = (asked.clone(), oneshot::channel());
            Box::pin(async move {
                let _ = asked.send((request, answer)).await;
                verdict.await.unwrap_or(Verdict::Deny)
            })
        }));
        let outcome = AbortOnDropHandle::new(tokio::spawn(async move { host.call(call).await }));
        Self { name, args, outcome, questions }
    }
}

/// Ties an answer to the call that the user was shown. It needs no secret: a client that made one
/// up would gain no more than by accepting the form itself.
fn digest(name: &str, args: &Value) -> String {
    let mut call = json!([name, args]);
    call.sort_all_objects();
    hex::encode(Sha256::digest(call.to_string()))
}

/// A client that names no mode of elicitation has forms.
fn shows_forms(context: &RequestContext<RoleServer>) -> bool {
    let modes = context.client_capabilities().and_then(|client| client.elicitation);
    modes.is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
}

/// It has no fields: accepting it is the approval.
fn form(request: &Petition) -> ElicitRequest {
    let Petition { tool, plugin, .. } = request;
    ElicitRequest::new(ElicitRequestParams::FormElicitationParams {
        meta: None,
        message: format!("Run {tool}, of {plugin}?\n{}", request.shown_arguments()),
        requested_schema: ElicitationSchema::new(BTreeMap::new()),
    })
}

fn verdict(is_accepted: bool) -> Verdict {
    if is_accepted { Verdict::Once } else { Verdict::Deny }
}

async fn elicit(request: &Petition, peer: &Peer<RoleServer>) -> bool {
    let options = PeerRequestOptions::no_options();
    let Ok(sent) = peer.send_cancellable_request(form(request).into(), options).await else {
        return false;
    };
    let mut open = OpenForm(None);
    let response = (&mut open.0.insert(sent).rx).await;
    open.0 = None;
    matches!(response, Ok(Ok(ClientResult::ElicitResult(it))) if it.action == ElicitationAction::Accept)
}

/// Has the client take down a form that nobody waits for any more.
struct OpenForm(Option<RequestHandle<RoleServer>>);

impl Drop for OpenForm {
    fn drop(&mut self) {
        if let Some(request) = self.0.take() {
            tokio::spawn(request.cancel(None));
        }
    }
}
