//! What goes into a call and what comes out, each with what it counts for in the budget.

use dsh_tool::{CallError, Outcome, OutcomeJson, RawJson};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::budget::Charge;

/// Text that should be JSON. Only the pipeline reads it, on another thread if it is large.
#[derive(Default)]
pub struct Arguments {
    pub text: Vec<u8>,
    /// Its sender's, until the pipeline has counted it against the plugin that it is for.
    pub charge: Charge,
}

/// An outcome, which counts until it has been delivered. It serializes as [`OutcomeJson`].
pub struct Answered {
    pub outcome: Outcome,
    pub held: Held,
}

/// What a call counts for.
#[derive(Default)]
pub struct Held {
    /// The call itself, with its arguments while it runs, and its error afterwards.
    pub(crate) call: Charge,
    pub(crate) result: Charge,
    /// What guards have put in its place.
    pub(crate) amendments: Vec<Charge>,
}

impl From<Vec<u8>> for Arguments {
    fn from(text: Vec<u8>) -> Self {
        Self { text, charge: Charge::default() }
    }
}

impl From<RawJson> for Arguments {
    fn from(json: RawJson) -> Self {
        json.into_bytes().into()
    }
}

impl From<Value> for Arguments {
    fn from(tree: Value) -> Self {
        tree.to_string().into_bytes().into()
    }
}

impl Answered {
    /// About how large the outcome is.
    pub fn bytes(&self) -> usize {
        let Held { call, result, amendments } = &self.held;
        call.bytes() + result.bytes() + amendments.iter().map(Charge::bytes).sum::<usize>()
    }
}

/// For the host's own short refusals.
impl From<CallError> for Answered {
    fn from(error: CallError) -> Self {
        Self { outcome: Err(error), held: Held::default() }
    }
}

impl Serialize for Answered {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        OutcomeJson(&self.outcome).serialize(serializer)
    }
}
