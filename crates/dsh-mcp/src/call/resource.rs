//! `resources/read`.

use std::sync::Arc;

use dsh_host::{Answered, Host, Lineage, OnProgress, Relayed};
use dsh_tool::{CallError, Output, RawJson};
use rmcp::ErrorData;
use serde_json::json;

use super::reply::{self, Reply};
use crate::errors::{failed, no_resource};
use crate::pieces::Pieces;

pub(super) async fn read(
    host: Host,
    uri: String,
    lineage: Lineage,
    on_progress: Option<OnProgress>,
) -> Result<Reply, ErrorData> {
    let resource = host.resource_at(&uri).await.ok_or_else(|| no_resource(&uri))?;
    if resource.definition.is_relayed {
        let request = RawJson::of(&json!({ "method": "resources/read", "params": { "uri": uri } }));
        let target = Relayed::Resource(&uri);
        let reply = Reply::relayed(host.relay(target, request, &lineage, on_progress).await);
        return reply
            .map_err(|error| ErrorData { data: error.data.or(no_resource(&uri).data), ..error });
    }
    let Answered { outcome, held } = host.read_resource(&uri, &lineage).await;
    let media_type = resource.definition.mime_type.as_deref();
    let mut members = contents(outcome.map_err(failed)?, uri, media_type).await.map_err(failed)?;
    members.hold(held);
    Ok(Reply::Done { members, is_error: false })
}

/// Its text, which is of `media_type`, and then each of its files.
async fn contents(
    output: Output,
    uri: String,
    media_type: Option<&str>,
) -> Result<Pieces, CallError> {
    let (mut members, uri, mut comma) = (Pieces::default(), Arc::new(uri), "");
    members.plain(r#""contents":["#);
    let mut begin = |members: &mut Pieces, media_type: Option<&str>| {
        members.plain(std::mem::replace(&mut comma, ",")).plain(r#"{"uri":"#).string(uri.clone());
        if let Some(media_type) = media_type {
            members.plain(r#","mimeType":"#).json(&media_type);
        }
    };
    if output.value.is_string() {
        begin(&mut members, media_type);
        members.plain(r#","text":"#).shared(Arc::new(output.value.clone()), 0).plain("}");
    }
    for file in output.attachments() {
        begin(&mut members, Some(&file.media_type));
        members.plain(r#","blob":"#).base64(reply::read(file).await?).plain("}");
    }
    members.plain("]");
    Ok(members)
}
