//! What a guard answers.

use serde::Serialize;
use serde_json::value::RawValue;

/// What becomes of a call that is about to run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It is `DENIED`, for this reason.
    Deny(String),
    /// A person must approve it, and is shown this reason.
    Ask(String),
    /// This hook has no objection. Other hooks and the policy still have their say.
    #[serde(untagged)]
    Pass,
}

/// What becomes of a call's outcome.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Revision {
    /// Another value, and so another text. It comes from
    /// [`Success::replace_value`](super::Success::replace_value), since a failure has none.
    Value(Replacement),
    /// What a model reads in place of the value, or a failure's new message.
    Text(String),
    /// The caller gets only this reason.
    Block(String),
    /// It stays as it is.
    #[serde(untagged)]
    Keep,
}

/// The new value of a call that has succeeded.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Replacement(pub(super) Box<RawValue>);
