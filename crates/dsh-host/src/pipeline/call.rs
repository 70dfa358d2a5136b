//! A call, as it is handed to the pipeline.

use std::sync::Arc;

use dsh_tool::CallError;

use crate::approval::{Consent, Person};
use crate::caller::{Caller, Lineage, OnProgress};
use crate::link::Link;
use crate::load::Recipe;
use crate::payload::Arguments;
use crate::registry::Tool;

pub struct Call {
    pub name: String,
    pub args: Arguments,
    pub caller: Caller,
    /// Without one, the caller sees the profile's tools.
    pub scope: Option<Arc<dyn Scope>>,
    pub on_progress: Option<OnProgress>,
    pub consent: Consent,
    pub person: Option<Arc<dyn Person>>,
}

/// The tools as one caller sees them: perhaps fewer than the profile's, and perhaps some of its own.
pub trait Scope: Send + Sync {
    /// Gives `None` for a name that stands for the profile's tool.
    fn resolve(&self, name: &str) -> Result<Option<Arc<Tool>>, CallError>;
}

/// The plugin that makes a call.
pub(super) struct Requester {
    pub recipe: Arc<Recipe>,
    pub link: Arc<Link>,
    /// The running call that it is made for.
    pub parent: Option<Lineage>,
}

impl Call {
    pub fn new(
        caller: impl Into<Caller>,
        name: impl Into<String>,
        args: impl Into<Arguments>,
    ) -> Self {
        Self {
            name: name.into(),
            args: args.into(),
            caller: caller.into(),
            scope: None,
            on_progress: None,
            consent: Consent::None,
            person: None,
        }
    }
}
