//! Each token has a server of its own on the one host. So its lists, its sessions and its open
//! questions are no other token's.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use dsh_host::{Holder, Host};
use dsh_http::Access;
use dsh_os::Stamp;
use dsh_profile::Token;
use parking_lot::Mutex;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::sessions::Sessions;
use crate::call::Tickets;
use crate::server::Server;

/// How long a stream may outlast its token. A request never does.
const LOOK_AGAIN: Duration = Duration::from_secs(1);

/// Puts a handle behind the facade that clients are to see, if there is one.
pub type Show = Box<dyn Fn(Host) -> Host + Send + Sync>;

pub(super) struct Tenant {
    pub server: Server,
    pub sessions: Sessions,
    pub service: StreamableHttpService<Server, NeverSessionManager>,
}

pub(super) struct Tenants {
    /// For the one token that has no name.
    pub common: Arc<Tenant>,
    host: Host,
    show: Show,
    named: Mutex<Named>,
}

#[derive(Default)]
struct Named {
    /// Of the file, as it was read.
    stamp: Option<Stamp>,
    /// Both are by hash.
    tokens: HashMap<String, Token>,
    in_use: HashMap<String, Arc<Tenant>>,
}

impl Tenant {
    fn new(host: Host, secret: &str, stopping: CancellationToken) -> Arc<Self> {
        // `admission` has checked the site and the size.
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_json_response(true)
            .disable_allowed_hosts()
            .with_max_request_body_bytes(usize::MAX);
        let tickets = Tickets::new(secret, host.home().spent_approvals());
        let server = Server::new(host, stopping, Some(tickets));
        let handler = server.clone();
        let service =
            StreamableHttpService::new(move || Ok(handler.clone()), Arc::default(), config);
        Arc::new(Self { server, sessions: Sessions::default(), service })
    }

    fn end(&self) {
        if let Some(holder) = self.server.host.holder() {
            holder.revoke();
        }
        self.server.stopping.cancel();
        self.sessions.end_all();
    }
}

impl Tenants {
    pub fn new(host: Host, show: Show, access: &Access, stopping: CancellationToken) -> Arc<Self> {
        let secret = access.token.as_deref().unwrap_or_default();
        let common = Tenant::new(show(host.clone()), secret, stopping);
        let tenants = Arc::new(Self { common, host, show, named: Mutex::default() });
        // So that a damaged file is told of at the start.
        tenants.refresh(&mut tenants.named.lock());
        tenants
    }

    /// The one whose named token that is.
    pub fn holding(self: &Arc<Self>, offered: &str) -> Option<Arc<Tenant>> {
        offered.strip_prefix(Token::PREFIX)?;
        let (hash, mut named) = (Token::hash(offered), self.named.lock());
        self.refresh(&mut named);
        let Named { tokens, in_use, .. } = &mut *named;
        let token = tokens.get(&hash)?;
        Some(in_use.entry(hash).or_insert_with(|| self.begin(token)).clone())
    }

    fn begin(self: &Arc<Self>, Token { name, sha256, tools, .. }: &Token) -> Arc<Tenant> {
        let holder = Holder::new(name.to_string(), tools.clone(), sha256.clone());
        let (this, stopping) = (self.clone(), self.common.server.stopping.child_token());
        tokio::spawn(stopping.clone().run_until_cancelled_owned(async move {
            loop {
                sleep(LOOK_AGAIN).await;
                this.refresh(&mut this.named.lock());
            }
        }));
        Tenant::new((self.show)(self.host.for_holder(holder.into())), sha256, stopping)
    }

    /// A file that cannot be read lets nobody in, since it may have been meant to keep someone out.
    fn refresh(&self, named: &mut Named) {
        let (home, profile) = (self.host.home(), self.host.profile());
        let stamp = Stamp::of(&home.tokens_file(profile));
        if std::mem::replace(&mut named.stamp, stamp) == stamp {
            return;
        }
        let mut warnings = Vec::new();
        let tokens = home.tokens(profile, &mut warnings).unwrap_or_else(|error| {
            warnings.push(error.context("every named token is refused"));
            Vec::new()
        });
        for warning in warnings {
            self.host.warn(warning);
        }
        let tokens = HashMap::from_iter(tokens.into_iter().map(|it| (it.sha256.clone(), it)));
        let has_changed = |hash: &String, _: &mut _| tokens.get(hash) != named.tokens.get(hash);
        for (_, tenant) in named.in_use.extract_if(has_changed) {
            tenant.end();
        }
        named.tokens = tokens;
    }
}
