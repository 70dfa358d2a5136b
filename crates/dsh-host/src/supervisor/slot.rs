//! What the supervisor knows about one plugin.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Manifest, PluginName};
use dsh_os::Sandbox;
use dsh_profile::{Enforcement, PluginEntry};
use dsh_tool::ToolName;
use tokio::time::Instant;
use tokio_util::sync::DropGuard;

use crate::inputs::Inputs;
use crate::load::{NotLoaded, Recipe, Revision};
use crate::watch::Watch;
use crate::worker::{Drain, Worker};
use crate::{Event, Host, PluginReport, Status, Tool};

/// This many crashes with no answer between them are a crash loop.
const CRASH_LOOP: u32 = 5;
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

pub(super) struct Slot {
    pub entry: PluginEntry,
    enforcement: Enforcement,
    pub demand: Demand,
    /// What is on disk; `None` until it is needed.
    pub recipe: Option<Result<Arc<Recipe>>>,
    recipe_files: Inputs,
    /// How loading that recipe has gone.
    pub attempt: Attempt,
    pub code_files: Inputs,
    /// What is in the registry, which may be older than the recipe.
    pub serving: Option<Serving>,
    pub launch: Option<Launching>,
    /// Whether a worker has run here, as against the catalogue vouching for the plugin.
    pub has_run: bool,
    pub needs: Needs,
    crashes: u32,
    pause: Option<(Instant, Diagnostic)>,
    /// Its load has failed for a cause that may pass, and is tried again after each pause.
    pub is_retrying: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Demand {
    None,
    /// Its tools must be known, for which the catalogue will do.
    Listed,
    Running,
}

pub(super) enum Attempt {
    Due,
    Done,
    Failed(NotLoaded),
    Clashed { tool: ToolName, holder: PluginName },
}

pub(super) struct Serving {
    pub recipe: Arc<Recipe>,
    pub tools: Vec<Arc<Tool>>,
    /// `None` until the next call, if the catalogue listed the plugin or it has crashed.
    pub worker: Option<Arc<Worker>>,
    pub code: Option<Arc<Revision>>,
}

pub(super) struct Launching {
    pub ticket: u64,
    /// Whether this starts the serving version again, and not the recipe.
    pub is_restart: bool,
    pub _abandon: DropGuard,
}

/// Where its dependencies stand.
#[derive(Clone, PartialEq)]
pub(super) enum Needs {
    Met,
    Starting,
    Unmet(Status, Diagnostic),
}

impl Serving {
    /// Keeps the snapshot until the worker has gone, since a running call may open more of it.
    pub fn unload(self, host: &Host, drain: Drain) {
        let Self { worker: Some(worker), code, .. } = self else { return };
        worker.unload(drain);
        host.0.tasks.spawn(async move {
            worker.exited().await;
            drop(code);
        });
    }
}

impl Slot {
    pub fn new(entry: PluginEntry) -> Self {
        Self {
            entry,
            enforcement: Enforcement::default(),
            demand: Demand::None,
            recipe: None,
            recipe_files: Inputs::default(),
            attempt: Attempt::Due,
            code_files: Inputs::default(),
            serving: None,
            launch: None,
            has_run: false,
            needs: Needs::Met,
            crashes: 0,
            pause: None,
            is_retrying: false,
        }
    }

    pub fn set_entry(&mut self, entry: PluginEntry, enforcement: Enforcement, demand: Demand) {
        let changed = entry != self.entry || enforcement != self.enforcement;
        (self.entry, self.enforcement) = (entry, enforcement);
        if changed && self.recipe.is_some() {
            self.read_recipe();
        }
        if changed || self.demand == Demand::None {
            self.raise(demand);
        }
    }

    /// Returns whether that asks more than before.
    pub fn raise(&mut self, demand: Demand) -> bool {
        let is_more = demand > self.demand;
        if is_more {
            self.demand = demand;
        }
        is_more
    }

    pub fn read_recipe(&mut self) {
        self.set_recipe(Recipe::sources(&self.entry), Recipe::read(&self.entry, self.enforcement));
    }

    fn set_recipe(&mut self, files: Inputs, recipe: Result<Recipe>) {
        self.recipe_files = files;
        let recipe = recipe.map(Arc::new);
        let is_same = match (&self.recipe, &recipe) {
            (Some(Ok(old)), Ok(new)) => old.key == new.key,
            (Some(Err(old)), Err(new)) => old == new,
            _ => false,
        };
        if !is_same {
            self.recipe = Some(recipe);
            self.load_again();
        }
    }

    /// Looks for changes on disk.
    pub fn refresh(&mut self, watch: &Watch) {
        if self.recipe.is_some() && !self.recipe_files.are_unchanged() {
            let files = Recipe::sources(&self.entry);
            let Some(recipe) = watch.read_whole(&files, &self.recipe_files, || {
                Recipe::read(&self.entry, self.enforcement)
            }) else {
                return;
            };
            self.set_recipe(files, recipe);
        }
        if !self.code_files.are_unchanged() {
            self.load_again();
        }
    }

    pub fn load_again(&mut self) {
        if self.has_run {
            self.raise(Demand::Running);
        }
        self.abandon_launch();
        self.attempt = Attempt::Due;
        self.code_files = Inputs::default();
        self.forget_crashes();
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.recipe_files.paths().chain(self.code_files.paths())
    }

    pub fn abandon_launch(&mut self) {
        self.launch = None;
    }

    /// Takes the plugin's tools away and unloads it. It loads afresh if it is wanted again.
    pub fn retire(&mut self, host: &Host) {
        self.abandon_launch();
        self.attempt = Attempt::Due;
        self.forget_crashes();
        let Some(serving) = self.serving.take() else { return };
        host.swap_tools(&serving.tools, &[]);
        serving.unload(host, Drain::UntilDeadline);
        host.emit(Event::Unloaded { plugin: self.entry.name.clone() });
    }

    pub fn worker(&self) -> Option<&Arc<Worker>> {
        self.serving.as_ref()?.worker.as_ref()
    }

    /// The newest recipe that could be read.
    pub fn usable_recipe(&self) -> Option<&Arc<Recipe>> {
        let on_disk = self.recipe.as_ref().and_then(|recipe| recipe.as_ref().ok());
        on_disk.or(self.serving.as_ref().map(|serving| &serving.recipe))
    }

    /// Whether it, or a dependency that it waits for, is loading.
    pub fn is_starting(&self) -> bool {
        !self.entry.wish.disabled && (self.launch.is_some() || self.needs == Needs::Starting)
    }

    /// A server that was down may hang at every retry, and must not hold up others each time.
    pub fn is_worth_waiting_for(&self) -> bool {
        self.is_starting() && !self.is_retrying
    }

    pub fn forget_crashes(&mut self) {
        (self.crashes, self.pause, self.is_retrying) = (0, None, false);
    }

    pub fn count_crash(&mut self, reason: &str) {
        self.crashes += 1;
        if let Some(excess) = self.crashes.checked_sub(CRASH_LOOP) {
            let pause = back_off(excess);
            let (crashes, seconds) = (self.crashes, pause.as_secs());
            let reason = Diagnostic::new(format!(
                "it crashed {crashes} times in a row, and is paused for {seconds} s: {reason}"
            ));
            self.pause = Some((Instant::now() + pause, reason));
        }
    }

    pub fn retry_later(&mut self, reason: Diagnostic) {
        self.pause = Some((Instant::now() + back_off(self.crashes), reason));
        (self.crashes, self.is_retrying) = (self.crashes + 1, true);
    }

    pub fn paused_until(&self) -> Option<Instant> {
        self.pause.as_ref().map(|(until, _)| *until)
    }

    pub fn end_pause_if_over(&mut self) {
        self.pause.take_if(|(until, _)| *until <= Instant::now());
    }

    pub fn failure(&self) -> Option<Diagnostic> {
        match &self.attempt {
            Attempt::Due | Attempt::Done => None,
            Attempt::Failed(error) => Some(error.reason.clone()),
            Attempt::Clashed { tool, holder } => Some(
                Diagnostic::new(format!(
                    "{} and {holder} both register the tool `{tool}`",
                    self.entry.name
                ))
                .hint(format!("rename the tool, or remove or disable {holder}")),
            ),
        }
    }

    pub fn status(&self) -> (Status, Option<Diagnostic>) {
        match (&self.needs, &self.pause, &self.serving) {
            _ if self.entry.wish.disabled => (Status::Disabled, None),
            (Needs::Unmet(status, reason), ..) => (*status, Some(reason.clone())),
            (_, Some((_, reason)), _) => (Status::Failed, Some(reason.clone())),
            (_, _, Some(serving)) => {
                (Status::Active, self.failure().or_else(|| serving.recipe.withheld()))
            }
            (_, _, None) => match &self.attempt {
                Attempt::Failed(error) => (error.status, self.failure()),
                _ => (Status::Failed, self.failure()),
            },
        }
    }

    pub fn report(&self) -> PluginReport {
        let recipe = self.serving.as_ref().map(|serving| &serving.recipe).or(self.usable_recipe());
        // A plugin that is disabled or wrongly configured has no recipe, but may have a manifest.
        let read =
            recipe.is_none().then(|| Manifest::read(&self.entry.resolved.source).ok()).flatten();
        let manifest = recipe.map(|recipe| &recipe.manifest).or(read.as_ref());
        let tools = self.serving.iter().flat_map(|serving| &serving.tools);
        let mut tools: Vec<_> = tools.map(|tool| tool.definition.name.clone()).collect();
        tools.sort();
        let (status, reason) = self.status();
        let permissions = match recipe {
            Some(recipe) => recipe.permissions.clone(),
            None => manifest.and_then(|manifest| self.entry.grant.in_force(manifest)),
        };
        PluginReport {
            confined: permissions.is_some() && Sandbox::is_supported(),
            permissions,
            name: self.entry.name.clone(),
            version: manifest.map(|manifest| manifest.version.to_string()),
            description: manifest.map(|manifest| manifest.description.clone()).unwrap_or_default(),
            source: self.entry.resolved.source.clone(),
            origin: self.entry.resolved.origin.clone(),
            kind: manifest.map(Manifest::kind),
            status,
            reason,
            tools,
            clashes_with: match &self.attempt {
                Attempt::Clashed { holder, .. } => Some(holder.clone()),
                _ => None,
            },
        }
    }
}

fn back_off(earlier_pauses: u32) -> Duration {
    Duration::from_secs(1 << earlier_pauses.min(5)).min(LONGEST_PAUSE)
}
