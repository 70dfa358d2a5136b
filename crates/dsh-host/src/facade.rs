//! What clients may be shown in place of a profile's tools: a few that stand for all the rest.

use std::sync::Arc;

use dsh_tool::Definition;
use futures_util::future::BoxFuture;

use crate::payload::Answered;
use crate::pipeline::Call;

pub trait Facade: Send + Sync {
    /// Each stays the same allocation for as long as it is unchanged.
    fn definitions(&self) -> BoxFuture<'_, Vec<Arc<Definition>>>;

    /// Whether that name is one of its own, even if a plugin has it too.
    fn owns(&self, name: &str) -> bool;

    /// Takes the call to the pipeline, as a call of the tool that it is for.
    fn answer(&self, call: Call) -> BoxFuture<'_, Answered>;
}
