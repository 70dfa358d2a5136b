//! What every command starts from: the global options, the profile, and a way to run a host.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{
    Event, Host, Mode, Observer, Options, PluginReport, Status, Trial, Verify, Workspace,
};
use dsh_model::Choice;
use dsh_os::Stop;
use dsh_profile::{Home, PROJECT_FILE, PluginEntry, Profile, ProfileEdit, ProfileName, Project};
use dsh_tool::{Assignment, ToolGlob};

use crate::exit::{Interrupted, Usage};
use crate::extras::Extras;
use crate::terminal;

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// The profile to use, ahead of DSH_PROFILE and `dsh profile use`
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<ProfileName>,
    /// Print JSON for programs
    #[arg(long, global = true)]
    pub json: bool,
    /// Load a plugin's folder or file for this run only, on top of the profile
    #[arg(long = "plugin", global = true, value_name = "PATH")]
    _plugins: Vec<PathBuf>,
    /// Give a setting to the plugin that is loaded or tried, for this run only
    #[arg(id = "set", long = "set", global = true, value_name = "KEY=VALUE")]
    _settings: Vec<Assignment>,
    /// Those two, from every level of the command.
    #[arg(skip)]
    pub extras: Extras,
    /// The folder that plugins work in, ahead of DSH_WORKSPACE and the current one
    #[arg(long, global = true, value_name = "DIR")]
    pub workspace: Option<PathBuf>,
}

#[derive(Args)]
pub struct Allow {
    /// Approve the tools that match, such as 'file_*', for this run; it lifts no `deny`
    #[arg(long = "allow", value_name = "GLOB")]
    pub globs: Vec<ToolGlob>,
}

impl Allow {
    pub async fn warn_of_unmatched(&self, host: &Host) {
        warn_of_unmatched(host, "--allow", &self.globs).await;
    }
}

/// A mistyped glob of `option` would leave someone without the tools that they were meant to have.
pub async fn warn_of_unmatched(host: &Host, option: &str, globs: &[ToolGlob]) {
    for glob in globs {
        if !host.tools().await.iter().any(|tool| glob.matches(tool.definition.name.as_str())) {
            let warning = Diagnostic::new(format!("`{option} {glob}` matches no tool"));
            terminal::warn_once(&warning.hint("see the tools with `dsh tool list`"));
        }
    }
}

pub struct Invocation {
    pub home: Home,
    pub json: bool,
    pub workspace: Workspace,
    /// Those of `--set`, for a command that has a plugin of its own to give them to.
    pub settings: Vec<Assignment>,
    globals: Globals,
    /// The plugins of `--plugin`.
    pub extra: Vec<PluginEntry>,
    project: OnceLock<Option<ProfileName>>,
    project_check: OnceLock<Result<Vec<Diagnostic>, Diagnostic>>,
}

impl Invocation {
    pub async fn new(mut globals: Globals, takes_settings: bool) -> Result<Self> {
        let from_variable = std::env::var_os("DSH_WORKSPACE").filter(|path| !path.is_empty());
        let named = globals.workspace.clone().or(from_variable.map(PathBuf::from));
        let workspace = named.as_deref().map(Workspace::named).transpose()?.unwrap_or_default();
        let own = globals.extras.settings.extract_if(.., |_| takes_settings);
        let settings = own.map(|(setting, _)| setting).collect();
        if globals.extras.sources.is_empty() && !globals.extras.settings.is_empty() {
            let mistake =
                "`--set` is for a plugin of `--plugin`; `dsh plugin config` changes the profile's";
            return Err(Usage(mistake.into()).into());
        }
        let home = Home::from_env()?;
        let extra = globals.extras.entries(&home).await?;
        let (json, (project, project_check)) = (globals.json, Default::default());
        Ok(Self { home, json, workspace, settings, globals, extra, project, project_check })
    }

    /// Whether this very command line names the workspace, and not only a variable.
    pub fn names_workspace(&self) -> bool {
        self.globals.workspace.is_some()
    }

    pub fn names_profile(&self) -> bool {
        self.globals.profile.is_some()
    }

    /// The profile to run or change. It fails in a project that has changed since it was accepted.
    pub fn profile_name(&self) -> Result<ProfileName> {
        self.profile_name_or(None)
    }

    /// `usual` is a command's own default, which comes before a project's profile.
    pub fn profile_name_or(&self, usual: Option<ProfileName>) -> Result<ProfileName> {
        if let Some(name) = self.named_profile()? {
            return Ok(name);
        }
        let name = usual.map_or_else(|| self.profile_in_use(), Ok)?;
        if self.project_profile() == Some(&name) {
            let warnings = self.project_check.get_or_init(|| self.home.check_project(&name));
            for warning in &warnings.clone()? {
                terminal::warn_once(warning);
            }
        }
        Ok(name)
    }

    /// The same, for a command that runs nothing of it.
    pub fn profile_in_use(&self) -> Result<ProfileName> {
        match self.named_profile()?.or_else(|| self.project_profile().cloned()) {
            Some(name) => Ok(name),
            None => Ok(self.chosen_profile()?.unwrap_or_default()),
        }
    }

    pub fn named_profile(&self) -> Result<Option<ProfileName>> {
        self.globals.profile.clone().map_or_else(|| variable("DSH_PROFILE"), |name| Ok(Some(name)))
    }

    /// That of the nearest project around the workspace that the user has ever accepted.
    pub fn project_profile(&self) -> Option<&ProfileName> {
        let find = || {
            for folder in Project::folders_around(&self.workspace.folder().ok()?) {
                let name = Project::profile_for(folder);
                if self.home.has_profile(&name) {
                    return Some(name);
                }
                let warning =
                    Diagnostic::new("this project's tools are not used until you accept them");
                let warning = warning.in_file(&folder.join(PROJECT_FILE));
                terminal::warn(&warning.hint("run `dsh sync` to see what they ask for"));
            }
            None
        };
        self.project.get_or_init(find).as_ref()
    }

    /// The profile chosen with `profile use`, with the warnings about its file shown.
    pub fn chosen_profile(&self) -> Result<Option<ProfileName>> {
        let mut warnings = Vec::new();
        let chosen = self.home.chosen_profile(&mut warnings)?;
        for warning in &warnings {
            terminal::warn_once(warning);
        }
        Ok(chosen)
    }

    /// A stored profile, with its warnings shown.
    pub fn read_profile(&self, name: &ProfileName) -> Result<Profile, Diagnostic> {
        let profile = self.home.read_profile(name)?;
        for warning in &profile.warnings {
            terminal::warn_once(warning);
        }
        Ok(profile)
    }

    /// A stored profile to change, with its warnings shown.
    pub fn edit_profile(&self, name: &ProfileName) -> Result<ProfileEdit> {
        let edit = self.home.edit_existing_profile(name)?;
        for warning in &edit.profile.warnings {
            terminal::warn_once(warning);
        }
        Ok(edit)
    }

    /// A host on the stored profile, with the plugins of `--plugin` on top.
    pub fn host(&self, mode: Mode) -> Result<Host> {
        let name = self.profile_name()?;
        let profile = self.read_profile(&name)?;
        Ok(self.host_on(name, profile, mode))
    }

    pub fn host_on(&self, name: ProfileName, profile: Profile, mode: Mode) -> Host {
        Host::open(self.options(name, mode), profile)
    }

    pub fn options(&self, profile: ProfileName, mode: Mode) -> Options {
        let (extra, workspace) = (self.extra.clone(), self.workspace.clone());
        Options {
            extra,
            workspace,
            mode,
            recorders: dsh_log::recorders,
            facilities: dsh_agent::facilities(Choice::default()),
            ..Options::new(self.home.clone(), profile, observer(mode))
        }
    }

    /// Loads the plugins of `--plugin`, and says why any of them offers no tools.
    pub async fn trouble_with_extras(&self, host: &Host) -> Result<Vec<Diagnostic>> {
        let names: Vec<_> = self.extra.iter().map(|entry| entry.name.clone()).collect();
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let mut reports = host.plugins(Verify::These(names.clone())).await?;
        reports.retain(|report| names.contains(&report.name) && report.status != Status::Active);
        Ok(reports.iter().filter_map(PluginReport::warning).collect())
    }

    pub fn trial(&self, name: ProfileName) -> Trial {
        Trial::open(self.options(name, Mode::ON_DEMAND))
    }
}

fn observer(mode: Mode) -> Observer {
    Arc::new(move |event| match event {
        Event::Warning(warning) if !terminal::is_news(&warning, mode) => {}
        event => terminal::log::event(event, mode),
    })
}

/// A variable of the environment. An empty one counts as unset, as it does in a shell.
pub fn variable<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>> {
    let text = std::env::var(name).ok().filter(|text| !text.is_empty());
    let value = text.map(|text| text.parse()).transpose();
    Ok(value.map_err(|error| Diagnostic::new(error).context(name))?)
}

/// Does `work` unless the user interrupts it, and closes the host either way.
pub async fn with_host<T>(host: Host, work: impl AsyncFnOnce(&Host) -> Result<T>) -> Result<T> {
    let mut stop = Stop::listen()?;
    let result = unless_stopped(&mut stop, work(&host)).await;
    close(&host, &mut stop).await;
    result
}

pub async fn unless_stopped<T>(
    stop: &mut Stop,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    // Ctrl-C also ends the programs that `work` runs, and their failure is not the news.
    tokio::select! {
        biased;
        () = stop.requested() => Err(Interrupted.into()),
        result = work => result,
    }
}

/// A further signal stops the waiting; the workers end with this process.
pub async fn close(host: &Host, stop: &mut Stop) {
    tokio::select! {
        () = host.close() => {}
        () = stop.requested() => {}
    }
}
