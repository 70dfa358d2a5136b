//! `find_tools`: a search of an offer, which answers with all that it takes to make a call.

use std::sync::Arc;
use std::time::Duration;

use dsh_host::{Builtin, Host, Lineage, OnProgress};
use dsh_os::off_thread;
use dsh_search::{Found, Hit, Query, USUAL_LIMIT};
use dsh_tool::{Block, Outcome, Output, RawJson};
use futures_util::future::BoxFuture;
use serde_json::json;

use crate::offer::Offer;

/// Short, since the host goes on embedding the tools after the search has answered.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct FindTools {
    pub host: Host,
    pub offer: Arc<Offer>,
}

impl Builtin for FindTools {
    fn run(&self, args: RawJson, _: Lineage, _: Option<OnProgress>) -> BoxFuture<'_, Outcome> {
        Box::pin(async move {
            let text = args.root().get("query").and_then(|it| it.as_str()).unwrap_or_default();
            // A schema takes `5.0` for an integer.
            let limit = args.root().get("limit").and_then(|it| it.json().parse::<f64>().ok());
            let limit = limit.map_or(USUAL_LIMIT, |limit| limit as usize);
            let query = Query { text: text.into_owned(), limit, patience: PATIENCE };
            let found = self.offer.find(&self.host, query).await?;
            // A schema may be very large.
            let value = off_thread(move || written(&found)).await;
            Ok(Output { value, content: vec![Block::Value] })
        })
    }
}

fn written(Found { hits, has_fallen_back }: &Found) -> RawJson {
    let row = |Hit { tool, .. }: &Hit| {
        let mut row = json!({ "name": tool.name, "description": tool.description, "inputSchema": tool.input_schema });
        if !tool.annotations.is_empty() {
            row["annotations"] = json!(tool.annotations);
        }
        row
    };
    let mut result = json!({ "tools": Vec::from_iter(hits.iter().map(row)) });
    if hits.is_empty() {
        result["note"] = json!("No tool matches. Try other words, or English ones.");
    }
    if *has_fallen_back {
        result["warning"] = json!("Embeddings are unavailable, so only words were compared.");
    }
    RawJson::of(&result)
}
