//! What the supervisor holds.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_os::Stamp;
use dsh_profile::Limits;
use indexmap::IndexMap;
use tokio::sync::{RwLock, watch};
use tokio::time::Instant;

use super::mailbox::{Mailbox, Message, Question};
use super::slot::Slot;
use crate::budget::Budget;
use crate::event::{Event, Level};
use crate::inputs::Inputs;
use crate::lifetime::Lifetime;
use crate::link::{Exit, LinkEvent, RequestHandler, Sink};
use crate::load::{Catalogue, Hints, Recipe};
use crate::masking::Logging;
use crate::options::Options;
use crate::policy::Rules;
use crate::registry::Registry;
use crate::watch::Watch;

/// What the supervisor shares with the rest of its host.
pub(crate) struct Wiring {
    pub mailbox: Mailbox,
    pub lifetime: Lifetime,
    /// It keeps these three in step with the profile.
    pub registry: Arc<Registry>,
    pub limits: watch::Sender<Limits>,
    pub budget: Budget,
    pub policy: watch::Sender<Rules>,
    pub search: watch::Sender<dsh_profile::Search>,
    pub logging: watch::Sender<Logging>,
    /// Makes what answers a plugin's requests.
    pub requests: Box<dyn Fn(Arc<Recipe>) -> RequestHandler + Send + Sync>,
}

pub(super) struct Supervisor {
    pub options: Arc<Options>,
    pub wiring: Wiring,
    pub catalogue: Catalogue,
    /// In profile order.
    pub slots: IndexMap<PluginName, Slot>,
    pub questions: Vec<Question>,
    /// Questions set aside until a plugin has started, so that thousands cost nothing meanwhile.
    pub parked: HashMap<PluginName, Vec<Question>>,
    pub hints: Hints,
    pub hints_changed: bool,
    /// The running program's.
    pub dsh: Option<Stamp>,
    /// What is not a tool may have changed, and the registry has yet to be told.
    pub is_publication_due: bool,
    /// What has been said of two of those with one name.
    pub clashes: HashSet<String>,
    /// Outlives a slot, so that a plugin removed and added again still waits for its old worker.
    pub presence: HashMap<PluginName, Arc<RwLock<()>>>,
    pub last_ticket: u64,
    pub profile_file: Inputs,
    pub typos: Vec<Diagnostic>,
    pub watch: Option<Watch>,
    pub next_follow: Instant,
    pub is_follow_due: bool,
    /// Whether the catalogue has had anything to list.
    pub is_warm: bool,
    pub reconciled_at: std::time::Instant,
    /// When a worker will have been idle for long enough.
    pub next_stop: Option<std::time::Instant>,
    /// Set while some plugins are only previewed.
    pub next_confirmation: Option<std::time::Instant>,
}

impl Supervisor {
    pub fn new(options: Arc<Options>, wiring: Wiring) -> Self {
        let (catalogue, mailbox) =
            (Catalogue::new(&options.home, &options.profile), wiring.mailbox.clone());
        let on_change = move |unfinished| mailbox.tell(Message::FilesChanged { unfinished });
        let watch = options.mode.watches.then(|| Watch::start(options.observer.clone(), on_change));
        Self {
            hints: catalogue.hints(),
            hints_changed: false,
            dsh: Stamp::of_dsh(),
            is_publication_due: false,
            clashes: HashSet::new(),
            catalogue,
            slots: IndexMap::new(),
            questions: Vec::new(),
            parked: HashMap::new(),
            presence: HashMap::new(),
            last_ticket: 0,
            typos: Vec::new(),
            // Unstamped, so that an edit made since `profile` was read is not missed.
            profile_file: Inputs::unseen(options.home.profile_inputs(&options.profile)),
            watch: watch.flatten(),
            next_follow: Instant::now(),
            is_follow_due: false,
            is_warm: false,
            reconciled_at: std::time::Instant::now(),
            next_stop: None,
            next_confirmation: None,
            options,
            wiring,
        }
    }

    /// Passes each event of a plugin's link on: to the front end, or back to the supervisor.
    pub fn sink_for(&self, plugin: PluginName) -> Sink {
        let (options, mailbox) = (self.options.clone(), self.wiring.mailbox.clone());
        Arc::new(move |event| {
            let plugin = plugin.clone();
            match event {
                LinkEvent::Log(level, text) => options.emit(Event::Log { plugin, level, text }),
                LinkEvent::Printed(text) => {
                    options.emit(Event::Log { plugin, level: Level::Info, text })
                }
                LinkEvent::HandlersChanged => mailbox.tell(Message::HandlersChanged(plugin)),
                LinkEvent::Imported(file) => mailbox.tell(Message::Imported { plugin, file }),
                LinkEvent::Exited(link, exit) => {
                    let crash = match exit {
                        Exit::Expected => None,
                        Exit::Unclean(ending) => {
                            options.emit(Event::BadUnload { plugin: plugin.clone(), ending });
                            None
                        }
                        Exit::Crashed(reason) => Some(reason),
                    };
                    mailbox.tell(Message::Exited { plugin, link, crash });
                }
            }
        })
    }
}
