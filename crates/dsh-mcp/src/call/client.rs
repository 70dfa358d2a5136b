//! The client that has made a call.

use std::sync::Arc;

use axum::http::HeaderMap;
use dsh_host::{Caller, FrontEnd, Host, Relay};
use dsh_tool::Progress;
use dsh_wire::{Abilities, Ability, Introduction, LogLevel};
use rmcp::model::{
    ClientCapabilities, ProgressNotificationParam, ProgressToken, ProtocolVersion, RequestId,
    RequestMetaObject,
};
use rmcp::{Peer, RoleServer};
use serde::Deserialize;

use super::aside::Aside;
use super::running::Report;
use super::tracing;
use crate::line::Line;
use crate::relayed;
use crate::session::Session;

pub(crate) struct Client {
    pub line: Line,
    caller: Caller,
    /// Whether it speaks 2026-07-28 or later, in which a server sends no requests of its own.
    pub is_modern: bool,
    pub(super) introduction: Introduction,
    /// The lowest level of log that it takes, if it takes any.
    pub(super) log_floor: Option<LogLevel>,
    /// Whether its revision has a block for a link.
    pub(super) takes_links: bool,
    pub(super) progress_token: Option<ProgressToken>,
}

/// A request, as far as it tells of its client.
pub(crate) struct Arrival<'a> {
    /// The handle that it is served by.
    pub host: &'a Host,
    pub id: &'a RequestId,
    pub meta: &'a RequestMetaObject,
    /// `None` on stdio.
    pub headers: Option<&'a HeaderMap>,
}

impl Client {
    /// What a request says of its client comes before what the handshake has said.
    pub fn of(
        Arrival { host, id, meta, headers }: Arrival<'_>,
        peer: Peer<RoleServer>,
        session: Option<&Session>,
    ) -> Self {
        let (hello, info) = (peer.peer_info(), meta.client_info());
        let hello = hello.as_deref();
        let (version, capabilities) = (meta.protocol_version(), meta.client_capabilities());
        let version = version.as_ref().or(hello.map(|hello| &hello.protocol_version));
        // Over HTTP no handshake is kept, and rmcp makes one up in its own name.
        let greeted = hello.filter(|_| headers.is_none()).map(|hello| &hello.client_info);
        let info = info.as_ref().or(greeted);
        let is_modern = version.is_some_and(|version| *version >= ProtocolVersion::V_2026_07_28);
        let stranger = || Introduction { id: relayed::new_id(), ..Introduction::default() };
        let mut introduction = session.map_or_else(stranger, Session::introduce);
        introduction.token = host.holder().map(|holder| holder.name.clone());
        let log_floor = if is_modern {
            let level = meta.get("io.modelcontextprotocol/logLevel");
            introduction.log_level = level.and_then(|level| LogLevel::deserialize(level).ok());
            introduction.abilities = capabilities.as_ref().map(abilities_of).unwrap_or_default();
            introduction.log_level
        } else {
            session.map(Session::log_floor)
        };
        let mut caller = Caller {
            client: info.map(|info| info.name[..info.name.floor_char_boundary(200)].into()),
            holder: host.holder().cloned(),
            ..FrontEnd::Mcp.into()
        };
        if host.is_traced() {
            caller.span = tracing::parent(meta, headers).map(Arc::new);
            caller.attributes = Some(tracing::attributes(id, version, headers).into());
        }
        Self {
            caller,
            is_modern,
            introduction,
            log_floor,
            takes_links: version.is_some_and(|version| *version >= ProtocolVersion::V_2025_06_18),
            progress_token: meta.get_progress_token(),
            line: Line { peer, stream: None },
        }
    }

    pub fn caller(&self) -> Caller {
        self.caller.clone()
    }

    /// For a request whose reply carries nothing else. A server reaches the client by `session`.
    pub fn caller_by(&self, session: Option<Arc<Session>>) -> Caller {
        let aside = Aside { client: self.introduction.clone(), session };
        Caller { relay: Some(Arc::new(aside)), ..self.caller() }
    }

    pub(super) fn can(&self, ability: Ability) -> bool {
        self.introduction.abilities.has(ability)
    }

    /// Returns once the report is on its way, so that nothing sent later overtakes it.
    pub(super) async fn report(&self, report: Report) {
        let peer = &self.line.peer;
        let _ = match (report, self.progress_token.clone()) {
            (Report::Notice(notice), _) => peer.send_notification(*notice).await,
            (Report::Progress(Progress { done, total, message }), Some(token)) => {
                let mut report = ProgressNotificationParam::new(token, done);
                report.total = Some(total).filter(|total| *total > 0.0);
                report.message = Some(message).filter(|message| !message.is_empty());
                peer.notify_progress(report).await
            }
            (Report::Progress(_), None) => Ok(()),
        };
    }
}

pub(crate) fn abilities_of(client: &ClientCapabilities) -> Abilities {
    let (sampling, modes) = (client.sampling.as_ref(), client.elicitation.as_ref());
    Abilities::those(|ability| match ability {
        Ability::Roots => client.roots.is_some(),
        Ability::Sampling => sampling.is_some(),
        Ability::SamplingWithTools => sampling.is_some_and(|it| it.tools.is_some()),
        // A client that names no mode has forms.
        Ability::Forms => modes.is_some_and(|it| it.form.is_some() || it.url.is_none()),
        Ability::Links => modes.is_some_and(|it| it.url.is_some()),
    })
}
