//! Keeps the slots in step with the profile, and with the files on disk.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_profile::{Limits, Profile};
use dsh_tool::ToolName;
use tokio::time::Instant;

use super::lifecycle::Demand;
use super::slot::Slot;
use super::state::Supervisor;
use crate::inputs::Inputs;
use crate::load::Terms;
use crate::masking::Logging;
use crate::options::Options;

/// Upkeep that takes less than this is never put off.
const CHEAP: Duration = Duration::from_millis(1);

impl Supervisor {
    /// This looks at every plugin's files, so with very many it waits its turn: done after each of
    /// a thousand launches, it would take longer than they do.
    pub(super) fn follow_files(&mut self) {
        if self.next_confirmation.is_some() {
            return;
        }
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
        if self.options.mode.is_resident { Demand::Listed } else { Demand::None }
    }

    pub(super) fn set_profile(&mut self, mut profile: Profile) {
        let options = self.options.clone();
        let folder = options.home.profile_dir(&options.profile);
        for extra in &options.extra {
            let mut entry = profile.entry(extra.name.as_str()).unwrap_or(extra).clone();
            // What was granted to one folder says nothing of another.
            let recorded = folder.join(&entry.resolved.source).canonicalize();
            if !recorded.is_ok_and(|source| source == extra.resolved.source) {
                (entry.grant, entry.adjustments) = Default::default();
            }
            (entry.resolved.source, entry.resolved.origin, entry.wish.disabled) =
                (extra.resolved.source.clone(), None, false);
            entry.wish.config.extend(extra.wish.config.clone());
            profile.put(entry);
        }
        self.warn_of_typos(&profile);
        self.wiring.logging.send_replace(Logging::of(&profile, &folder));
        profile.limits.lifts_deadlines = options.debugging.is_some();
        self.set_limits(profile.limits);
        self.wiring.search.send_replace(profile.search);
        if self.wiring.policy.send_replace(profile.policy.clone()) != profile.policy {
            self.wiring.registry.announce_change();
        }
        let mut old = std::mem::take(&mut self.slots);
        let mut last_hooks = options.home.last_hooks(&options.profile);
        self.is_publication_due = true;
        let project = profile.project.map(|bond| bond.folder);
        let terms = Terms { enforcement: profile.sandbox, node: profile.node, project };
        for mut entry in profile.plugins {
            // The profile has a warning for a plugin that it lists twice.
            if self.slots.contains_key(&entry.name) {
                continue;
            }
            entry.resolved.source = folder.join(&entry.resolved.source);
            let known = old.swap_remove(&entry.name);
            let mut slot = known.unwrap_or_else(|| Slot::new(entry.clone(), options.clone()));
            // The command that has changed the profile has tried the plugin, and knows better.
            if slot.serving().is_none() && !last_hooks.is_empty() {
                let file = options.home.hooks_file(&options.profile, &entry.name);
                slot.last_hooks = last_hooks.remove(&file).or(slot.last_hooks);
            }
            // It must not go on serving as it is, even if it cannot load with less.
            if slot.served_recipe().is_some_and(|it| it.exceeds(&entry, profile.sandbox)) {
                self.withdraw(slot.life.retire());
            }
            slot.set_entry(entry, terms.clone(), self.base_demand());
            self.slots.insert(slot.entry.name.clone(), slot);
        }
        for removed in old.values_mut() {
            self.withdraw(removed.life.retire());
        }
    }

    fn warn_of_typos(&mut self, profile: &Profile) {
        let typos = [profile.warnings.clone(), self.mistyped_rules(profile)].concat();
        for typo in typos.iter().filter(|typo| !self.typos.contains(typo)) {
            self.options.warn(typo.clone());
        }
        self.typos = typos;
    }

    /// Judged by the tools that each plugin had at its last load, so that none has to start.
    fn mistyped_rules(&self, profile: &Profile) -> Vec<Diagnostic> {
        // A host with extra plugins may have been given only part of the profile.
        if profile.policy.is_empty() || !self.options.extra.is_empty() {
            return Vec::new();
        }
        let folder = self.options.home.profile_dir(&self.options.profile);
        let mut tools = vec![ToolName::RUN_CODE, ToolName::LOAD_SKILL];
        for entry in &profile.plugins {
            let hint = self.hints.get(&folder.join(&entry.resolved.source));
            match hint.and_then(|hint| hint.tools.as_ref()) {
                Some(names) => tools.extend(names.iter().map(ToolName::as_str)),
                None if entry.wish.disabled => {}
                None => return Vec::new(),
            }
        }
        profile.mistyped_rules(&tools)
    }

    fn set_limits(&mut self, limits: Limits) {
        let old = self.wiring.limits.send_replace(limits.clone());
        // A worker enforces the sizes that it was started with.
        let sizes = |limits: &Limits| (limits.args_bytes(), limits.result_bytes());
        for slot in self.slots.values_mut().filter(|slot| old != limits && slot.life.has_run()) {
            // A load may have failed of a limit.
            if sizes(&old) != sizes(&limits) || slot.failure().is_some() {
                slot.load_again();
            }
        }
    }

    /// Not even the catalogue may stand for a plugin that someone has asked to reload.
    pub(super) fn reload(&mut self, plugin: &PluginName) {
        let Some(slot) = self.slots.get_mut(plugin) else { return };
        if let Some(recipe) = slot.usable_recipe() {
            self.catalogue.forget(recipe);
        }
        slot.load_again();
    }

    pub(super) fn refresh(&mut self, unfinished: &HashSet<PathBuf>) {
        let is_finished = |path: &std::path::Path| !unfinished.contains(path);
        if self.profile_file.paths().all(is_finished) && !self.profile_file.are_unchanged() {
            self.refresh_profile();
        }
        let Some(watch) = &self.watch else { return };
        for slot in self.slots.values_mut().filter(|slot| slot.files().all(is_finished)) {
            slot.refresh(watch);
        }
        self.is_publication_due = true;
    }

    fn refresh_profile(&mut self) {
        let Options { home, profile: name, .. } = &*self.options;
        let file = Inputs::of(home.profile_inputs(name));
        let Some(watch) = &self.watch else { return };
        let Some(profile) = watch.read_whole(&file, &self.profile_file, || home.read_profile(name))
        else {
            return;
        };
        self.profile_file = file;
        match profile {
            Ok(profile) => self.set_profile(profile),
            Err(error) => self.options.warn(error.context("keeping the profile as it was")),
        }
    }
}
