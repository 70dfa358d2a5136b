//! Asks a client's user, about a call or for a plugin, by elicitation.
//!
//! Before the 2026-07-28 revision the server sends the question as a request of its own. From then
//! on it ends the client's request with the question, and the client repeats the request with the
//! answer.

use dsh_host::{Petition, Question};
use rmcp::model::{
    ClientResult, ElicitRequest, ElicitRequestParams, ElicitResult, ElicitationAction,
    InputRequest, InputRequiredResult, InputResponses, JsonObject,
};
use rmcp::service::{PeerRequestOptions, RequestHandle};
use rmcp::{Peer, RoleServer};
use serde_json::Value;

use super::ask::{Filled, Subject};
use super::fields;

/// The result that ends a request with a question. It has yet to get the state that the client repeats.
pub(super) fn input_required(subject: &Subject) -> InputRequiredResult {
    let question = (subject.key().into(), InputRequest::Elicitation(form(subject)));
    InputRequiredResult::new(Some([question].into()), None)
}

/// How the repeated request answers that question.
pub(super) fn response(responses: Option<InputResponses>, key: &str) -> Filled {
    filled(serde_json::from_value(responses?.remove(key)?).ok()?)
}

pub(super) async fn elicit(subject: &Subject, peer: &Peer<RoleServer>) -> Filled {
    let options = PeerRequestOptions::no_options();
    let sent = peer.send_cancellable_request(form(subject).into(), options).await.ok()?;
    let mut open = OpenForm(None);
    let response = (&mut open.0.insert(sent).rx).await;
    open.0 = None;
    match response {
        Ok(Ok(ClientResult::ElicitResult(result))) => filled(result),
        _ => None,
    }
}

fn form(subject: &Subject) -> ElicitRequest {
    let (message, requested_schema) = match subject {
        // It has no fields: accepting it is the approval. The arguments come last, as they may be long.
        Subject::Approval(Petition { tool, plugin, arguments, reasons, .. }) => {
            let reasons = String::from_iter(reasons.iter().map(|reason| format!("{reason}\n")));
            (format!("Run {tool}, of {plugin}?\n{reasons}{arguments}"), fields::none())
        }
        Subject::Question(Question { plugin, form, .. }) => {
            (format!("{plugin} asks: {}", form.message), fields::of(form))
        }
    };
    let form = ElicitRequestParams::FormElicitationParams { meta: None, message, requested_schema };
    ElicitRequest::new(form)
}

fn filled(result: ElicitResult) -> Filled {
    match (result.action, result.content) {
        (ElicitationAction::Accept, Some(Value::Object(fields))) => Some(fields),
        (ElicitationAction::Accept, _) => Some(JsonObject::new()),
        _ => None,
    }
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
