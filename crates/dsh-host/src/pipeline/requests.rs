//! What a plugin asks of the host.

use std::sync::Arc;
use std::time::Duration;

use dsh_tool::{Code, Output, RawJson};
use dsh_wire::{MAX_TEXT, Method};
use serde::Deserialize;
use serde_json::json;

use super::call::{Call, Requester};
use super::parts::Pipeline;
use super::passage::Passage;
use crate::caller::{Caller, FrontEnd};
use crate::link::{Link, Request, RequestHandler};
use crate::load::Recipe;
use crate::payload::{Answered, Arguments, Held};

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
                    Method::Explain => explain(&requester.link, body).await,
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

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Failed {
    text: String,
    #[serde(default)]
    within_ms: u64,
}

async fn explain(link: &Link, body: Arguments) -> Answered {
    // JSON may spell each byte of the text with six.
    let read = match body.text.len() <= 8 * MAX_TEXT {
        true => serde_json::from_slice(&body.text).map_err(|error| error.to_string()),
        false => Err(format!("`text` may have up to {MAX_TEXT} bytes")),
    };
    let Failed { text, within_ms } = match read {
        Ok(failed) => failed,
        Err(cause) => return Code::InvalidArgs.error(cause).into(),
    };
    let advice = link.explain(text, Duration::from_millis(within_ms)).await;
    let output = Output { value: RawJson::from(&json!(advice)), content: Vec::new() };
    Answered { outcome: Ok(output), held: Held::default() }
}
