//! The one task that decides which workers run.
//!
//! A [`Message`] only updates the facts in a [`Slot`]. After each batch of them, `reconcile` moves
//! every slot toward what its facts call for, and `answer` replies to whoever was waiting for that.

mod answer;
mod install;
mod lifecycle;
#[cfg(test)]
mod lifecycle_tests;
mod reconcile;
mod slot;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_profile::{Limits, Profile};
use indexmap::IndexMap;
use tokio::sync::{RwLock, mpsc};
use tokio::time::{Instant, sleep_until};

use crate::inputs::Inputs;
use crate::load::{Catalogue, Hints, Launched};
use crate::watch::Watch;
use crate::worker::{Drain, Worker};
use crate::{Host, Mode, Options};

pub(crate) use answer::Question;
use lifecycle::Demand;
use slot::Slot;

/// Upkeep that takes less than this is never put off.
const CHEAP: Duration = Duration::from_millis(1);

pub(crate) enum Message {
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
    ToolsChanged(PluginName),
    /// A plugin has imported a file after its `apply`.
    Imported {
        plugin: PluginName,
        file: Inputs,
    },
    /// `crash` is the reason, unless the worker was asked to go.
    Exited {
        worker: Arc<Worker>,
        crash: Option<String>,
    },
}

pub(crate) struct Supervisor {
    host: Host,
    catalogue: Catalogue,
    /// In profile order.
    slots: IndexMap<PluginName, Slot>,
    questions: Vec<Question>,
    /// Questions set aside until a plugin has started, so that thousands cost nothing meanwhile.
    parked: HashMap<PluginName, Vec<Question>>,
    hints: Hints,
    hints_changed: bool,
    /// Outlives a slot, so that a plugin removed and added again still waits for its old worker.
    presence: HashMap<PluginName, Arc<RwLock<()>>>,
    last_ticket: u64,
    profile_file: Inputs,
    typos: Vec<Diagnostic>,
    watch: Option<Watch>,
    next_follow: Instant,
    is_follow_due: bool,
}

impl Supervisor {
    pub fn new(host: Host, profile: Profile) -> Self {
        let options = &host.0.options;
        let catalogue = Catalogue::new(&options.home, &options.profile);
        let mut supervisor = Self {
            hints: catalogue.hints(),
            hints_changed: false,
            catalogue,
            slots: IndexMap::new(),
            questions: Vec::new(),
            parked: HashMap::new(),
            presence: HashMap::new(),
            last_ticket: 0,
            typos: Vec::new(),
            // Unstamped, so that an edit made since `profile` was read is not missed.
            profile_file: Inputs::unseen(options.home.profile_file(&options.profile)),
            watch: options.mode.watches.then(|| Watch::start(&host)).flatten(),
            next_follow: Instant::now(),
            is_follow_due: false,
            host,
        };
        supervisor.set_profile(profile);
        supervisor
    }

    pub async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Message>) {
        let closed = self.host.0.closed.clone();
        let mut batch = Vec::new();
        loop {
            self.settle();
            let pauses =
                self.slots.values().filter_map(|slot| slot.life.paused_until().map(Instant::from));
            let alarm = pauses.chain(self.is_follow_due.then_some(self.next_follow)).min();
            tokio::select! {
                _ = inbox.recv_many(&mut batch, 1024) => {}
                () = sleep_until(alarm.unwrap_or_else(Instant::now)), if alarm.is_some() => {}
                () = closed.cancelled() => break,
            }
            batch.drain(..).for_each(|message| self.handle(message));
        }
        inbox.close();
        while let Ok(message) = inbox.try_recv() {
            message.discard();
        }
        self.shut_down().await;
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Question(question) => self.take_question(question),
            Message::Profile(profile) => self.set_profile(*profile),
            Message::FilesChanged { unfinished } => self.refresh(&unfinished),
            Message::Launched { plugin, ticket, launched } => {
                self.launched(&plugin, ticket, launched)
            }
            Message::Reload(plugin) => _ = self.slots.entry(plugin).and_modify(Slot::load_again),
            Message::ToolsChanged(plugin) => self.tools_changed(&plugin),
            Message::Imported { plugin, file } => {
                self.slots.entry(plugin).and_modify(|slot| slot.code_files.extend(file));
            }
            Message::Exited { worker, crash } => self.exited(worker.plugin(), &worker, crash),
        }
    }

    fn settle(&mut self) {
        self.reconcile();
        while self.answer_questions() {
            self.reconcile();
        }
        if !self.slots.values().any(Slot::is_starting) {
            self.host.0.registry.write().starting = false;
            self.save_hints();
        }
        self.follow_files();
    }

    /// This looks at every plugin's files, so with very many it waits its turn: done after each of
    /// a thousand launches, it would take longer than they do.
    fn follow_files(&mut self) {
        let (Some(watch), start) = (&mut self.watch, Instant::now()) else { return };
        self.is_follow_due = start < self.next_follow;
        if !self.is_follow_due {
            watch
                .follow(self.slots.values().flat_map(Slot::files).chain(self.profile_file.paths()));
            self.next_follow = start + 20 * start.elapsed().saturating_sub(CHEAP);
        }
    }

    /// What a plugin is asked for when nothing has asked for it by name.
    fn base_demand(&self) -> Demand {
        if self.host.0.options.mode.starts_all { Demand::Running } else { Demand::None }
    }

    fn set_profile(&mut self, mut profile: Profile) {
        let host = self.host.clone();
        let options = &host.0.options;
        let folder = options.home.profile_dir(&options.profile);
        for extra in &options.extra {
            let mut entry = profile.entry(extra.name.as_str()).unwrap_or(extra).clone();
            // What was granted to one folder says nothing of another.
            let recorded = folder.join(&entry.resolved.source).canonicalize();
            if !recorded.is_ok_and(|source| source == extra.resolved.source) {
                entry.grant = dsh_profile::Grant::Open;
            }
            (entry.resolved.source, entry.resolved.origin, entry.wish.disabled) =
                (extra.resolved.source.clone(), None, false);
            profile.put(entry);
        }
        self.warn_of_typos(&profile);
        self.set_limits(profile.limits);
        if std::mem::replace(&mut *host.0.policy.write(), profile.policy.clone()) != profile.policy
        {
            host.swap_tools(&[], &[]);
        }
        let mut old = std::mem::take(&mut self.slots);
        for mut entry in profile.plugins {
            entry.resolved.source = folder.join(&entry.resolved.source);
            let mut slot = old.swap_remove(&entry.name).unwrap_or_else(|| Slot::new(entry.clone()));
            slot.set_entry(entry, profile.sandbox, self.base_demand());
            self.slots.insert(slot.entry.name.clone(), slot);
        }
        for removed in old.values_mut() {
            self.withdraw(removed.life.retire());
        }
    }

    fn warn_of_typos(&mut self, profile: &Profile) {
        let known = std::mem::replace(&mut self.typos, profile.typos());
        let Options { home, profile, .. } = &self.host.0.options;
        for typo in self.typos.iter().filter(|_| self.typos != known) {
            self.host.warn(typo.clone().in_file(&home.profile_file(profile)));
        }
    }

    fn set_limits(&mut self, limits: Limits) {
        let old = std::mem::replace(&mut *self.host.0.limits.write(), limits.clone());
        if limits == old {
            return;
        }
        let Options { home, profile, .. } = &self.host.0.options;
        let file = home.profile_file(profile);
        limits.warnings().for_each(|warning| self.host.warn(warning.at_key(&file, "limits")));
        // A worker enforces the sizes that it was started with.
        if (old.args_bytes(), old.result_bytes()) != (limits.args_bytes(), limits.result_bytes()) {
            self.slots.values_mut().filter(|slot| slot.life.has_run()).for_each(Slot::load_again);
        }
    }

    fn refresh(&mut self, unfinished: &HashSet<PathBuf>) {
        let is_finished = |path: &std::path::Path| !unfinished.contains(path);
        if self.profile_file.paths().all(is_finished) && !self.profile_file.are_unchanged() {
            self.refresh_profile();
        }
        let Some(watch) = &self.watch else { return };
        for slot in self.slots.values_mut().filter(|slot| slot.files().all(is_finished)) {
            slot.refresh(watch);
        }
    }

    fn refresh_profile(&mut self) {
        let Options { home, profile: name, .. } = &self.host.0.options;
        let file = Inputs::of([home.profile_file(name)]);
        let Some(watch) = &self.watch else { return };
        let Some(profile) = watch.read_whole(&file, &self.profile_file, || home.read_profile(name))
        else {
            return;
        };
        self.profile_file = file;
        match profile {
            Ok(profile) => self.set_profile(profile),
            Err(error) => self.host.warn(error.context("keeping the profile as it was")),
        }
    }

    fn save_hints(&mut self) {
        if std::mem::take(&mut self.hints_changed) {
            let sources: HashSet<_> =
                self.slots.values().map(|slot| &slot.entry.resolved.source).collect();
            // A plugin that `--plugin` stands in for is still in the profile.
            let is_whole_profile = self.host.0.options.extra.is_empty();
            self.hints.retain(|source, _| !is_whole_profile || sources.contains(source));
            self.catalogue.save_hints(&self.hints);
        }
    }

    /// Unloads in waves, each plugin before those that it depends on.
    async fn shut_down(mut self) {
        self.save_hints();
        self.questions.clear();
        self.parked.clear();
        self.watch = None;
        for slot in self.slots.values_mut() {
            slot.life.abandon_launch();
        }
        *self.host.0.registry.write() = crate::registry::Registry::new(Mode::ON_DEMAND);
        let mut left: Vec<_> = self.slots.values().filter_map(Slot::worker).collect();
        while !left.is_empty() {
            let needs = |worker: &&Arc<Worker>| {
                worker.recipe.manifest.dependencies.keys().cloned().collect::<Vec<_>>()
            };
            let needed: HashSet<_> = left.iter().flat_map(needs).collect();
            let is_stuck = left.iter().all(|worker| needed.contains(worker.plugin()));
            let wave: Vec<_> = left
                .extract_if(.., |worker| is_stuck || !needed.contains(worker.plugin()))
                .collect();
            wave.iter().for_each(|worker| worker.unload(Drain::UntilDeadline));
            for worker in wave {
                worker.exited().await;
            }
        }
    }
}

impl Message {
    /// Drops a message that nobody will act on, without leaving a worker running.
    pub fn discard(self) {
        if let Self::Launched { launched: Launched { result: Ok((worker, _)), .. }, .. } = self {
            worker.unload(Drain::UntilDeadline);
        }
    }
}
