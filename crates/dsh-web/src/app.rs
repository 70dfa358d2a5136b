//! What the routes share.

use std::sync::Arc;

use axum::extract::State;
use dsh_agent::SessionStore;
use dsh_code::ToolsMode;
use dsh_diagnostic::Result;
use dsh_host::{Host, Options};
use dsh_model::{Choice, Provider};
use dsh_profile::{Home, ProfileName};
use parking_lot::RwLock;
use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;

use crate::approvals::Approvals;
use crate::feed::Feed;
use crate::turn::Turns;

pub struct Setup {
    /// For the first host, and for each one after a switch of profile.
    pub host: Options,
    pub model: Choice,
    pub mode: ToolsMode,
}

pub(crate) type Shared = State<Arc<App>>;

pub(crate) struct App {
    pub setup: Setup,
    pub feed: Feed,
    pub turns: Turns,
    pub approvals: Approvals,
    pub stopping: CancellationToken,
    /// Taken for each change to a profile, so that the host gets them in the order of their saves.
    pub changing: tokio::sync::Mutex<()>,
    host: RwLock<Host>,
    store: OnceCell<SessionStore>,
}

impl App {
    pub fn open(setup: Setup) -> Result<Self> {
        let feed = Feed::new();
        let host =
            feed.host(setup.host.clone(), setup.host.home.read_profile(&setup.host.profile)?);
        Ok(Self {
            setup,
            approvals: Approvals::new(feed.clone()),
            feed,
            turns: Turns::default(),
            stopping: CancellationToken::new(),
            changing: Default::default(),
            host: RwLock::new(host),
            store: OnceCell::new(),
        })
    }

    pub fn home(&self) -> &Home {
        &self.setup.host.home
    }

    pub fn host(&self) -> Host {
        self.host.read().clone()
    }

    /// Opened on first use: the tools work without it.
    pub async fn store(&self) -> Result<&SessionStore> {
        self.store.get_or_try_init(|| SessionStore::open(self.home())).await
    }

    /// Chosen anew each time, so that an edit to the profile needs no restart.
    pub fn provider(&self) -> Result<Provider> {
        Provider::choose(&self.setup.model, &self.home().read_profile(self.host().profile())?.model)
    }

    /// The old host closes first, since a plugin of both profiles may hold a port.
    pub async fn switch_profile(&self, name: ProfileName) -> Result<()> {
        let _turn = self.changing.lock().await;
        let profile = self.home().read_profile(&name)?;
        self.turns.stop_all().await;
        self.approvals.forget_all();
        self.host().close().await;
        *self.host.write() =
            self.feed.host(Options { profile: name, ..self.setup.host.clone() }, profile);
        self.feed.changed();
        Ok(())
    }
}
