//! Moves each plugin toward what is wanted of it, dependencies first.

use std::sync::Arc;
use std::time::Instant;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::{PluginName, Range};
use tokio_util::sync::CancellationToken;

use super::lifecycle::{Attempt, Demand, Launching, Purpose, State};
use super::mailbox::Message;
use super::patience::TURNS;
use super::slot::{Needs, Serving};
use super::state::Supervisor;
use crate::event::Event;
use crate::link::Ties;
use crate::load::{Launch, Recipe};
use crate::registry::Contribution;
use crate::report::Status;

/// One pass over the slots.
struct Pass {
    visited: Vec<bool>,
    /// The chain of dependents that led here, to find cycles.
    path: Vec<usize>,
    /// The registry has changed in a way that slots already visited may care about.
    again: bool,
    turns_taken: usize,
}

impl Supervisor {
    pub(super) fn reconcile(&mut self) {
        self.reconciled_at = Instant::now();
        let turns_taken = self.turns_taken();
        let mut pass = Pass { visited: Vec::new(), path: Vec::new(), again: true, turns_taken };
        while std::mem::take(&mut pass.again) {
            pass.visited = vec![false; self.slots.len()];
            for index in 0..self.slots.len() {
                self.visit(index, &mut pass);
            }
        }
    }

    fn visit(&mut self, index: usize, pass: &mut Pass) {
        if !std::mem::replace(&mut pass.visited[index], true) {
            pass.path.push(index);
            self.advance(index, pass);
            pass.path.pop();
        }
    }

    fn advance(&mut self, index: usize, pass: &mut Pass) {
        let slot = &mut self.slots[index];
        slot.life.end_pause_if_over(self.reconciled_at);
        if !slot.is_starting() {
            (slot.wanted_since, slot.is_late) = (self.reconciled_at, false);
        }
        let was_queued = std::mem::take(&mut slot.is_queued);
        if slot.entry.wish.disabled {
            pass.again |= self.retire(index);
            return;
        }
        if slot.life.demand() == Demand::None
            || slot.is_previewed() && slot.life.wants_worker().is_none()
        {
            return;
        }
        pass.again |= self.confirm(index);
        let slot = &mut self.slots[index];
        if slot.recipe.is_none() {
            slot.read_recipe();
            self.is_publication_due = true;
        }
        if let (Attempt::Due, Some(Err(error))) = (slot.life.attempt(), &slot.recipe) {
            let error = error.clone();
            self.fail(index, Attempt::Failed(error.into()));
        }
        let Some(recipe) = self.slots[index].usable_recipe().cloned() else {
            return self.slots[index].needs = Needs::Met;
        };
        self.retry_if_name_is_free(index);
        let slot = &self.slots[index];
        let is_first_start = slot.serving().is_none() && slot.life.demand() == Demand::Running;
        let demand = if is_first_start { Demand::Running } else { Demand::Listed };
        if self.check_needs(index, &recipe, demand, pass)
            && (was_queued || !self.list(index, &recipe, pass))
        {
            self.launch_if_wanted(index, recipe, pass);
        }
    }

    /// One that nobody has called waits for its turn.
    fn launch_if_wanted(&mut self, index: usize, recipe: Arc<Recipe>, pass: &mut Pass) {
        let slot = &mut self.slots[index];
        let Some(purpose) = slot.life.wants_worker() else { return };
        if *slot.life.attempt() == Attempt::Due {
            slot.start_if_eager();
        }
        let demand =
            if slot.life.demand() == Demand::Running { Demand::Running } else { Demand::Briefly };
        if !self.check_needs(index, &recipe, demand, pass) {
            return;
        }
        if demand == Demand::Running || pass.turns_taken < *TURNS {
            pass.turns_taken += 1;
            self.launch(index, recipe, purpose);
        } else {
            self.slots[index].is_queued = true;
        }
    }

    fn retry_if_name_is_free(&mut self, index: usize) {
        if let Attempt::Clashed { tool, .. } = self.slots[index].life.attempt()
            && self.holder_of(tool.as_str()).is_none_or(|holder| holder > index)
        {
            self.slots[index].life.conclude(Attempt::Due);
        }
    }

    /// Takes the plugin's tools from the catalogue, if that is all that is wanted.
    fn list(&mut self, index: usize, recipe: &Arc<Recipe>, pass: &mut Pass) -> bool {
        let slot = &mut self.slots[index];
        let wanted = slot.life.wants_listing();
        let Some(record) = wanted.then(|| self.catalogue.recall(recipe)).flatten() else {
            return false;
        };
        let contribution = Contribution::listed(&recipe.manifest.name, record.registrations);
        if contribution.extensions.has_offers() && !slot.has_steady_offers() {
            if self.options.mode.is_resident {
                slot.life.raise(Demand::Running);
            }
            return false;
        }
        self.is_warm = true;
        slot.life.conclude(Attempt::Done);
        slot.code_files = record.inputs;
        let serving = Serving {
            plugin: slot.entry.name.clone(),
            recipe: Some(recipe.clone()),
            contribution,
            gaps: record.gaps,
            remarks: record.remarks,
            claim: None,
        };
        self.install(index, State::Listed(serving));
        pass.again = true;
        true
    }

    fn launch(&mut self, index: usize, on_disk: Arc<Recipe>, purpose: Purpose) {
        let sink = self.sink_for(on_disk.manifest.name.clone());
        let slot = &mut self.slots[index];
        let (recipe, restarts, claim) = match (purpose, slot.life.state()) {
            (
                Purpose::Restart,
                State::Asleep(Serving { recipe: Some(recipe), claim, .. }, revision),
            ) => (recipe.clone(), Some(revision.clone()), claim.clone()),
            _ => {
                // Watched from now on, so that a rebuild ends an `apply` that hangs.
                slot.code_files = on_disk.code_files(&self.options);
                let reloads = self.options.home.reloads(on_disk.manifest.source());
                let claim = self.options.mode.watches.then(|| reloads.claim()).flatten();
                (on_disk, None, claim.map(Arc::new))
            }
        };
        let (plugin, abandoned) = (slot.entry.name.clone(), CancellationToken::new());
        let launch = Launch {
            options: self.options.clone(),
            ties: Ties {
                limits: self.wiring.limits.subscribe(),
                budget: self.wiring.budget.clone(),
                lifetime: self.wiring.lifetime.clone(),
                sink,
                requests: (self.wiring.requests)(recipe.clone()),
            },
            catalogue: self.catalogue.clone(),
            recipe,
            restarts,
            claim,
            replaces: slot.worker().cloned(),
            follows: slot.stopped.upgrade(),
            listed: slot
                .serving()
                .filter(|_| slot.worker().is_none())
                .map(|it| it.contribution.registrations())
                .unwrap_or_default(),
            stays_listed: slot.is_vouched_for() && slot.is_lazy(),
            presence: self.presence.entry(plugin.clone()).or_default().clone(),
            abandoned: abandoned.clone(),
        };
        self.last_ticket += 1;
        let ticket = self.last_ticket;
        slot.launched_at = Instant::now();
        slot.life.begin_launch(Launching { ticket, purpose, _abandon: abandoned.drop_guard() });
        let mailbox = self.wiring.mailbox.clone();
        self.wiring.lifetime.tasks.spawn(async move {
            mailbox.tell(Message::Launched { plugin, ticket, launched: launch.run().await });
        });
    }

    /// Asks `demand` of the plugin's dependencies, and returns whether they meet it.
    fn check_needs(
        &mut self,
        index: usize,
        recipe: &Recipe,
        demand: Demand,
        pass: &mut Pass,
    ) -> bool {
        let mut needs = Needs::Met;
        for (name, range) in &recipe.manifest.dependencies {
            match (self.check_dependency(name, range, demand, pass), &needs) {
                (Needs::Met, _) | (Needs::Starting, Needs::Unmet(..)) => {}
                (Needs::Unmet(Status::Pending, _), Needs::Unmet(..)) => {}
                (verdict, _) => needs = verdict,
            }
        }
        if let Needs::Unmet(_, reason) = &needs {
            pass.again |= self.retire(index);
            if self.slots[index].needs != needs {
                let (plugin, reason) = (recipe.manifest.name.clone(), reason.clone());
                self.options.emit(Event::NotLoaded { plugin, reason, kept: false });
                self.note_failure(index);
            }
        }
        self.slots[index].needs = needs;
        self.slots[index].needs == Needs::Met
    }

    fn check_dependency(
        &mut self,
        name: &PluginName,
        range: &Range,
        demand: Demand,
        pass: &mut Pass,
    ) -> Needs {
        let pending = |problem: String, hint: String| {
            let reason = Diagnostic::new(format!("it needs {name} {range}, which {problem}"));
            Needs::Unmet(Status::Pending, reason.hint(hint))
        };
        let Some(index) = self.slots.get_index_of(name) else {
            return pending("is not in the profile".into(), "add it with `dsh plugin add`".into());
        };
        if let Some(start) = pass.path.iter().position(|&dependent| dependent == index) {
            return self.cycle(&pass.path[start..]);
        }
        pass.again |= self.confirm(index);
        if self.slots[index].life.raise(demand) {
            pass.visited[index] = false;
        }
        self.visit(index, pass);
        let slot = &self.slots[index];
        let version = slot.served_recipe().map(|recipe| &recipe.manifest.version);
        match (version, &slot.needs) {
            _ if slot.entry.wish.disabled => {
                pending("is disabled".into(), format!("run `dsh plugin enable {name}`"))
            }
            (Some(version), _) if !range.allows(version) && !slot.is_starting() => {
                pending(format!("is at version {version}"), format!("add a matching {name}"))
            }
            (Some(version), _) if range.allows(version) && demand == Demand::Listed => Needs::Met,
            _ if slot.is_worth_waiting_for() => Needs::Starting,
            (Some(_), _) => Needs::Met,
            (None, cycle @ Needs::Unmet(Status::Failed, _)) => cycle.clone(),
            (None, _) => pending(
                format!("is {}", slot.status().0),
                format!("see why with `dsh plugin info {name}`"),
            ),
        }
    }

    fn cycle(&self, members: &[usize]) -> Needs {
        let names = members.iter().chain(&members[..1]).map(|&i| self.slots[i].entry.name.as_str());
        let chain = names.collect::<Vec<_>>().join(" -> ");
        let reason = Diagnostic::new(format!("its dependencies form a cycle: {chain}"));
        Needs::Unmet(Status::Failed, reason.hint("remove one of these dependencies"))
    }
}
