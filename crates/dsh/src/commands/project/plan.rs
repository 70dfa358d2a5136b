//! What a sync has to do. Making the plan only reads files: nothing is fetched, built or run.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Build, Manifest};
use dsh_profile::{Home, LOCK_FILE, Member, Pin, PluginEntry, Profile, Project, ServerPlugin};
use dsh_source::{Remote, Source, build, npm, python};

pub struct Step<'a> {
    /// If it is a folder and the file gives it no permissions, it has those of its manifest.
    pub member: Member,
    pub whence: Whence,
    pub pin: Option<&'a Pin>,
    /// The same two, as they were last accepted.
    pub accepted: Option<(Member, Option<&'a Pin>)>,
    /// Its entry in the profile until now.
    pub old: Option<&'a PluginEntry>,
    /// That entry's manifest, if its files are the right ones, and ready.
    pub installed: Option<Manifest>,
    /// What is to be run for a folder of the project, outside any sandbox.
    pub commands: Vec<String>,
}

pub enum Whence {
    Folder(Box<Manifest>),
    Remote(Remote),
    Server(Box<ServerPlugin>),
}

impl<'a> Step<'a> {
    pub fn all(home: &Home, project: &'a Project, stored: &'a Profile) -> Result<Vec<Self>> {
        let step = |member: &Member| {
            Self::of(home, project, stored, member.clone())
                .map_err(|it| refusal(project, member, it))
        };
        project.asked.plugins.iter().map(step).collect()
    }

    fn of(
        home: &Home,
        project: &'a Project,
        stored: &'a Profile,
        mut member: Member,
    ) -> Result<Self> {
        let (whence, old) = (Whence::of(&member, project)?, stored.entry(member.name.as_str()));
        let mut accepted = stored.project.as_ref().and_then(|bond| {
            let member = bond.accepted.member(&member.name)?;
            Some((member.clone(), bond.pins.iter().find(|pin| pin.is_for(member))))
        });
        if let Whence::Folder(manifest) = &whence {
            member.permissions = member.permissions.or(manifest.asks_for(false));
            if let Some(((accepted, None), old)) = accepted.as_mut().zip(old) {
                accepted.permissions = old.grant.permissions().cloned();
            }
        }
        let pin = project.pin_of(&member).filter(|_| matches!(whence, Whence::Remote(_)));
        let (installed, commands) = (None, Vec::new());
        let mut step = Self { member, whence, pin, accepted, old, installed, commands };
        match &step.whence {
            Whence::Folder(manifest) => {
                step.commands = commands_for(home, manifest, step.is_new())?
            }
            Whence::Remote(remote) => {
                pin.map_or(Ok(()), |it| remote.check_pin(&it.pin)).map_err(or_repin)?
            }
            Whence::Server(_) => {}
        }
        step.installed = step.find_installed(home);
        Ok(step)
    }

    /// Whether it differs from what was accepted.
    fn is_new(&self) -> bool {
        self.accepted
            .as_ref()
            .is_none_or(|(member, pin)| (member, *pin) != (&self.member, self.pin))
    }

    pub fn is_done(&self) -> bool {
        !self.is_new() && self.installed.is_some()
    }

    pub fn lacks_pin(&self) -> bool {
        matches!(self.whence, Whence::Remote(_)) && self.pin.is_none()
    }

    /// It does not look for damage, which would mean reading every file.
    fn find_installed(&self, home: &Home) -> Option<Manifest> {
        let (resolved, (accepted, pin)) = (&self.old?.resolved, self.accepted.as_ref()?);
        let files = |it: &Member| (it.source.clone(), it.path.clone(), it.server(), it.allow_build);
        let is_right = match &self.whence {
            Whence::Folder(manifest) => {
                self.commands.is_empty() && resolved.source == manifest.source()
            }
            Whence::Remote(_) => resolved.origin.as_ref()?.pin == self.pin?.pin && *pin == self.pin,
            Whence::Server(_) => true,
        };
        let manifest = Manifest::read(&resolved.source).ok()?;
        let is_ready = manifest.missing_main().is_none()
            && python::Installation::due(home, &manifest).is_ok_and(|due| due.is_none());
        (is_right && is_ready && files(accepted) == files(&self.member)).then_some(manifest)
    }
}

impl Whence {
    fn of(member: &Member, project: &Project) -> Result<Self> {
        let (text, server) = (member.located(&project.folder)?, member.server());
        let Some(text) = text else {
            let server = server.expect("the file gives each plugin one of the two");
            return server
                .mcp
                .check()
                .map_err(Diagnostic::new)
                .map(|()| Self::Server(server.into()));
        };
        match Source::parse(&text)? {
            Source::Remote(remote) => Ok(Self::Remote(remote)),
            // A clone could have a folder that is named like a package.
            Source::Folder(folder) if folder.is_relative() => {
                Err(Diagnostic::new(format!("{text} cannot be fetched"))
                    .hint("write a folder of the project as ./PATH"))
            }
            Source::Folder(_) if server.is_some() => {
                Err(Diagnostic::new("`server` is for a package, or for a plugin with no `source`"))
            }
            Source::Folder(mut folder) => {
                folder.extend(&member.path);
                let manifest = Manifest::read(&folder)?;
                check_name(member, &manifest).map(|()| Self::Folder(manifest.into()))
            }
        }
    }
}

/// A folder's sources change with every pull, so each of these is shown every time that it is due.
fn commands_for(home: &Home, manifest: &Manifest, is_new: bool) -> Result<Vec<String>> {
    let unverifiable = || Build::unverifiable(manifest).filter(|_| is_new);
    let plan = Build::due(manifest).or_else(|| build::rebuild_due(manifest)).or_else(unverifiable);
    let mut commands = Vec::from_iter(plan.map(|plan| plan.to_string()));
    if manifest.uses_npm() {
        let packages = npm::Installation::to_run(manifest, &home.harness())?;
        let is_due = packages.is_needed() || is_new && !packages.is_empty();
        commands.extend(is_due.then(|| packages.to_string()));
    }
    let packages = python::Installation::due(home, manifest)?;
    commands.extend(packages.map(|it| format!("pip install {}", it.names().join(" "))));
    Ok(commands)
}

pub fn check_name(member: &Member, manifest: &Manifest) -> Result<()> {
    if manifest.name == member.name {
        return Ok(());
    }
    let error = Diagnostic::new(format!("its source holds a plugin named {}", manifest.name));
    Err(error.hint("give it that `name`"))
}

/// Says how to do without a pinned version that cannot be had.
pub fn or_repin(error: Diagnostic) -> Diagnostic {
    error.or_hint(format!("to take what the source has now, delete its entry from {LOCK_FILE}"))
}

/// An error with no place of its own gets that of the member.
pub fn refusal(project: &Project, member: &Member, error: Diagnostic) -> Diagnostic {
    let mut error = error.context(format!("cannot sync {}", member.name));
    if let Some(hint) = error.hint.as_mut().filter(|hint| hint.contains("--allow-build")) {
        *hint += "; in dsh.yml, that is the plugin's `allowBuild: true`";
    }
    match project.row_of(&member.name).filter(|_| error.place.is_none()) {
        Some(row) => row.locate(error),
        None => error,
    }
}
