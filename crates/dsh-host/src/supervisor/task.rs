//! The supervisor's loop, from its start to the last worker's exit.

use std::collections::HashSet;
use std::sync::Arc;

use dsh_profile::Profile;
use tokio::time::{Instant, sleep_until};

use super::mailbox::{Inbox, Message};
use super::slot::Slot;
use super::state::{Supervisor, Wiring};
use crate::link::Drain;
use crate::options::Options;

/// The limits and the policy of `profile` hold by the time that this returns.
pub(crate) fn spawn(options: Arc<Options>, wiring: Wiring, inbox: Inbox, profile: Profile) {
    let tasks = wiring.lifetime.tasks.clone();
    let mut supervisor = Supervisor::new(options, wiring);
    supervisor.set_profile(profile);
    supervisor.preview();
    tasks.spawn(supervisor.run(inbox));
}

impl Supervisor {
    async fn run(mut self, Inbox(mut inbox): Inbox) {
        let closed = self.wiring.lifetime.closed.clone();
        let mut batch = Vec::new();
        loop {
            self.settle();
            let pauses = self.slots.values().filter_map(|slot| slot.life.paused_until());
            let ends = pauses
                .chain(self.patience_ends())
                .chain(self.next_stop)
                .chain(self.next_confirmation)
                .map(Instant::from);
            let alarm = ends.chain(self.is_follow_due.then_some(self.next_follow)).min();
            tokio::select! {
                _ = inbox.recv_many(&mut batch, 1024) => {}
                () = sleep_until(alarm.unwrap_or_else(Instant::now)), if alarm.is_some() => {}
                () = closed.cancelled() => break,
            }
            for message in batch.drain(..) {
                self.handle(message);
            }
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
            Message::Reload(plugin) => self.reload(&plugin),
            Message::Idle => {}
            Message::HandlersChanged(plugin) => self.handlers_changed(&plugin),
            Message::Imported { plugin, file } => {
                self.slots.entry(plugin).and_modify(|slot| slot.code_files.extend(file));
            }
            Message::Exited { plugin, link, crash } => self.exited(&plugin, &link, crash),
        }
    }

    fn settle(&mut self) {
        self.confirm_some();
        loop {
            self.reconcile();
            self.lose_patience();
            self.publish();
            if !self.answer_questions() && !self.stop_idle() {
                break;
            }
        }
        if self.options.mode.is_resident && !self.slots.values().any(|it| self.is_awaited(it)) {
            self.wiring.registry.end_start_up();
        }
        if !self.slots.values().any(Slot::is_starting) {
            self.wiring.registry.end_start_up();
            self.save_hints();
        }
        self.follow_files();
    }

    pub(super) fn save_hints(&mut self) {
        if std::mem::take(&mut self.hints_changed) {
            let sources: HashSet<_> =
                self.slots.values().map(|slot| &slot.entry.resolved.source).collect();
            // A plugin that `--plugin` stands in for is still in the profile.
            let is_whole_profile = self.options.extra.is_empty();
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
        self.wiring.registry.clear();
        let mut left: Vec<_> = self.slots.values().filter(|slot| slot.worker().is_some()).collect();
        while !left.is_empty() {
            let recipes = left.iter().filter_map(|slot| slot.served_recipe());
            let needed: HashSet<_> =
                recipes.flat_map(|it| it.manifest.dependencies.keys()).collect();
            let is_stuck = left.iter().all(|slot| needed.contains(&slot.entry.name));
            let wave = left.extract_if(.., |slot| is_stuck || !needed.contains(&slot.entry.name));
            let wave: Vec<_> = wave.filter_map(Slot::worker).collect();
            for link in &wave {
                link.unload(Drain::UntilDeadline);
            }
            for link in wave {
                link.exited().await;
            }
        }
    }
}
