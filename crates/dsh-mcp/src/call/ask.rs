//! Something that a running call wants of its client's user.

use dsh_host::{Petition, Question};
use rmcp::model::JsonObject;
use tokio::sync::oneshot;

/// The fields of a form that has been accepted.
pub(super) type Filled = Option<JsonObject>;

pub(super) struct Ask {
    pub subject: Subject,
    /// Dropping it declines.
    pub answer: oneshot::Sender<Filled>,
}

pub(super) enum Subject {
    Approval(Petition),
    Question(Question),
}

impl Subject {
    pub const APPROVAL: &str = "approval";

    /// What a repeated request has its response under.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Approval(_) => Self::APPROVAL,
            Self::Question(_) => "question",
        }
    }
}
