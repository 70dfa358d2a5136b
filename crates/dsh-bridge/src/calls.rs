//! Passes a call on to the server: of a tool, a prompt or a resource.

use std::sync::Arc;

use dsh_tool::{CallError, Code, HandlerKind, json};
use dsh_wire::{BlockHeader, ToHost};
use rmcp::model::{CallToolRequest, CallToolRequestParams, ClientRequest, JsonObject};
use rmcp::{Peer, RoleClient};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use crate::bridge::Bridge;
use crate::callers::Caller;
use crate::exchange::Failure;
use crate::listing::Target;
use crate::verbatim::{self, Arguments};
use crate::{prompt, results};

/// What is wanted of a prompt or a resource.
#[derive(Deserialize)]
#[serde(untagged)]
enum Errand {
    /// An MCP client's own request.
    Request {
        method: String,
        params: JsonObject,
    },
    Subscription {
        watch: String,
        again: bool,
    },
    /// A command that a person has typed.
    Typed {
        input: String,
    },
}

impl Bridge {
    pub async fn call(
        self: Arc<Self>,
        peer: Peer<RoleClient>,
        caller: Arc<Caller>,
        target: Option<Arc<Target>>,
        args: Vec<u8>,
        cancel: CancellationToken,
    ) {
        let answering = async {
            let target = target.ok_or(Code::UnknownTool.error("the server no longer has it"))?;
            match target.kind {
                HandlerKind::Tool => self.call_tool(&peer, &caller, &target, &args).await,
                _ => Box::pin(self.run_errand(&peer, &caller, &target, &args)).await,
            }
        };
        let (answered, call) = (cancel.run_until_cancelled(answering).await, caller.call);
        self.calls.lock().remove(&call);
        if let Some(Err(Some(mut error))) = answered {
            let details = error.details.take();
            let details = details.as_deref().map_or("", RawValue::get);
            self.send(&ToHost::Fail { call, error }, details.as_bytes());
        }
    }

    async fn call_tool(
        &self,
        peer: &Peer<RoleClient>,
        caller: &Arc<Caller>,
        tool: &Target,
        args: &[u8],
    ) -> Result<(), Failure> {
        let arguments: Box<RawValue> = serde_json::from_slice(args).map_err(malformed)?;
        let mut request = CallToolRequest::new(CallToolRequestParams::new(tool.name.clone()));
        // rmcp repeats some of them in headers.
        let shown = self.is_remote().then(|| serde_json::from_str(arguments.get()).ok());
        request.params.arguments = Some(shown.flatten().unwrap_or_default());
        request.extensions.insert(Arguments(arguments.into()));
        let result = verbatim::text_of(self.exchange(peer, caller, request.into()).await?);
        let result = result.ok_or_else(|| unlike("a tool's result"))?;
        let frames = results::frames(caller.call, &result, self.load.max_result)?;
        // What it links to may be new, and the host must know whose that is before a client reads it.
        if frames.iter().any(|it| matches!(it.0, ToHost::Content { block: BlockHeader::Link, .. }))
        {
            self.changes.settle().await;
        }
        for (header, body) in frames {
            self.send(&header, &body);
        }
        Ok(())
    }

    async fn run_errand(
        self: &Arc<Self>,
        peer: &Peer<RoleClient>,
        caller: &Arc<Caller>,
        target: &Target,
        args: &[u8],
    ) -> Result<(), Failure> {
        let value = match serde_json::from_slice(args).map_err(malformed)? {
            Errand::Request { method, params } => {
                self.pass_on(peer, caller, target, &method, params.into()).await?
            }
            Errand::Subscription { watch, again } => {
                return self.subscribe(peer, caller, watch, again).await;
            }
            Errand::Typed { input } => {
                let params = json!({ "arguments": prompt::arguments(&target.entry, &input)? });
                let result = self.pass_on(peer, caller, target, "prompts/get", params).await?;
                json!({ "prompt": prompt::text(&result) })
            }
        };
        let value = value.to_string();
        if value.len() > self.load.max_result {
            return Err(Some(json::too_large("a result", self.load.max_result)));
        }
        self.send(&ToHost::Complete { call: caller.call, whole: true }, value.as_bytes());
        Ok(())
    }

    /// Gives those members of the result that hold its matter.
    async fn pass_on(
        &self,
        peer: &Peer<RoleClient>,
        caller: &Arc<Caller>,
        target: &Target,
        method: &str,
        mut params: Value,
    ) -> Result<Value, Failure> {
        let member = match method {
            "prompts/get" => {
                params["name"] = target.name.as_str().into();
                "messages"
            }
            "resources/read" => "contents",
            _ if peer.peer_info().is_some_and(|it| it.capabilities.completions.is_none()) => {
                return Ok(json!({ "completion": { "values": [] } }));
            }
            _ if target.kind == HandlerKind::Command => {
                params["ref"]["name"] = target.name.as_str().into();
                "completion"
            }
            _ => "completion",
        };
        let request = ClientRequest::deserialize(json!({ "method": method, "params": params }));
        let result = self.exchange(peer, caller, request.map_err(malformed)?).await?;
        let result = verbatim::text_of(result).ok_or_else(|| unlike(member))?;
        let mut result: JsonObject = serde_json::from_str(&result).map_err(results::unreadable)?;
        result.retain(|key, value| key == member || key == "description" && value.is_string());
        Ok(result.contains_key(member).then_some(result).ok_or_else(|| unlike(member))?.into())
    }
}

fn malformed(error: serde_json::Error) -> CallError {
    Code::InvalidArgs.error(error.to_string())
}

fn unlike(wanted: &str) -> CallError {
    Code::ToolFailed.error(format!("the server answered with something other than {wanted}"))
}
