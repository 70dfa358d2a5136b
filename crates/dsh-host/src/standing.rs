//! The tools that the user has allowed for a conversation.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Weak};

use dsh_manifest::PluginName;
use dsh_os::off_thread;
use dsh_profile::{Home, Policy, ProfileName};
use dsh_tool::ToolName;
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use crate::approval::{Petition, Verdict};
use crate::host::Host;

/// One conversation's approvals. Each lasts until it is revoked, or its [`Terms`] change.
pub struct StandingApprovals {
    home: Home,
    profile: ProfileName,
    approved: Mutex<BTreeMap<ToolName, Terms>>,
    /// Held while a question is open.
    floor: tokio::sync::Mutex<()>,
    _following: AbortOnDropHandle<()>,
}

/// What held when the user was asked.
#[derive(Clone, PartialEq)]
struct Terms {
    plugin: PluginName,
    source: Option<PathBuf>,
    rule: Option<Policy>,
    stamps: Vec<String>,
}

impl StandingApprovals {
    pub fn new(host: &Host) -> Arc<Self> {
        Arc::new_cyclic(|this| {
            let following = tokio::spawn(Self::follow(this.clone(), host.tools_changed()));
            Self {
                home: host.home().clone(),
                profile: host.profile().clone(),
                approved: Mutex::default(),
                floor: Default::default(),
                _following: AbortOnDropHandle::new(following),
            }
        })
    }

    /// Asks one question at a time, and none about a call that is covered when its turn comes.
    pub async fn decide<F>(&self, petition: Petition, ask: impl FnOnce(Petition) -> F) -> Verdict
    where
        F: Future<Output = Verdict>,
    {
        let _floor = self.take_floor().await;
        if !petition.reasons.is_empty() {
            return ask(petition).await;
        }
        let tool = petition.tool.clone();
        let terms = self.terms(&tool, &petition.plugin).await;
        if self.approved.lock().get(&tool) == Some(&terms) {
            return Verdict::Conversation;
        }
        let verdict = ask(petition).await;
        if verdict == Verdict::Conversation {
            self.approved.lock().insert(tool, terms);
        }
        verdict
    }

    /// Waits until no other question is open, and keeps it so until the result is dropped.
    pub async fn take_floor(&self) -> tokio::sync::MutexGuard<'_, ()> {
        self.floor.lock().await
    }

    pub async fn covers(&self, petition: &Petition) -> bool {
        petition.reasons.is_empty()
            && self.holder(&petition.tool).await.as_ref() == Some(&petition.plugin)
    }

    /// The approved tools, each with its plugin, sorted by name.
    pub async fn list(&self) -> Vec<(ToolName, PluginName)> {
        let tools: Vec<_> = self.approved.lock().keys().cloned().collect();
        let mut standing = Vec::new();
        for tool in tools {
            if let Some(plugin) = self.holder(&tool).await {
                standing.push((tool, plugin));
            }
        }
        standing
    }

    /// Returns whether the tool was approved.
    pub fn revoke(&self, tool: &str) -> bool {
        self.approved.lock().remove(tool).is_some()
    }

    /// The plugin whose `tool` is approved. An approval that has lapsed is dropped for good.
    async fn holder(&self, tool: &ToolName) -> Option<PluginName> {
        let agreed = self.approved.lock().get(tool).cloned()?;
        let terms = self.terms(tool, &agreed.plugin).await;
        let mut approved = self.approved.lock();
        if approved.get(tool) != Some(&agreed) {
            return None;
        }
        if terms != agreed {
            approved.remove(tool);
            return None;
        }
        Some(agreed.plugin)
    }

    /// From the disk, since a host hears of a change late, or not at all if it does not watch.
    async fn terms(&self, tool: &ToolName, plugin: &PluginName) -> Terms {
        let (home, name) = (self.home.clone(), self.profile.clone());
        let (tool, plugin) = (tool.clone(), plugin.clone());
        off_thread(move || {
            // A profile that cannot be read vouches for nothing that it said before.
            let profile = home.read_profile(&name).unwrap_or_default();
            Terms {
                source: profile.entry(plugin.as_str()).map(|entry| entry.resolved.source.clone()),
                rule: profile.policy.of(tool.as_str()),
                stamps: home.rule_stamps(&name, &profile.policy, &tool),
                plugin,
            }
        })
        .await
    }

    /// Looks at every change, so that undoing one does not bring an approval back.
    async fn follow(this: Weak<Self>, mut changes: watch::Receiver<()>) {
        while changes.changed().await.is_ok() {
            let Some(this) = this.upgrade() else { return };
            this.list().await;
        }
    }
}
