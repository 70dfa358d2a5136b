//! What the supervisor knows about one plugin.

use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::Instant;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Kind, Manifest, PluginName};
use dsh_os::{Gap, Kernel};
use dsh_profile::{LastHooks, PluginEntry};
use dsh_tool::{HookDefinition, Registration};

use super::lifecycle::{self, Attempt, Demand, Lifecycle, State};
use crate::inputs::Inputs;
use crate::link::Link;
use crate::load::{Claim, Recipe, Revision, Terms};
use crate::options::Options;
use crate::registry::Contribution;
use crate::remarks::Remarks;
use crate::report::{PluginReport, Status};
use crate::watch::Watch;

pub(super) type PluginState = lifecycle::State<Serving, Arc<Revision>, Arc<Link>>;

pub(super) struct Slot {
    pub entry: PluginEntry,
    pub terms: Terms,
    /// What is on disk; `None` until it is needed.
    pub recipe: Option<Result<Arc<Recipe>>>,
    recipe_files: Inputs,
    pub code_files: Inputs,
    pub life: Lifecycle<Serving, Arc<Revision>, Arc<Link>>,
    pub needs: Needs,
    /// Those of its last load, here or in another host. `None` if it is not known to have any.
    pub last_hooks: Option<LastHooks>,
    /// Whether it has the permission for hooks, as far as can be told.
    pub is_meant_to_hook: bool,
    /// When its present attempt to load began.
    pub wanted_since: Instant,
    pub launched_at: Instant,
    /// Whether it waits for its turn to load.
    pub is_queued: bool,
    /// Whether listings have given up waiting for that attempt.
    pub is_late: bool,
    /// The worker that was last stopped, which may still be unloading.
    pub stopped: Weak<Link>,
    /// `None` until it is needed.
    pub outlook: Option<Outlook>,
    pub options: Arc<Options>,
    /// What has been said of its files as they are now.
    warnings: Vec<Diagnostic>,
}

/// What is in the registry, which may be older than what is on disk.
pub(super) struct Serving {
    pub plugin: PluginName,
    /// `None` while it is only previewed.
    pub recipe: Option<Arc<Recipe>>,
    pub contribution: Contribution,
    /// What its worker has reported of its sandbox.
    pub gaps: Vec<Gap>,
    pub remarks: Remarks,
    pub claim: Claim,
}

/// What can be said, before it loads, of all that it has besides tools.
#[derive(Clone, Copy)]
pub(super) enum Outlook {
    AsBefore { has_offers: bool },
    Changed { may_hook: bool },
}

/// Where its dependencies stand.
#[derive(Clone, PartialEq)]
pub(super) enum Needs {
    Met,
    Starting,
    Unmet(Status, Diagnostic),
}

impl Slot {
    pub fn new(entry: PluginEntry, options: Arc<Options>) -> Self {
        Self {
            is_meant_to_hook: entry.records_hooks(),
            wanted_since: Instant::now(),
            launched_at: Instant::now(),
            is_queued: false,
            is_late: false,
            stopped: Weak::new(),
            entry,
            terms: Terms::default(),
            recipe: None,
            recipe_files: Inputs::default(),
            code_files: Inputs::default(),
            life: Lifecycle::new(),
            needs: Needs::Met,
            last_hooks: None,
            outlook: None,
            options,
            warnings: Vec::new(),
        }
    }

    pub fn set_entry(&mut self, entry: PluginEntry, terms: Terms, demand: Demand) {
        let changed = entry != self.entry || terms != self.terms;
        (self.entry, self.terms) = (entry, terms);
        if changed && self.recipe.is_some() {
            self.read_recipe();
        }
        if changed || self.life.demand() == Demand::None {
            self.life.raise(demand);
        }
        if changed && self.serving().is_some() {
            self.start_if_eager();
        }
    }

    pub fn read_recipe(&mut self) {
        self.set_recipe(Recipe::sources(&self.entry), self.recipe_on_disk());
    }

    pub fn recipe_on_disk(&self) -> (Result<Recipe>, Vec<Diagnostic>) {
        let mut warnings = Vec::new();
        (Recipe::read(&self.entry, &self.terms, &self.options.workspace, &mut warnings), warnings)
    }

    fn set_recipe(
        &mut self,
        mut files: Inputs,
        (recipe, warnings): (Result<Recipe>, Vec<Diagnostic>),
    ) {
        for warning in warnings.iter().filter(|warning| !self.warnings.contains(warning)) {
            self.options.warn(warning.clone());
        }
        self.warnings = warnings;
        if let Ok(recipe) = &recipe {
            files.extend(Inputs::of_listings(&recipe.watched.folders));
            // A file that has come just before its folder was stamped would never be noticed.
            if !recipe.manifest.watch.expand().is_ok_and(|now| now.files == recipe.watched.files) {
                files.extend(Inputs::unseen([recipe.manifest.path()]));
            }
        }
        self.recipe_files = files;
        let permissions = match &recipe {
            Ok(recipe) => Ok(recipe.permissions.clone()),
            Err(_) => {
                Manifest::read(&self.entry.resolved.source).map(|it| self.entry.permissions(&it))
            }
        };
        self.is_meant_to_hook =
            permissions.map_or(self.entry.records_hooks(), |all| all.is_some_and(|has| has.hooks));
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
            let Some(recipe) =
                watch.read_whole(&files, &self.recipe_files, || self.recipe_on_disk())
            else {
                return;
            };
            self.set_recipe(files, recipe);
        }
        if !self.code_files.are_unchanged() {
            self.load_again();
        }
    }

    pub fn load_again(&mut self) {
        self.life.load_again();
        (self.code_files, self.wanted_since) = (Inputs::default(), Instant::now());
        (self.is_queued, self.is_late) = (false, false);
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.recipe_files.paths().chain(self.code_files.paths())
    }

    /// Those files, as its last attempt to load found them.
    pub fn inputs(&self) -> Inputs {
        self.recipe_files.union(&self.code_files)
    }

    /// The hooks that hold while it offers nothing. If it is meant to have some and has never shown
    /// them, it may be a guard for any call.
    pub fn stand_ins(&self) -> LastHooks {
        let unknown = || self.is_meant_to_hook.then(|| vec![HookDefinition::TOTAL_GUARD.into()]);
        let hooks = self.last_hooks.clone().or_else(unknown);
        hooks.filter(|_| !self.entry.wish.disabled).unwrap_or_default()
    }

    pub fn serving(&self) -> Option<&Serving> {
        self.life.state().offer()
    }

    pub fn worker(&self) -> Option<&Arc<Link>> {
        self.life.state().worker()
    }

    /// The newest recipe that could be read.
    pub fn usable_recipe(&self) -> Option<&Arc<Recipe>> {
        let on_disk = self.recipe.as_ref().and_then(|recipe| recipe.as_ref().ok());
        on_disk.or(self.served_recipe())
    }

    pub fn served_recipe(&self) -> Option<&Arc<Recipe>> {
        self.serving()?.recipe.as_ref()
    }

    /// Whether it, or a dependency that it waits for, is loading or about to.
    pub fn is_starting(&self) -> bool {
        !self.entry.wish.disabled
            && (matches!(self.life.state(), State::Starting { .. })
                || self.is_queued
                || self.needs == Needs::Starting)
    }

    /// A server that was down may hang at every retry, and must not hold up others each time.
    pub fn is_worth_waiting_for(&self) -> bool {
        self.is_starting() && !matches!(self.life.attempt(), Attempt::Retrying(_))
    }

    /// Whether it is starting, and has neither served nor failed before.
    pub fn is_unknown(&self) -> bool {
        self.is_worth_waiting_for()
            && self.life.state().revision().is_none()
            && !self.is_vouched_for()
    }

    pub fn failure(&self) -> Option<Diagnostic> {
        match self.life.attempt() {
            Attempt::Due | Attempt::Done => None,
            Attempt::Failed(error) | Attempt::Retrying(error) => Some(error.reason.clone()),
            Attempt::Clashed { tool, holder } => Some(
                Diagnostic::new(format!(
                    "{} and {holder} both register the tool `{tool}`",
                    self.entry.name
                ))
                .hint(format!("{}, or remove or disable {holder}", self.way_to_rename())),
            ),
        }
    }

    fn way_to_rename(&self) -> &'static str {
        match self.usable_recipe().map(|recipe| recipe.manifest.kind()) {
            Some(Kind::Mcp) => {
                "give its tools a prefix, by `--prefix NAME` beside `--mcp` or `prefix` in its manifest"
            }
            _ => "rename the tool",
        }
    }

    pub fn status(&self) -> (Status, Option<Diagnostic>) {
        match (&self.needs, self.life.state(), self.serving()) {
            _ if self.entry.wish.disabled => (Status::Disabled, None),
            (Needs::Unmet(status, reason), ..) => (*status, Some(reason.clone())),
            (_, State::Paused { reason, .. }, _) => (Status::Failed, Some(reason.clone())),
            (_, _, Some(serving)) => {
                (Status::Active, self.failure().or_else(|| serving.recipe.as_ref()?.withheld()))
            }
            (_, _, None) => match self.life.attempt() {
                Attempt::Failed(error) | Attempt::Retrying(error) => (error.status, self.failure()),
                _ => (Status::Failed, self.failure()),
            },
        }
    }

    pub fn report(&self) -> PluginReport {
        let recipe = self.served_recipe().or(self.usable_recipe());
        // A plugin that is disabled or wrongly configured has no recipe, but may have a manifest.
        let read =
            recipe.is_none().then(|| Manifest::read(&self.entry.resolved.source).ok()).flatten();
        let manifest = recipe.map(|recipe| &recipe.manifest).or(read.as_ref());
        let tools = self.serving().into_iter().flat_map(|serving| &serving.contribution.tools);
        let mut tools: Vec<_> = tools.map(|tool| tool.definition.name.clone()).collect();
        tools.sort();
        let (status, reason) = self.status();
        let permissions = match recipe {
            Some(recipe) => recipe.permissions.clone(),
            None => manifest.and_then(|manifest| self.entry.permissions(manifest)),
        };
        let unenforced = match (&permissions, self.serving()) {
            (Some(_), Some(serving)) => serving.gaps.clone(),
            (Some(_), None) if Kernel::find().landlock == 0 => vec![Gap::Files],
            _ => Vec::new(),
        };
        let Remarks { inert, settings, .. } =
            self.serving().map(|it| it.remarks.clone()).unwrap_or_default();
        PluginReport {
            confined: permissions.is_some() && !unenforced.iter().any(|gap| gap.frees()),
            unenforced,
            inert,
            settings,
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
            extensions: match self.serving() {
                Some(serving) => serving.contribution.extensions.registrations(),
                None => self.stand_ins().into_iter().map(Registration::Hook).collect(),
            },
            start: self.start_mode(),
            is_asleep: self.serving().is_some() && self.worker().is_none(),
            clashes_with: match self.life.attempt() {
                Attempt::Clashed { holder, .. } => Some(holder.clone()),
                _ => None,
            },
        }
    }
}
