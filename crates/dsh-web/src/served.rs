//! What belongs to the profile being served, and goes when another is chosen.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dsh_agent::Session;
use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{Account, Host, StandingApprovals};
use dsh_os::off_thread;
use dsh_profile::Profile;
use parking_lot::Mutex;

use crate::error::Error;

pub(crate) struct Served {
    pub host: Host,
    /// For large bodies, until the pipeline has taken them over.
    pub arrivals: Account,
    /// Held for each change to the profile, so that the host gets them in the order of their saves.
    pub saving: tokio::sync::Mutex<()>,
    /// By session.
    pub standing: Mutex<BTreeMap<String, Arc<StandingApprovals>>>,
    is_left: AtomicBool,
}

impl Served {
    pub fn new(host: Host) -> Arc<Self> {
        let (saving, standing, is_left) = Default::default();
        Arc::new(Self { arrivals: host.budget().open_account(), host, saving, standing, is_left })
    }

    /// The profile as it is stored now.
    pub async fn read(&self) -> Result<Profile> {
        let (home, name) = (self.host.home().clone(), self.host.profile().clone());
        off_thread(move || home.read_profile(&name)).await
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
        let cause = Diagnostic::new(format!("this session belongs to profile {own}"));
        Err(Error::conflict(cause.hint("switch to that profile, or begin a new session")))
    }

    pub fn leave(&self) {
        self.is_left.store(true, Ordering::Relaxed);
    }

    pub fn is_left(&self) -> bool {
        self.is_left.load(Ordering::Relaxed)
    }
}
