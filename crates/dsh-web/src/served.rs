//! What belongs to the profile being served, and goes when another is chosen.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dsh_agent::Session;
use dsh_diagnostic::{Diagnostic, Result, Trouble};
use dsh_host::{Account, Host, Options, PluginReport, StandingApprovals, Verify};
use dsh_manifest::PluginName;
use dsh_model::{Choice, Provider};
use dsh_os::off_thread;
use dsh_profile::{Profile, no_such_plugin};
use dsh_search::Finder;
use parking_lot::Mutex;

use crate::error::Error;
use crate::feed::Feed;

pub(crate) struct Served {
    pub host: Host,
    pub options: Options,
    /// It keeps its index between searches.
    pub finder: Finder,
    /// For large bodies, until the pipeline has taken them over.
    pub arrivals: Account,
    /// Held for each change to the profile, so that the host gets them in the order of their saves.
    pub saving: tokio::sync::Mutex<()>,
    /// By session.
    pub standing: Mutex<BTreeMap<String, Arc<StandingApprovals>>>,
    is_left: AtomicBool,
}

impl Served {
    pub fn open(options: Options, profile: Profile, feed: &Feed) -> Arc<Self> {
        let host = feed.host(options.clone(), profile);
        let (arrivals, (finder, saving, standing, is_left)) =
            (host.budget().open_account(), Default::default());
        Arc::new(Self { host, options, finder, arrivals, saving, standing, is_left })
    }

    /// The profile as it is stored now.
    pub async fn read(&self) -> Result<Profile> {
        let (home, name) = (self.host.home().clone(), self.host.profile().clone());
        off_thread(move || home.read_profile(&name))
            .await
            .map_err(|it| it.code(Trouble::BadProfile))
    }

    /// Brings the host in line with what an errand has saved, so that the next request sees it.
    pub async fn catch_up(&self) {
        let _turn = self.saving.lock().await;
        if let Ok(profile) = self.read().await {
            self.host.set_profile(profile);
        }
    }

    /// Chosen anew each time, so that an edit to the profile needs no restart.
    pub async fn provider(&self, choice: Choice) -> Result<Provider> {
        let (home, model) = (self.host.home().clone(), self.read().await?.model);
        off_thread(move || Provider::choose(&home, &choice, &model)).await
    }

    pub async fn plugin(&self, name: &PluginName) -> Result<PluginReport, Error> {
        let plugins = self.host.plugins(Verify::None).await?;
        let found = plugins.iter().find(|plugin| plugin.name == *name).cloned();
        let known = plugins.iter().map(|plugin| &plugin.name);
        found.ok_or_else(|| Error::not_found(no_such_plugin(name, self.host.profile(), known)))
    }

    pub fn standing_of(&self, session: &str) -> Arc<StandingApprovals> {
        let new = || StandingApprovals::new(&self.host);
        self.standing.lock().entry(session.into()).or_insert_with(new).clone()
    }

    /// Another profile's tools, policy and model are not for a session.
    pub fn require_own(&self, session: &Session) -> Result<(), Error> {
        let own = &session.summary.profile;
        if own == self.host.profile().as_str() && !self.is_left() {
            return Ok(());
        }
        let cause = Diagnostic::new(format!("this session belongs to profile {own}"))
            .code(Trouble::OtherProfile);
        Err(Error::conflict(cause.hint("switch to that profile, or begin a new session")))
    }

    pub fn leave(&self) {
        self.is_left.store(true, Ordering::Relaxed);
    }

    pub fn is_left(&self) -> bool {
        self.is_left.load(Ordering::Relaxed)
    }
}
