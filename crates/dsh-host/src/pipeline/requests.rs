//! What a plugin asks of the host.

use std::sync::Arc;

use dsh_wire::Method;

use super::call::{Call, Requester};
use super::parts::Pipeline;
use super::passage::Passage;
use crate::caller::{Caller, FrontEnd};
use crate::link::{Request, RequestHandler};
use crate::load::Recipe;
use crate::payload::{Answered, Arguments};

impl Pipeline {
    /// Answers the requests of a worker that was made from `recipe`.
    pub fn handler_for(self: &Arc<Self>, recipe: Arc<Recipe>) -> RequestHandler {
        let pipeline = self.clone();
        Arc::new(move |Request { link, parent, method, body }| {
            let (pipeline, requester) =
                (pipeline.clone(), Requester { recipe: recipe.clone(), link, parent });
            Box::pin(async move {
                match method {
                    Method::CallTool { name } => pipeline.call_for(requester, name, body).await,
                }
            })
        })
    }

    async fn call_for(&self, requester: Requester, name: String, args: Arguments) -> Answered {
        let (caller, approver) = match &requester.parent {
            Some(parent) => (parent.caller.clone(), parent.approver.clone()),
            None => {
                let client = Some(requester.recipe.manifest.name.as_str().into());
                (Caller { client, ..FrontEnd::Plugin.into() }, None)
            }
        };
        let call = Call { approver, ..Call::new(caller, name, args) };
        Passage::new(self, call, Some(requester)).run().await
    }
}
