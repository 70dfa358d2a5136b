//! The tools as a server's clients see them: as they are, or behind a facade.

use std::sync::Arc;

use dsh_tool::Definition;

use crate::facade::Facade;
use crate::host::Host;
use crate::payload::Answered;
use crate::pipeline::Call;
use crate::registry::Tool;

impl Host {
    /// Another handle on the same host. It differs only in the methods below.
    pub fn behind(&self, facade: impl Facade + 'static) -> Self {
        let mut host = self.clone();
        host.facade = Some(Arc::new(facade));
        host
    }

    pub async fn shown_tools(&self) -> Vec<Arc<Definition>> {
        match &self.facade {
            Some(facade) => facade.definitions().await,
            None => self.offered_tools().await.iter().map(|tool| tool.definition.clone()).collect(),
        }
    }

    /// The registered tool that a client means by that name.
    pub fn shown_tool(&self, name: &str) -> Option<Arc<Tool>> {
        self.registered(name).filter(|_| !self.facade.as_ref().is_some_and(|it| it.owns(name)))
    }

    pub async fn answer_shown(&self, call: Call) -> Answered {
        match &self.facade {
            Some(facade) => facade.answer(call).await,
            None => self.answer(call).await,
        }
    }
}
