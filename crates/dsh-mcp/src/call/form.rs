//! Asks a client's user about a call, by elicitation.
//!
//! Before the 2026-07-28 revision the server sends the question as a request of its own. From then
//! on it ends the client's request with the question, and the client repeats the request with the
//! answer.

use std::collections::BTreeMap;

use dsh_host::Petition;
use rmcp::model::{
    ClientResult, ElicitRequest, ElicitRequestParams, ElicitationAction, ElicitationSchema,
    InputRequest, InputRequiredResult, InputResponses,
};
use rmcp::service::{PeerRequestOptions, RequestHandle};
use rmcp::{Peer, RoleServer};

const KEY: &str = "approval";

/// The result that ends a request with a question. The client is to repeat `state`.
pub(super) fn input_required(petition: &Petition, state: String) -> InputRequiredResult {
    let question = (KEY.into(), InputRequest::Elicitation(form(petition)));
    InputRequiredResult::new(Some([question].into()), Some(state))
}

/// Whether the repeated request accepts that question.
pub(super) fn is_accepted(responses: Option<&InputResponses>) -> bool {
    responses.and_then(|all| all.get(KEY)).is_some_and(|response| response["action"] == "accept")
}

/// It has no fields: accepting it is the approval.
fn form(petition: &Petition) -> ElicitRequest {
    let Petition { tool, plugin, arguments, .. } = petition;
    ElicitRequest::new(ElicitRequestParams::FormElicitationParams {
        meta: None,
        message: format!("Run {tool}, of {plugin}?\n{arguments}"),
        requested_schema: ElicitationSchema::new(BTreeMap::new()),
    })
}

/// Returns whether the user has accepted.
pub(super) async fn elicit(petition: &Petition, peer: &Peer<RoleServer>) -> bool {
    let options = PeerRequestOptions::no_options();
    let Ok(sent) = peer.send_cancellable_request(form(petition).into(), options).await else {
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
