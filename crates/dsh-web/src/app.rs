//! What the routes share.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Query, State};
use axum::http::request::Parts;
use dsh_agent::SessionStore;
use dsh_code::ToolsMode;
use dsh_diagnostic::{Diagnostic, Result, Trouble};
use dsh_host::{Host, Options};
use dsh_model::Choice;
use dsh_os::off_thread;
use dsh_profile::{Home, ProfileName};
use parking_lot::RwLock;
use serde::Deserialize;
use tokio::sync::{OnceCell, Semaphore};
use tokio_util::sync::CancellationToken;

use crate::approvals::Approvals;
use crate::error::Error;
use crate::feed::Feed;
use crate::jobs::Jobs;
use crate::reports::Reports;
use crate::secrets::Masks;
use crate::served::Served;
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
    pub reports: Reports,
    pub jobs: Jobs,
    pub masks: Masks,
    pub stopping: CancellationToken,
    /// Held while a reply is made that may be large.
    pub responding: Semaphore,
    /// Held while a session, or the call log, is in memory only to be shown.
    pub showing: tokio::sync::Mutex<()>,
    switching: tokio::sync::Mutex<()>,
    served: RwLock<Arc<Served>>,
    store: OnceCell<SessionStore>,
}

impl App {
    pub fn open(setup: Setup) -> Result<Self> {
        let (feed, turns) = (Feed::default(), Turns::default());
        let profile = setup.host.home.read_profile(&setup.host.profile)?;
        let served = Served::open(setup.host.clone(), profile, &feed);
        Ok(Self {
            setup,
            approvals: Approvals::new(feed.clone(), turns.clone()),
            reports: Reports::new(feed.clone()),
            jobs: Jobs::new(feed.clone()),
            feed,
            turns,
            masks: Masks::default(),
            stopping: CancellationToken::new(),
            responding: Semaphore::new(2),
            showing: Default::default(),
            switching: Default::default(),
            served: RwLock::new(served),
            store: OnceCell::new(),
        })
    }

    pub fn home(&self) -> &Home {
        &self.setup.host.home
    }

    pub fn served(&self) -> Arc<Served> {
        self.served.read().clone()
    }

    pub fn host(&self) -> Host {
        self.served().host.clone()
    }

    /// Opened on first use: the tools work without it.
    pub async fn store(&self) -> Result<&SessionStore> {
        self.store.get_or_try_init(|| SessionStore::open(self.home())).await
    }

    /// The old host closes first, since a plugin of both profiles may hold a port.
    pub async fn switch_profile(&self, name: ProfileName) -> Result<()> {
        let _turn = self.switching.lock().await;
        let options = Options { profile: name.clone(), ..self.setup.host.clone() };
        let home = self.home().clone();
        let read = move || home.check_project(&name).and_then(|_| home.read_profile(&name));
        let profile = off_thread(read).await.map_err(|it| it.code(Trouble::BadProfile))?;
        let old = self.served();
        old.leave();
        self.turns.stop_all().await;
        old.host.close().await;
        *self.served.write() = Served::open(options, profile, &self.feed);
        self.feed.changed();
        Ok(())
    }
}

/// The profile that a request acts on, from its start to its end. A page names the one that it
/// shows, since another page may have switched.
pub(crate) struct InProfile(pub Arc<Served>);

impl FromRequestParts<Arc<App>> for InProfile {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Meant {
            profile: Option<ProfileName>,
        }
        let Query(Meant { profile }) = Query::try_from_uri(&request.uri)
            .map_err(|rejection| Diagnostic::new(rejection.body_text()))?;
        let served = app.served();
        let own = served.host.profile();
        match profile {
            Some(meant) if meant != *own => Err(Error::conflict(
                Diagnostic::new(format!("this is for profile {meant}, but {own} is being served"))
                    .hint(format!("switch to profile {meant} first"))
                    .code(Trouble::OtherProfile),
            )),
            _ => Ok(Self(served)),
        }
    }
}
