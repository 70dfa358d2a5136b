//! Something that a running call wants of its client.

use dsh_host::{Petition, Question};
use rmcp::model::{InputResponses, JsonObject};
use serde_json::json;
use tokio::sync::oneshot;

use super::form;

pub(super) struct Ask {
    pub subject: Subject,
    /// Takes `{result}` or `{error}` under the key of each request. Dropping it declines.
    pub answer: oneshot::Sender<JsonObject>,
}

pub(super) enum Subject {
    Approval(Petition),
    Question(Question),
    /// A bridged server's own requests, by its keys.
    Relayed(JsonObject),
}

impl Subject {
    pub const APPROVAL: &str = "approval";
    pub const QUESTION: &str = "question";

    /// Each `{method, params}`, under the key that its answer is to have.
    pub fn requests(&self) -> JsonObject {
        let (key, request) = match self {
            Self::Approval(petition) => (Self::APPROVAL, form::for_approval(petition)),
            Self::Question(question) => (Self::QUESTION, form::for_question(question)),
            Self::Relayed(requests) => return requests.clone(),
        };
        JsonObject::from_iter([(key.into(), request)])
    }
}

/// What a repeated request brings, in the form of answers.
pub(super) fn answers(responses: Option<InputResponses>) -> JsonObject {
    let responses = responses.into_iter().flatten();
    responses.map(|(key, result)| (key, json!({ "result": result }))).collect()
}
