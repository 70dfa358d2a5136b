//! The client that has made a call.

use std::sync::Arc;

use dsh_host::{Caller, FrontEnd};
use dsh_tool::Progress;
use rmcp::model::{
    ClientCapabilities, ProgressNotificationParam, ProgressToken, ProtocolVersion,
    RequestMetaObject,
};
use rmcp::{Peer, RoleServer};

pub(crate) struct Client {
    pub(super) peer: Peer<RoleServer>,
    name: Option<Arc<str>>,
    /// Whether it speaks 2026-07-28 or later, in which a server sends no requests of its own.
    pub(super) is_modern: bool,
    pub(super) shows_forms: bool,
    /// Whether its revision has a block for a link.
    pub(super) takes_links: bool,
    pub(super) progress_token: Option<ProgressToken>,
}

impl Client {
    /// What a request says of its client comes before what the handshake has said.
    pub fn of(meta: &RequestMetaObject, peer: Peer<RoleServer>) -> Self {
        let (hello, info) = (peer.peer_info(), meta.client_info());
        let hello = hello.as_deref();
        let (version, capabilities) = (meta.protocol_version(), meta.client_capabilities());
        let version = version.as_ref().or(hello.map(|hello| &hello.protocol_version));
        let capabilities = capabilities.as_ref().or(hello.map(|hello| &hello.capabilities));
        let info = info.as_ref().or(hello.map(|hello| &hello.client_info));
        Self {
            name: info.map(|info| info.name[..info.name.floor_char_boundary(200)].into()),
            is_modern: version.is_some_and(|version| *version >= ProtocolVersion::V_2026_07_28),
            shows_forms: capabilities.is_some_and(shows_forms),
            takes_links: version.is_some_and(|version| *version >= ProtocolVersion::V_2025_06_18),
            progress_token: meta.get_progress_token(),
            peer,
        }
    }

    pub fn caller(&self) -> Caller {
        Caller { client: self.name.clone(), ..FrontEnd::Mcp.into() }
    }

    /// Returns once the report is on its way, so that nothing sent later overtakes it.
    pub(super) async fn report(&self, Progress { done, total, message }: Progress) {
        let Some(token) = self.progress_token.clone() else { return };
        let mut report = ProgressNotificationParam::new(token, done);
        report.total = Some(total).filter(|total| *total > 0.0);
        report.message = Some(message).filter(|message| !message.is_empty());
        let _ = self.peer.notify_progress(report).await;
    }
}

/// A client that names no mode of elicitation has forms.
fn shows_forms(client: &ClientCapabilities) -> bool {
    client.elicitation.as_ref().is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
}
