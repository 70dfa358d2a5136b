//! What a request tells a tracer, by OpenTelemetry's conventions for MCP.

use axum::http::HeaderMap;
use dsh_host::Span;
use rmcp::model::{ProtocolVersion, RequestId, RequestMetaObject};

/// `_meta` comes first, since one HTTP request may carry several of MCP's.
pub(super) fn parent(meta: &RequestMetaObject, headers: Option<&HeaderMap>) -> Option<Span> {
    let in_meta = |key| meta.get(key)?.as_str();
    let in_headers = |key| headers?.get(key)?.to_str().ok();
    let own = in_meta("traceparent").and_then(|parent| Span::parse(parent, in_meta("tracestate")));
    own.or_else(|| Span::parse(in_headers("traceparent")?, in_headers("tracestate")))
}

pub(super) fn attributes(
    id: &RequestId,
    version: Option<&ProtocolVersion>,
    headers: Option<&HeaderMap>,
) -> Vec<(&'static str, String)> {
    let header = |name| headers?.get(name)?.to_str().ok();
    let (id, version) = (id.to_string(), version.map(ProtocolVersion::as_str));
    let facts = [
        ("jsonrpc.request.id", Some(&*id)),
        ("mcp.protocol.version", header("mcp-protocol-version").or(version)),
        ("network.transport", Some(if headers.is_some() { "tcp" } else { "pipe" })),
        ("network.protocol.name", headers.map(|_| "http")),
    ];
    facts.into_iter().filter_map(|(key, text)| Some((key, format!("{:.100}", text?)))).collect()
}
