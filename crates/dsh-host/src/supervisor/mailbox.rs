//! What the supervisor is told and asked.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_profile::Profile;
use dsh_tool::CallError;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::oneshot::{self, Sender};

use crate::inputs::Inputs;
use crate::lifetime::closing;
use crate::link::{Drain, InUse, Link};
use crate::load::Launched;
use crate::registry::Tool;
use crate::report::PluginReport;

/// The way to the supervisor. Once that has ended, every question fails.
#[derive(Clone)]
pub(crate) struct Mailbox(UnboundedSender<Message>);

/// The supervisor's own end.
pub(crate) struct Inbox(pub(super) UnboundedReceiver<Message>);

/// Which plugins to load even if their last load is still valid.
pub enum Verify {
    None,
    These(Vec<PluginName>),
    All,
}

pub(super) enum Message {
    Question(Question),
    Profile(Box<Profile>),
    /// Some watched file has changed. Those in `unfinished` are still being written.
    FilesChanged {
        unfinished: HashSet<PathBuf>,
    },
    Launched {
        plugin: PluginName,
        ticket: u64,
        launched: Launched,
    },
    Reload(PluginName),
    HandlersChanged(PluginName),
    /// Some worker has gone out of use.
    Idle,
    /// A plugin has imported a file after its `apply`.
    Imported {
        plugin: PluginName,
        file: Inputs,
    },
    /// `crash` is the reason, unless the worker was asked to go.
    Exited {
        plugin: PluginName,
        link: Arc<Link>,
        crash: Option<String>,
    },
}

/// Goes with an answer, so that a worker is not stopped before whoever asked for it has gone on.
pub(super) type Woken = Option<InUse>;

pub(super) enum Question {
    Plugins { verify: Verify, reply: Sender<Vec<PluginReport>> },
    // Waits as a listing does. The reports of `Plugins` read files and ask the kernel.
    Known { reply: Sender<()> },
    // As things stand.
    Warnings { reply: Sender<Vec<Diagnostic>> },
    Tool { name: String, reply: Sender<Result<(Arc<Tool>, Woken), CallError>> },
    // From the catalogue, so that nothing is started.
    Recall { name: String, reply: Sender<Option<Arc<Tool>>> },
    // The `asker` is not waited for, since its `apply` may be what waits.
    Survey { topic: Topic, asker: Option<PluginName>, reply: Sender<()> },
    Start { plugin: PluginName, reply: Sender<Result<Woken, CallError>> },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Topic {
    Hooks,
    /// Prompt sections, skills, commands and resources.
    Offers,
}

impl Mailbox {
    pub fn new() -> (Self, Inbox) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Self(sender), Inbox(receiver))
    }

    pub fn set_profile(&self, profile: Profile) {
        self.tell(Message::Profile(Box::new(profile)));
    }

    pub fn reload(&self, plugin: PluginName) {
        self.tell(Message::Reload(plugin));
    }

    pub async fn plugins(&self, verify: Verify) -> Result<Vec<PluginReport>, CallError> {
        self.ask(|reply| Question::Plugins { verify, reply }).await
    }

    /// Waits until every plugin's state is known, or a resident host has lost patience.
    pub async fn known(&self) -> Result<(), CallError> {
        self.ask(|reply| Question::Known { reply }).await
    }

    pub async fn warnings(&self) -> Result<Vec<Diagnostic>, CallError> {
        self.ask(|reply| Question::Warnings { reply }).await
    }

    /// The tool of that name, once its plugin runs.
    pub async fn tool(&self, name: &str) -> Result<Arc<Tool>, CallError> {
        self.ask(|reply| Question::Tool { name: name.to_owned(), reply })
            .await?
            .map(|(tool, _)| tool)
    }

    /// The tool of that name as it was at its plugin's last load. It cannot be called.
    pub async fn recall(&self, name: &str) -> Option<Arc<Tool>> {
        self.ask(|reply| Question::Recall { name: name.to_owned(), reply }).await.ok()?
    }

    /// Waits until the registry has all that there is of `topic`.
    pub async fn survey(&self, topic: Topic, asker: Option<PluginName>) -> Result<(), CallError> {
        self.ask(|reply| Question::Survey { topic, asker, reply }).await
    }

    /// Waits until the plugin runs, or is no longer wanted. The registry then has its handlers.
    pub async fn start(&self, plugin: &PluginName) -> Result<(), CallError> {
        self.ask(|reply| Question::Start { plugin: plugin.clone(), reply }).await?.map(drop)
    }

    pub(super) fn tell(&self, message: Message) {
        if let Err(unsent) = self.0.send(message) {
            unsent.0.discard();
        }
    }

    async fn ask<T>(&self, question: impl FnOnce(Sender<T>) -> Question) -> Result<T, CallError> {
        let (reply, answer) = oneshot::channel();
        self.tell(Message::Question(question(reply)));
        answer.await.map_err(|_| closing())
    }
}

impl Message {
    /// Drops a message that nobody will act on, without leaving a worker running.
    pub fn discard(self) {
        if let Self::Launched { launched: Launched { result: Ok((link, _)), .. }, .. } = self {
            link.unload(Drain::UntilDeadline);
        }
    }
}
