use std::collections::BTreeMap;
use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_profile::{Home, Limits, PluginEntry, Policy, Profile, ProfileName};
use dsh_tool::{CallError, Code, ToolName};
use parking_lot::RwLock;
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::registry::Registry;
use crate::supervisor::{Message, Question, Supervisor};
use crate::{Event, Observer, PluginReport, Tool};

#[derive(Clone)]
pub struct Options {
    pub home: Home,
    pub profile: ProfileName,
    /// Plugins for this host only, each in the place of any plugin of its name.
    pub extra: Vec<PluginEntry>,
    pub mode: Mode,
    pub observer: Observer,
}

#[derive(Clone, Copy)]
pub struct Mode {
    /// Whether every plugin starts at once, and not only when it is needed.
    pub starts_all: bool,
    /// Whether it follows changes to the profile and to plugins' files, as a host that stays does.
    pub watches: bool,
}

impl Mode {
    /// For one command.
    pub const ON_DEMAND: Self = Self { starts_all: false, watches: false };
    /// For a server, or a chat.
    pub const RESIDENT: Self = Self { starts_all: true, watches: true };
}

/// Which plugins to load even if their last load is still valid.
pub enum Verify {
    None,
    These(Vec<PluginName>),
    All,
}

/// A handle on a running host. Call [`Host::close`] before exiting, so that effects are disposed.
#[derive(Clone)]
pub struct Host(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub options: Options,
    pub limits: RwLock<Limits>,
    pub policy: RwLock<BTreeMap<ToolName, Policy>>,
    pub registry: RwLock<Registry>,
    pub tools_changed: watch::Sender<()>,
    pub supervisor: mpsc::UnboundedSender<Message>,
    /// Every task that must end before the host does.
    pub tasks: TaskTracker,
    /// The calls from front ends that are under way.
    pub calls: TaskTracker,
    /// Fires when the host has drained for as long as it will.
    pub closed: CancellationToken,
}

impl Host {
    /// Must be called inside a tokio runtime.
    pub fn open(options: Options, profile: Profile) -> Self {
        let (supervisor, inbox) = mpsc::unbounded_channel();
        let host = Self(Arc::new(Shared {
            registry: RwLock::new(Registry::new(options.mode)),
            options,
            limits: RwLock::default(),
            policy: RwLock::default(),
            tools_changed: watch::Sender::new(()),
            supervisor,
            tasks: TaskTracker::new(),
            calls: TaskTracker::new(),
            closed: CancellationToken::new(),
        }));
        host.0.tasks.spawn(Supervisor::new(host.clone(), profile).run(inbox));
        host
    }

    /// Brings the host in line with `profile`, touching only the plugins that differ.
    pub fn set_profile(&self, profile: Profile) {
        self.tell(Message::Profile(Box::new(profile)));
    }

    pub fn profile(&self) -> &ProfileName {
        &self.0.options.profile
    }

    /// Loads a plugin again, though nothing of it has changed.
    pub fn reload(&self, plugin: PluginName) {
        self.tell(Message::Reload(plugin));
    }

    /// Every plugin's state, in profile order, once it is known.
    pub async fn plugins(&self, verify: Verify) -> Vec<PluginReport> {
        self.ask(|reply| Question::Plugins { verify, reply }).await.unwrap_or_default()
    }

    /// Every tool, sorted by name, once every plugin's state is known.
    pub async fn tools(&self) -> Vec<Arc<Tool>> {
        self.ask(|reply| Question::Known { reply }).await;
        self.0.registry.read().sorted()
    }

    /// The live definition of a tool, whose plugin is started if need be.
    pub async fn tool(&self, name: &str) -> Result<Arc<Tool>, CallError> {
        if let Some(tool) = self.0.registry.read().ready(name) {
            return Ok(tool);
        }
        let found = self.ask(|reply| Question::Tool { name: name.to_owned(), reply }).await;
        found.unwrap_or_else(|| Err(closing()))
    }

    /// The tool of that name as things stand, whether or not its plugin runs.
    pub fn registered(&self, name: &str) -> Option<Arc<Tool>> {
        self.0.registry.read().get(name)
    }

    /// Wakes after each change to the tools that follows start-up.
    pub fn tools_changed(&self) -> watch::Receiver<()> {
        self.0.tools_changed.subscribe()
    }

    /// Stores a front end's own file, so that its path can be given to a tool.
    pub async fn attach(
        &self,
        media_type: &str,
        bytes: Vec<u8>,
    ) -> std::io::Result<dsh_tool::Attachment> {
        crate::attachments::store(&self.0.options.home, media_type.to_owned(), bytes).await
    }

    pub fn limits(&self) -> Limits {
        self.0.limits.read().clone()
    }

    /// Refuses new calls, lets running ones finish until the drain deadline, and unloads.
    pub async fn close(&self) {
        self.close_after(async {}).await;
    }

    /// Closes like [`Host::close`], but within the same deadline first lets a front end finish
    /// the requests that it has `accepted`.
    pub async fn close_after(&self, accepted: impl Future<Output = ()>) {
        let drained = async {
            accepted.await;
            self.0.calls.close();
            self.0.calls.wait().await;
        };
        let _ = tokio::time::timeout(self.limits().drain(), drained).await;
        self.0.calls.close();
        self.0.closed.cancel();
        self.0.tasks.close();
        self.0.tasks.wait().await;
    }

    pub(crate) fn emit(&self, event: Event) {
        (self.0.options.observer)(event);
    }

    pub(crate) fn warn(&self, warning: Diagnostic) {
        self.emit(Event::Warning(warning));
    }

    pub(crate) fn tell(&self, message: Message) {
        // Once the supervisor has ended, nothing is left to act on.
        let _ = self.0.supervisor.send(message);
    }

    async fn ask<T>(&self, question: impl FnOnce(oneshot::Sender<T>) -> Question) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        self.tell(Message::Question(question(reply)));
        answer.await.ok()
    }
}

pub(crate) fn closing() -> CallError {
    Code::Aborted.error("dsh is shutting down")
}
