//! A call as a span: by the conventions for MCP if a client has made it, and else by those for a
//! tool's execution.

use std::time::SystemTime;

use dsh_host::CallReport;

use super::messages::{Attribute, ERROR, INTERNAL, SERVER, Span, Status};
use crate::row::outcome_of;

const METHOD: &str = "tools/call";
const OPERATION: &str = "execute_tool";

/// Gives `None` if the caller's trace is not to be kept.
pub(super) fn of(call: &CallReport) -> Option<Span> {
    let (span, caller) = (call.span.as_ref().filter(|span| span.is_sampled)?, &call.caller);
    let (is_request, outcome) = (caller.is_mcp_client(), outcome_of(call));
    let has_failed = call.failure.is_some() && !call.is_put_off();
    let facts = [
        ("mcp.method.name", is_request.then_some(METHOD)),
        ("gen_ai.operation.name", Some(OPERATION)),
        ("gen_ai.tool.name", Some(call.name())),
        ("gen_ai.conversation.id", caller.session.as_deref()),
        ("error.type", has_failed.then_some(if is_request { "tool_error" } else { &outcome })),
        ("dsh.caller", Some(caller.name())),
        ("dsh.token", caller.token()),
        ("dsh.plugin", call.tool.as_ref().map(|(_, plugin)| plugin.as_str())),
        ("dsh.outcome", Some(&outcome)),
    ];
    let facts = facts.into_iter().filter_map(|(key, text)| Some((key, text?)));
    let of_request = caller.attributes.iter().filter(|_| is_request).flat_map(|all| all.iter());
    let facts = facts.chain(of_request.map(|(key, text)| (*key, text.as_str())));
    let verb = if is_request { METHOD } else { OPERATION };
    let end = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Some(Span {
        trace_id: span.trace.into(),
        span_id: span.id.into(),
        trace_state: span.state.as_deref().unwrap_or_default().into(),
        parent_span_id: caller.span.as_ref().map(|parent| parent.id.into()).unwrap_or_default(),
        // A name that no tool has would make the spans' names endless.
        name: call.tool.as_ref().map_or(verb.into(), |(tool, _)| format!("{verb} {tool}")),
        kind: if is_request { SERVER } else { INTERNAL },
        start_time_unix_nano: end.saturating_sub(call.took).as_nanos() as u64,
        end_time_unix_nano: end.as_nanos() as u64,
        attributes: facts.map(|(key, text)| Attribute::new(key, text)).collect(),
        status: has_failed.then(|| Status { message: outcome.to_string(), code: ERROR }),
    })
}
