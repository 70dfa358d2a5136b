//! Runs a handler that is not a tool, as a tool is run.

use std::sync::Arc;

use dsh_os::off_thread_if;
use dsh_tool::json::{SMALL, size};
use dsh_tool::{CallError, Code, Described, MAX_PROMPT_BYTES, RawJson};
use serde::de::DeserializeOwned;

use super::clock::Clock;
use super::parts::{CALL_BYTES, Pipeline};
use crate::budget::PATIENCE;
use crate::caller::{Lineage, OnProgress};
use crate::link::{Answer, Invocation};
use crate::registry::{Extensions, Handler, Route};

/// How a handler is run.
#[derive(Default)]
pub(super) struct Manner {
    pub on_progress: Option<OnProgress>,
    /// With no deadline: see [`Invocation::is_standing`].
    pub is_standing: bool,
}

impl Pipeline {
    /// Gives `None` if its plugin has first to be started, in which case nothing has run.
    pub(super) async fn invoke<D: Described>(
        &self,
        Handler { definition, route, .. }: &Handler<D>,
        args: &RawJson,
        lineage: Lineage,
        manner: &Manner,
    ) -> Result<Option<Answer>, CallError> {
        let Route::Worker(link, handler) = route else { return Ok(None) };
        let _held = link.calls.take_within(CALL_BYTES + args.as_str().len(), PATIENCE).await?;
        let (name, pauses) = (definition.name(), lineage.pauses.clone());
        let clock = Clock::start(definition.timeout_ms(), &self.limits.borrow(), pauses);
        let invocation = Invocation {
            handler: *handler,
            name: name.into(),
            args: args.clone(),
            lineage: Lineage { deadline: clock.deadline, ..lineage },
            on_progress: manner.on_progress.clone(),
            is_standing: manner.is_standing,
        };
        tokio::select! {
            biased;
            answer = link.invoke(invocation) => answer,
            timeout = clock.runs_out(name), if !manner.is_standing => Err(timeout),
        }
    }

    /// Runs what `find` picks, and picks again if that had to be started or has been replaced.
    pub(super) async fn run_handler<D: Described>(
        &self,
        find: impl Fn(&Extensions) -> Option<&Arc<Handler<D>>>,
        args: &RawJson,
        lineage: &Lineage,
    ) -> Result<Answer, CallError> {
        self.run_handler_in(find, args, lineage, &Manner::default()).await
    }

    pub(super) async fn run_handler_in<D: Described>(
        &self,
        find: impl Fn(&Extensions) -> Option<&Arc<Handler<D>>>,
        args: &RawJson,
        lineage: &Lineage,
        manner: &Manner,
    ) -> Result<Answer, CallError> {
        loop {
            let offered = self.extensions_for(lineage.caller.holder.as_deref());
            let Some(handler) = find(&offered).cloned() else {
                return Err(Code::UnknownTool.error(format!("there is no such {}", D::KIND)));
            };
            if let Some(answer) = self.invoke(&handler, args, lineage.clone(), manner).await? {
                return Ok(answer);
            }
            self.supervisor.start(&handler.plugin).await?;
        }
    }
}

/// `form` says what was expected.
pub(super) async fn read_answer<T: DeserializeOwned + Send + 'static>(
    value: Vec<u8>,
    form: &'static str,
) -> Result<T, CallError> {
    let read = off_thread_if(value.len() > SMALL, move || serde_json::from_slice(&value)).await;
    read.map_err(|error| {
        // serde quotes what it has found, which may be all of a result that was to be masked.
        let cause = error.to_string();
        let cause =
            if cause.starts_with("unknown field") { format!(": {cause:.100}") } else { "".into() };
        Code::InvalidToolOutput.error(format!("its answer is not {form}{cause}"))
    })
}

/// For text that is to be put before a model. Gives `None` if there is nothing to say.
pub(super) fn for_a_model(text: Option<String>) -> Result<Option<String>, CallError> {
    if text.as_ref().is_some_and(|text| text.len() > MAX_PROMPT_BYTES) {
        let limit = size(MAX_PROMPT_BYTES);
        return Err(
            Code::LimitExceeded.error(format!("its text is longer than the limit of {limit}"))
        );
    }
    Ok(text.filter(|text| !text.trim().is_empty()))
}
