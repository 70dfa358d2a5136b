//! The tools as a server's clients see them: as they are, or behind a facade.

use std::sync::Arc;

use dsh_tool::Definition;

use crate::facade::Facade;
use crate::holder::Holder;
use crate::host::Host;
use crate::payload::Answered;
use crate::pipeline::Call;
use crate::registry::Tool;

impl Host {
    /// Another handle on the same host. It differs only in the tools that it shows.
    pub fn behind(&self, facade: impl Facade + 'static) -> Self {
        let mut host = self.clone();
        host.facade = Some(Arc::new(facade));
        host
    }

    /// Another handle, which shows only what `holder` reaches, and has no facade yet.
    pub fn for_holder(&self, holder: Arc<Holder>) -> Self {
        let mut host = self.clone();
        (host.holder, host.facade) = (Some(holder), None);
        host
    }

    /// A call through this handle must name that holder in its `Caller`.
    pub fn holder(&self) -> Option<&Arc<Holder>> {
        self.holder.as_ref()
    }

    pub async fn shown_tools(&self) -> Vec<Arc<Definition>> {
        match &self.facade {
            Some(facade) => facade.definitions().await,
            None => self.offered_tools().await.iter().map(|tool| tool.definition.clone()).collect(),
        }
    }

    /// The registered tool that a client means by that name.
    pub fn shown_tool(&self, name: &str) -> Option<Arc<Tool>> {
        let is_hidden = self.facade.as_ref().is_some_and(|facade| facade.owns(name))
            || self.holder.as_ref().is_some_and(|holder| !holder.may_call(name));
        self.registered(name).filter(|_| !is_hidden)
    }

    pub async fn answer_shown(&self, call: Call) -> Answered {
        match &self.facade {
            Some(facade) => facade.answer(call).await,
            None => self.answer(call).await,
        }
    }
}
