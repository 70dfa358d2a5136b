//! Questions that wait until the plugins they concern have started.

use std::collections::BTreeSet;
use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::{CallError, Code, Registration, ToolName};

use super::lifecycle::Demand;
use super::mailbox::{Question, Verify, Woken};
use super::slot::Slot;
use super::state::Supervisor;
use crate::link::Link;
use crate::registry::{Route, Tool};
use crate::report::Status;

enum Search {
    Over(Result<Arc<Tool>, CallError>),
    Waiting,
    /// Nothing can be said until the plugin at this index has first started.
    Behind(usize),
    /// More is now wanted of some plugin.
    Raised,
}

impl Supervisor {
    pub(super) fn take_question(&mut self, question: Question) {
        match &question {
            Question::Plugins { verify, .. } => self.demand_all(verify),
            Question::Known { .. } => self.demand_all(&Verify::None),
            Question::Warnings { .. }
            | Question::Tool { .. }
            | Question::Recall { .. }
            | Question::Survey { .. }
            | Question::Start { .. } => {}
        }
        self.questions.push(question);
    }

    fn demand_all(&mut self, verify: &Verify) {
        for (name, slot) in &mut self.slots {
            let verified = match verify {
                Verify::None => false,
                Verify::These(names) => names.contains(name),
                Verify::All => true,
            };
            slot.life.raise(if verified { Demand::Running } else { Demand::Listed });
        }
    }

    /// Returns whether a question has asked more of some plugin.
    pub(super) fn answer_questions(&mut self) -> bool {
        let mut raised = false;
        let freed = self
            .parked
            .extract_if(|plugin, _| !self.slots.get(plugin).is_some_and(Slot::is_unknown));
        self.questions.splice(..0, freed.flat_map(|(_, questions)| questions));
        for question in std::mem::take(&mut self.questions) {
            match question {
                // A plugin that is reloading has a state already.
                Question::Plugins { reply, .. } if !self.slots.values().any(Slot::is_unknown) => {
                    let _ = reply.send(self.slots.values().map(Slot::report).collect());
                }
                Question::Known { reply } if !self.slots.values().any(|it| self.is_awaited(it)) => {
                    let _ = reply.send(());
                }
                Question::Warnings { reply } => {
                    let troubled = self.slots.values().filter(|slot| slot.status().1.is_some());
                    let _ = reply.send(troubled.filter_map(|it| it.report().warning()).collect());
                }
                Question::Tool { name, reply } if !raised && !reply.is_closed() => {
                    match self.search(&name) {
                        Search::Over(result) => {
                            _ = reply.send(result.map(|it| (it.clone(), it.keep_in_use())))
                        }
                        Search::Behind(index) => {
                            let parked = self.parked.entry(self.slots[index].entry.name.clone());
                            parked.or_default().push(Question::Tool { name, reply });
                        }
                        search => {
                            raised = matches!(search, Search::Raised);
                            self.questions.push(Question::Tool { name, reply });
                        }
                    }
                }
                Question::Tool { reply, .. } if reply.is_closed() => {}
                Question::Recall { name, reply } => _ = reply.send(self.last_tool(&name)),
                Question::Survey { topic, asker, reply } if !raised => {
                    let unheard = self.unheard(topic, asker.as_ref());
                    if unheard.is_empty() {
                        let _ = reply.send(());
                    } else if !reply.is_closed() {
                        raised = self.raise(unheard, Demand::Listed);
                        self.questions.push(Question::Survey { topic, asker, reply });
                    }
                }
                Question::Start { plugin, reply } if !raised => {
                    raised = self.start(Vec::from_iter(self.slots.get_index_of(&plugin)));
                    match self.has_started(&plugin).filter(|_| !raised) {
                        Some(result) => _ = reply.send(result),
                        None if reply.is_closed() => {}
                        None => self.questions.push(Question::Start { plugin, reply }),
                    }
                }
                waiting => self.questions.push(waiting),
            }
        }
        raised
    }

    fn search(&mut self, name: &str) -> Search {
        let registered = self.wiring.registry.get(name);
        if let Some(tool) = registered {
            return self.wake(tool);
        }
        let hinted =
            self.slots.values().position(|slot| !slot.entry.wish.disabled && self.had(slot, name));
        if let Some(index) = hinted.filter(|&index| !self.slots[index].life.has_run())
            && (self.raise_rivals(index) | self.start(vec![index]))
        {
            return Search::Raised;
        }
        if let Some(index) = hinted.filter(|&index| self.slots[index].is_starting()) {
            return if self.slots[index].is_unknown() {
                Search::Behind(index)
            } else {
                Search::Waiting
            };
        }
        // The hints were wrong or missing, so only loading everything can tell. A resident host has
        // listed everything, and a mistyped name must not start it all.
        let unrun = (0..self.slots.len()).filter(|&i| !self.slots[i].life.has_run()).collect();
        if !self.options.mode.is_resident && self.start(unrun) {
            return Search::Raised;
        }
        if self.slots.values().any(|slot| slot.is_worth_waiting_for() && !slot.is_vouched_for()) {
            return Search::Waiting;
        }
        Search::Over(Err(self.explain_miss(name)))
    }

    fn last_tool(&self, name: &str) -> Option<Arc<Tool>> {
        let slot = self.slots.values().find(|it| !it.entry.wish.disabled && self.had(it, name))?;
        let last = self.catalogue.recall(&slot.recipe_on_disk().0.ok()?)?;
        last.registrations.into_iter().find_map(|registration| match registration {
            Registration::Tool(tool) if tool.name.as_str() == name => {
                Some(Tool::new(tool, &slot.entry.name, Route::Listed))
            }
            _ => None,
        })
    }

    /// Gives `None` while that cannot be said.
    fn has_started(&self, plugin: &PluginName) -> Option<Result<Woken, CallError>> {
        let Some(slot) = self.slots.get(plugin) else { return Some(Ok(None)) };
        if slot.entry.wish.disabled || slot.worker().is_some_and(|worker| worker.is_open()) {
            return Some(Ok(slot.worker().map(Link::keep_in_use)));
        }
        let is_coming = slot.is_starting() || slot.serving().is_some();
        (slot.life.paused_until().is_some() || !is_coming).then(|| Err(unavailable(slot)))
    }

    fn wake(&mut self, tool: Arc<Tool>) -> Search {
        if tool.is_own() {
            return Search::Over(Ok(tool));
        }
        let index = self.slots.get_index_of(&tool.plugin).expect("a tool's plugin has a slot");
        if self.slots[index].life.paused_until().is_some() {
            return Search::Over(Err(unavailable(&self.slots[index])));
        }
        if self.start(vec![index]) {
            return Search::Raised;
        }
        if !tool.is_ready() {
            return Search::Waiting;
        }
        let may_claim = |&earlier: &usize| {
            let slot = &self.slots[earlier];
            slot.is_unknown()
                && self.shares_a_name(earlier, index).unwrap_or_else(|| self.is_awaited(slot))
        };
        (0..index).rfind(may_claim).map_or(Search::Over(Ok(tool)), Search::Behind)
    }

    fn start(&mut self, indexes: Vec<usize>) -> bool {
        self.raise(indexes, Demand::Running)
    }

    /// Starts each earlier plugin that last had one of this one's names, and has not been heard from.
    pub(super) fn raise_rivals(&mut self, index: usize) -> bool {
        let is_rival = |&earlier: &usize| {
            self.slots[earlier].life.demand() == Demand::None
                && self.shares_a_name(earlier, index) == Some(true)
        };
        self.start((0..index).filter(is_rival).collect())
    }

    fn raise(&mut self, indexes: Vec<usize>, demand: Demand) -> bool {
        indexes.into_iter().fold(false, |raised, i| self.slots[i].life.raise(demand) | raised)
    }

    /// Whether an earlier plugin last had one of this plugin's names, if anything is known of it.
    fn shares_a_name(&self, earlier: usize, index: usize) -> Option<bool> {
        let hints = |index: usize| self.last_tools(&self.slots[index]);
        let theirs = hints(earlier)?;
        Some(hints(index).is_some_and(|own| !own.is_disjoint(theirs)))
    }

    fn had(&self, slot: &Slot, tool: &str) -> bool {
        self.last_tools(slot).is_some_and(|names| names.contains(tool))
    }

    fn last_tools(&self, slot: &Slot) -> Option<&BTreeSet<ToolName>> {
        self.hints.get(&slot.entry.resolved.source)?.tools.as_ref()
    }

    fn explain_miss(&self, name: &str) -> CallError {
        let is_broken = |slot: &&Slot| matches!(slot.status().0, Status::Failed | Status::Pending);
        let mut former = self.slots.values().filter(|slot| self.had(slot, name));
        if let Some(slot) = former.clone().find(is_broken) {
            return unavailable(slot);
        }
        let mut message = format!("there is no tool `{:.100}`", name);
        if let Some(slot) = former.find(|slot| slot.entry.wish.disabled) {
            message += &format!("; its plugin {} is disabled", slot.entry.name);
        } else if let Some(near) = self.wiring.registry.nearest(name, &self.wiring.policy.borrow())
        {
            message += &format!("; did you mean `{near}`?");
        } else if let Some(slot) = self.slots.values().find(is_broken) {
            message += &format!("; {}", unavailable(slot).message);
        }
        Code::UnknownTool.error(message)
    }
}

fn unavailable(slot: &Slot) -> CallError {
    let (status, reason) = slot.status();
    let reason = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
    Code::PluginUnavailable.error(format!("the plugin {} is {status}{reason}", slot.entry.name))
}
