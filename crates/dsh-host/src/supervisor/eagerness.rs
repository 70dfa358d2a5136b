//! Which plugins a resident host starts at once, and which at their first call.

use std::time::Duration;

use dsh_manifest::StartMode;

use super::lifecycle::{Attempt, Demand};
use super::slot::{Serving, Slot};
use crate::runtime::launcher;

impl Slot {
    /// What its entry or its manifest says.
    pub fn stated_start(&self) -> Option<StartMode> {
        self.entry.wish.start.or_else(|| self.usable_recipe()?.manifest.start)
    }

    pub fn idle_limit(&self) -> Option<Duration> {
        let limit = self.entry.wish.idle_ms.or_else(|| self.usable_recipe()?.manifest.idle_ms);
        limit.map(|ms| Duration::from_millis(ms.get()))
    }

    pub fn is_server(&self) -> bool {
        self.usable_recipe().is_some_and(|recipe| launcher(&recipe.manifest).is_server())
    }

    /// Whether the catalogue may stand for more than its tools and hooks. Another plugin's often come
    /// from the workspace, of which the catalogue knows nothing.
    pub fn has_steady_offers(&self) -> bool {
        self.is_server() || self.stated_start() == Some(StartMode::Lazy)
    }

    /// Whether it waits for a call, if this is what it offers. No call can come to one with nothing.
    pub fn is_lazy_with(&self, Serving { recipe, contribution, remarks, .. }: &Serving) -> bool {
        let (has_tools, more) = (!contribution.tools.is_empty(), &contribution.extensions);
        match self.stated_start() {
            Some(stated) => stated == StartMode::Lazy,
            // Only a lazy plugin is previewed.
            None if recipe.is_none() => true,
            None if self.is_server() => has_tools || more.has_offers(),
            None => {
                has_tools && !remarks.has_effects && !more.has_offers() && more.hooks.is_empty()
            }
        }
    }

    pub fn is_lazy(&self) -> bool {
        self.start_mode() != Some(StartMode::Eager)
    }

    /// `None` if that is not stated, and it has not shown what it offers.
    pub fn start_mode(&self) -> Option<StartMode> {
        let implied = |it| if self.is_lazy_with(it) { StartMode::Lazy } else { StartMode::Eager };
        self.serving().map(implied).or_else(|| self.stated_start())
    }

    pub fn start_if_eager(&mut self) {
        if self.options.mode.is_resident && !self.is_lazy() {
            self.life.raise(Demand::Running);
        }
    }

    /// Whether a resident host may take its listing for granted while it starts.
    pub fn is_vouched_for(&self) -> bool {
        self.options.mode.is_resident
            && self.serving().is_some()
            && *self.life.attempt() == Attempt::Done
            && (self.stated_start().is_some() || self.is_lazy())
    }
}
