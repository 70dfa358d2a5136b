use std::io::{IsTerminal, stderr, stdin};

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Change, Status};
use dsh_manifest::{Manifest, PluginName, Runtime, Variable};
use dsh_os::{Stop, read_typed_line};
use dsh_profile::{
    Home, LOCK_FILE, PROJECT_FILE, Pin, PluginEntry, PluginStore, Profile, ProfileName, Project,
};
use dsh_source::Condition;
use serde_json::json;

use super::plan::{Step, refusal};
use super::review::Review;
use crate::commands::plugin::candidate::{FreshData, forget_hooks};
use crate::exit::Usage;
use crate::invocation::{Invocation, unless_stopped, with_host};
use crate::terminal::{self, eprint_styled};

#[derive(Args)]
pub struct Sync {
    /// Fail, and change nothing, if dsh.lock is out of date or an installed file differs
    #[arg(long)]
    locked: bool,
    /// Accept what the project asks for, without being asked
    #[arg(long, short)]
    yes: bool,
}

impl Sync {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        if dsh.names_profile() {
            return Err(Usage(
                "`--profile` does not apply: a project has a profile of its own".into(),
            )
            .into());
        }
        let project = nearest_project(dsh)?;
        for warning in &project.warnings {
            terminal::warn(warning);
        }
        let name = Project::profile_for(&project.folder);
        let stored = dsh.home.has_profile(&name).then(|| dsh.read_profile(&name)).transpose()?;
        let stored = stored.unwrap_or_default();
        let steps = Step::all(&dsh.home, &project, &stored)?;
        let staleness = staleness(&project, &steps);
        if let Some(cause) = staleness.as_ref().filter(|_| self.locked) {
            let error = Diagnostic::new(format!("{LOCK_FILE} is out of date: {cause}"));
            let error = error.in_file(&project.folder.join(LOCK_FILE));
            return Err(error
                .hint("run `dsh sync` without `--locked`, and commit the file")
                .into());
        }
        if self.locked {
            refuse_damage(&dsh.home, &steps)?;
        }
        let is_done = staleness.is_none()
            && steps.iter().all(Step::is_done)
            && stored.plugins.len() == steps.len()
            && stored.project.as_ref().is_some_and(|bond| bond.covers(&project));
        if is_done {
            return report(dsh, &name, &stored, &Review::default(), "is up to date");
        }
        let review = Review::of(&project, &stored, &steps);
        let mut stop = Stop::listen()?;
        if !review.is_empty() {
            unless_stopped(&mut stop, self.ask(dsh, &project, &stored, &review)).await?;
        }
        // Open until the profile names what was fetched, or it is clear that none will.
        let (store, mut entries) = (PluginStore::open(&dsh.home)?, Vec::new());
        for step in &steps {
            let entry = step.carry_out(&project, &store);
            let entry =
                async { Ok(entry.await.map_err(|it| refusal(&project, &step.member, it))?) };
            entries.push(unless_stopped(&mut stop, entry).await?);
        }
        let saved = save(dsh, &name, &project, &stored, entries).await?;
        report(dsh, &name, &saved, &review, "is synced")
    }

    async fn ask(
        &self,
        dsh: &Invocation,
        project: &Project,
        stored: &Profile,
        review: &Review,
    ) -> Result<()> {
        let file = terminal::one_line(&project.folder.join(PROJECT_FILE).to_string_lossy(), 200);
        let verb =
            if stored.project.is_some() { "asks for these changes" } else { "asks for this" };
        let (text, is_asked) = (format!("{file} {verb}:\n{}", review.styled()), !self.yes);
        // A question is never put without what it is about.
        match dsh.json || is_asked && stderr().is_terminal() {
            true => eprint_styled(&text),
            false => terminal::print_styled(&text).map_err(|error| anyhow::anyhow!("{error}"))?,
        }
        if !is_asked {
            return Ok(());
        }
        if !stdin().is_terminal() || !stderr().is_terminal() {
            let error = Diagnostic::new("nothing was done, since nobody is here to accept that");
            return Err(error.hint("if you trust it, run `dsh sync --yes`").into());
        }
        let answer = read_typed_line(|| eprint_styled("Accept? [y/N] ")).await?;
        let is_accepted = ["y", "yes"].contains(&answer.trim().to_lowercase().as_str());
        anyhow::ensure!(is_accepted, "nothing was done, since it was not accepted");
        Ok(())
    }
}

fn nearest_project(dsh: &Invocation) -> Result<Project, Diagnostic> {
    let here = dsh.workspace.folder()?;
    let Some(folder) = Project::folders_around(&here).next() else {
        let missing = format!("there is no {PROJECT_FILE} in this folder or above it");
        let first = Diagnostic::new(&missing).hint("write one from your profile with `dsh init`");
        return Err(Project::misnamed(&here).map_or(first, |it| it.context(missing)));
    };
    Project::read(folder)
}

/// Why the lock would have to change.
fn staleness(project: &Project, steps: &[Step<'_>]) -> Option<String> {
    let is_used =
        |pin: &&Pin| steps.iter().any(|step| step.pin.is_some_and(|it| std::ptr::eq(it, *pin)));
    match (steps.iter().find(|it| it.lacks_pin()), project.pins.iter().find(|it| !is_used(it))) {
        _ if !project.has_lock => Some("it does not exist".into()),
        (Some(step), _) => Some(format!("it has no pin for this source of {}", step.member.name)),
        (None, unused) => unused.map(|pin| format!("its pin of {} is not needed", pin.name)),
    }
}

/// It reads every installed file, so only `--locked` looks.
fn refuse_damage(home: &Home, steps: &[Step<'_>]) -> Result<(), Diagnostic> {
    for manifest in
        steps.iter().filter(|it| it.pin.is_some()).filter_map(|it| it.installed.as_ref())
    {
        let version = PluginStore::version_holding(home, &manifest.dir);
        if version.is_some_and(|version| Condition::of(&version) == Condition::Damaged) {
            let name = &manifest.name;
            let error = Diagnostic::new(format!(
                "the installed files of {name} differ from what is pinned"
            ));
            return Err(error.hint(format!("repair them with `dsh plugin update {name} --locked`")));
        }
    }
    Ok(())
}

/// Saves the profile and the lock, if each plugin that has changed loads.
async fn save(
    dsh: &Invocation,
    name: &ProfileName,
    project: &Project,
    stored: &Profile,
    entries: Vec<PluginEntry>,
) -> Result<Profile> {
    let apply = |profile: &mut Profile| {
        profile.accept(project, &entries);
        dsh.home.inherit(profile)
    };
    let mut tried = stored.clone();
    tried.accept(project, &entries);
    let changed = tried.plugins.iter().filter(|entry| !stored.plugins.contains(entry));
    let plugins = Vec::from_iter(changed.filter(|it| can_be_tried(it)).map(|it| it.name.clone()));
    let fresh = FreshData::among(plugins.clone(), &dsh.home, name);
    let (trial, change) =
        (dsh.trial(name.clone()), Change { verb: "sync", plugins: &plugins, apply: &apply });
    let saving = async |_: &_| Ok(trial.verify_and_save(stored.clone(), change).await?);
    let changed = with_host(trial.host.clone(), saving).await;
    let changed = changed.inspect_err(|_| fresh.discard())?;
    for plugin in changed.plugins.iter().filter(|plugin| plugin.status != Status::Disabled) {
        if let Some(warning) = plugin.warning() {
            terminal::warn(&warning);
        }
    }
    // A plugin that has gone keeps its login, since another branch may have it.
    let is_gone = |old: &&PluginEntry| changed.after.entry(old.name.as_str()).is_none();
    for old in changed.before.plugins.iter().filter(is_gone) {
        forget_hooks(&dsh.home, name, &old.name);
    }
    Ok(changed.after)
}

/// Neither a secret that is not set nor a server that is out of reach is the project's fault.
fn can_be_tried(entry: &PluginEntry) -> bool {
    let runtime = Manifest::read(&entry.resolved.source).map(|manifest| manifest.runtime);
    !matches!(runtime, Ok(Runtime::Mcp(server)) if server.url.is_some())
        && missing(entry).is_empty()
}

/// The variables that a plugin reads, and that are not set.
fn missing(entry: &PluginEntry) -> Vec<String> {
    let settings = entry.wish.config.values().filter_map(Variable::of);
    let mut names =
        Vec::from_iter(settings.filter(|it| it.fallback.is_none()).map(|it| it.name.to_owned()));
    names.extend(Manifest::read(&entry.resolved.source).iter().flat_map(|it| entry.variables(it)));
    names.retain(|name| std::env::var_os(name).is_none());
    names.sort();
    names.dedup();
    names
}

fn report(
    dsh: &Invocation,
    name: &ProfileName,
    profile: &Profile,
    review: &Review,
    state: &str,
) -> Result<()> {
    let mut unset = Vec::new();
    for entry in profile.plugins.iter().filter(|entry| !entry.wish.disabled) {
        for variable in missing(entry) {
            let warning =
                Diagnostic::new(format!("{} reads ${variable}, which is not set", entry.name));
            terminal::warn(&warning.hint(hint_for(entry, &variable)));
            unset.push(json!({ "plugin": entry.name, "variable": variable }));
        }
    }
    if dsh.named_profile()?.is_some_and(|named| named != *name) {
        terminal::warn(&Diagnostic::new(
            "DSH_PROFILE is set, and comes before the project's profile",
        ));
    }
    if dsh.json {
        let plugins: Vec<&PluginName> = profile.plugins.iter().map(|entry| &entry.name).collect();
        let facts =
            json!({ "profile": name, "plugins": plugins, "changes": review, "missing": unset });
        return terminal::print_json(&facts);
    }
    terminal::print(format!(
        "Profile {name} {state}: {}",
        terminal::count(profile.plugins.len(), "plugin")
    ))
}

fn hint_for(entry: &PluginEntry, variable: &str) -> String {
    let mut settings = entry.wish.config.iter();
    let setting =
        settings.find(|(_, value)| Variable::of(value).is_some_and(|it| it.name == variable));
    let local =
        setting.map(|(key, _)| format!(", or run `dsh plugin config {} {key}=VALUE`", entry.name));
    format!("set it where dsh runs{}", local.unwrap_or_default())
}
