use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Mode, Verify};
use dsh_manifest::{Manifest, Permissions, Place};
use dsh_os::Network;
use dsh_profile::{PluginEntry, ProfileName};

use super::change::manifest_of;
use super::name::meant;
use super::permissions::{PermissionOptions, warn_of_gaps};
use crate::exit::Usage;
use crate::invocation::{Invocation, with_host};
use crate::terminal;

#[derive(Args)]
pub struct Adjust {
    name: String,
    #[command(flatten)]
    options: PermissionOptions,
    /// Seeing this variable, though its name marks a secret
    #[arg(long, value_name = "NAME", value_parser = variable_name)]
    env: Vec<String>,
}

fn variable_name(text: &str) -> Result<String, &'static str> {
    let is_name = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_name { Ok(text.into()) } else { Err("give only the name, and set it where dsh runs") }
}

impl Adjust {
    pub async fn grant(self, dsh: &Invocation) -> Result<()> {
        let (name, more) = (&meant(dsh, &self.name)?, self.permissions()?);
        self.save(dsh, |entry, manifest| {
            let refusal = |error: Diagnostic| error.context(format!("cannot grant that to {name}"));
            let had = recorded(entry, manifest, &more).map_err(refusal)?;
            if entry.adjustments.apply(&had).network == Network::Any
                && !more.network.hosts().is_empty()
            {
                let hint =
                    format!("to hold it to a list, run `dsh plugin revoke {name} --network`");
                terminal::warn(&Diagnostic::new("it may use all of the network anyway").hint(hint));
            }
            entry.adjustments.grant(&more);
            let all = entry.adjustments.apply(&had);
            for part in &more.parts() {
                check_path(dsh, part, &all, manifest).map_err(refusal)?;
            }
            Ok(())
        })
        .await
    }

    pub async fn revoke(self, dsh: &Invocation) -> Result<()> {
        let (name, less) = (&meant(dsh, &self.name)?, self.permissions()?);
        self.save(dsh, |entry, manifest| {
            let revoked = recorded(entry, manifest, &less).and_then(|had| {
                let has = entry.adjustments.apply(&had);
                let less = less.spelled_as(&has, &manifest.dir, &dsh.workspace.folder()?);
                entry.adjustments.revoke(&less, &had)
            });
            revoked.map_err(|error| error.context(format!("cannot revoke that from {name}")))
        })
        .await
    }

    fn permissions(&self) -> Result<Permissions> {
        let named = Permissions { env: self.env.clone(), ..self.options.permissions() };
        if named == Permissions::default() {
            let options =
                "--read, --write, --network, --exec, --hooks, --model, --sessions or --env";
            return Err(Usage(format!("name a permission, with {options}")).into());
        }
        Ok(named)
    }

    /// Saved whether or not the plugin then loads: it may need a second grant, and it has no say in
    /// what is taken from it.
    async fn save(
        &self,
        dsh: &Invocation,
        change: impl FnOnce(&mut PluginEntry, &Manifest) -> Result<(), Diagnostic>,
    ) -> Result<()> {
        let (name, profile) = (&meant(dsh, &self.name)?, dsh.profile_name()?);
        let mut edit = dsh.edit_profile(&profile)?;
        let entry = edit.profile.entry_mut(name, &profile)?;
        let manifest = manifest_of(dsh, &profile, entry)?;
        change(entry, &manifest)?;
        let headline = headline(entry, &manifest, &profile);
        let host = dsh.host_on(profile, edit.save()?, Mode::ON_DEMAND);
        if !dsh.json {
            terminal::print(headline)?;
        }
        let verify = Verify::These(vec![name.clone()]);
        let reports = with_host(host, async |host| Ok(host.plugins(verify).await?)).await?;
        for plugin in reports.iter().filter(|plugin| plugin.name == *name) {
            if let Some(warning) = plugin.warning() {
                terminal::warn(&warning);
            }
            warn_of_gaps(plugin);
            if dsh.json {
                terminal::print_json(plugin)?;
            }
        }
        Ok(())
    }
}

/// What it has apart from the user's adjustments. Only its variables are limited if it is not confined.
fn recorded(
    entry: &PluginEntry,
    manifest: &Manifest,
    named: &Permissions,
) -> Result<Permissions, Diagnostic> {
    let variables = |env: &[String]| Permissions { env: env.to_vec(), ..Permissions::default() };
    match entry.grant.in_force(manifest) {
        Some(recorded) => Ok(recorded),
        None if *named == variables(&named.env) => Ok(variables(&manifest.env)),
        None => Err(Diagnostic::new("it is not confined, so it can do all that you can")
            .hint("to confine it, add it again with `--sandbox`")),
    }
}

/// A path that would grant nothing must not seem to.
fn check_path(
    dsh: &Invocation,
    part: &Permissions,
    all: &Permissions,
    manifest: &Manifest,
) -> Result<(), Diagnostic> {
    let Some(place) = part.read.iter().chain(&part.write).next() else { return Ok(()) };
    let real = part.paths(all, &manifest.dir, Some(&dsh.workspace.folder()?), None).concat();
    let own = Vec::from_iter(dsh.home.folders().into_iter().map(|it| it.canonicalize()));
    if own.iter().flatten().any(|folder| real.iter().any(|path| path.starts_with(folder))) {
        return Err(Diagnostic::new(format!("{place} is dsh's own, which no plugin may use")));
    }
    if real.is_empty() && !Place::is_in_workspace(place) {
        let cause = "it does not exist, or a link that the plugin could change leads there";
        let warning = Diagnostic::new(format!("{place} grants nothing yet: {cause}"));
        terminal::warn(
            &warning.hint("make it before the plugin next loads, or grant the real path"),
        );
    }
    Ok(())
}

fn headline(entry: &PluginEntry, manifest: &Manifest, profile: &ProfileName) -> String {
    let rights = match (entry.permissions(manifest), &entry.variables(manifest)[..]) {
        (Some(permissions), _) => format!("may {permissions}"),
        (None, []) => "sees no secret variable".into(),
        (None, names) => format!("sees {}", terminal::list(names)),
    };
    format!("In profile {profile}, {} {rights}", entry.name)
}
