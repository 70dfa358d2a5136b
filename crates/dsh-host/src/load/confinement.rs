//! From a plugin's permissions to the sandbox of its worker.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use dsh_diagnostic::{IoContext, Result};
use dsh_manifest::{Permissions, network};
use dsh_os::{Enforcement, Network, Sandbox, find_program, links};
use dsh_profile::LoginFolder;
use serde_json::{Value, json};

use super::git_settings;
use super::recipe::Recipe;
use crate::blame::Blame;
use crate::options::Options;
use crate::runtime::{Access, Site};

/// All that comes of confining one worker. It is empty for one that is not confined.
#[derive(Default)]
pub(super) struct Confinement {
    pub sandbox: Option<Sandbox>,
    pub blame: Option<Blame>,
    pub environment: Vec<(&'static str, OsString)>,
    /// What the plugin is told, as `dsh.h` has it.
    pub facts: Option<Value>,
}

pub(super) async fn confine(
    options: &Arc<Options>,
    recipe: &Recipe,
    site: &Site,
    access: Access,
    login: Option<&LoginFolder>,
) -> Result<Confinement> {
    let Some(permissions) = &recipe.permissions else {
        let sandbox = options.mode.is_offline.then(|| only_offline(site));
        return Ok(Confinement { sandbox, ..Confinement::default() });
    };
    let (plugin, has_workspace) = (&recipe.manifest.name, !options.workspace.is_withheld());
    let mut sandbox = granted(recipe, permissions, site, has_workspace);
    let facts = json!({
        "read": Vec::from_iter(sandbox.read.iter().map(|path| path.to_string_lossy())),
        "write": Vec::from_iter(sandbox.write.iter().map(|path| path.to_string_lossy())),
        "network": network::serialize(&sandbox.network, serde_json::value::Serializer).ok(),
        "exec": sandbox.exec,
        "hasWorkspace": has_workspace,
        "grant": Blame::grant_command(options, plugin),
    });
    add_implicit(&mut sandbox, site, access)?;
    if let Some(login) = login {
        login.create()?;
        sandbox.write.push(made(&login.path)?);
    }
    if options.mode.is_offline {
        sandbox.network = Network::default();
    }

    let mut environment = vec![("TMPDIR", made(&site.data.join("tmp"))?.into())];
    if sandbox.exec {
        let settings = git_settings::prepare(&sandbox, &site.data, &site.workspace).await;
        environment.extend(settings.map(|file| ("GIT_CONFIG_GLOBAL", file.into())));
    }
    let blame = Blame {
        options: options.clone(),
        plugin: plugin.clone(),
        sandbox: sandbox.clone(),
        folder: site.workspace.clone(),
        variables: recipe.variables.clone(),
        lacks_workspace: !has_workspace && permissions.names_workspace(),
        is_in_profile: Default::default(),
    };
    Ok(Confinement { sandbox: Some(sandbox), blame: Some(blame), environment, facts: Some(facts) })
}

pub(super) fn what_debugging_lifts(site: &Site, access: &Access) -> String {
    let (opening, who) = match access.listens {
        true => ("it may listen on loopback", "Any program on this machine can attach"),
        false => ("it may be traced", "Any of your programs can attach"),
    };
    let confinement = match site.is_confined {
        true => format!(" It stays confined, except that {opening}."),
        false => String::new(),
    };
    format!("All deadlines are lifted.{confinement} {who}.")
}

fn granted(
    recipe: &Recipe,
    permissions: &Permissions,
    site: &Site,
    has_workspace: bool,
) -> Sandbox {
    let (dir, workspace) = (&recipe.manifest.dir, Some(&*site.workspace));
    let hidden = hidden_folders(site);
    let is_open = |path: &PathBuf| !hidden.iter().any(|folder| path.starts_with(folder));
    let most = recipe.granted.as_ref().unwrap_or(permissions);
    let (workspace, project) =
        (workspace.filter(|_| has_workspace), recipe.terms.project.as_deref());
    let [read, write] = permissions
        .paths(most, dir, workspace, project)
        .map(|paths| paths.into_iter().filter(is_open).collect());
    // The record counts, since a manifest can give up a folder once the link is made.
    let [_, untrusted] = most.paths(most, dir, workspace, project);
    let (network, exec) = (permissions.network.clone(), permissions.exec);
    let enforcement = recipe.terms.enforcement;
    Sandbox { read, write, hidden, untrusted, network, exec, enforcement, ..Sandbox::default() }
}

fn add_implicit(sandbox: &mut Sandbox, site: &Site, access: Access) -> Result<()> {
    sandbox.write.push(made(&site.data)?);
    sandbox.untrusted.extend(sandbox.write.clone());
    sandbox.read.push(made(&site.home.attachments())?);
    let real = |path: &PathBuf| links::resolve(path, &sandbox.untrusted).filter(|it| it.exists());
    sandbox.read.extend(Vec::from_iter(access.read.iter().filter_map(real)));
    if access.network {
        sandbox.network = Network::Any;
    }
    sandbox.listens = access.listens;
    sandbox.reads_programs = access.reads_programs;
    sandbox.program =
        access.program.and_then(|name| std::path::absolute(find_program(&name)?).ok());
    Ok(())
}

/// dsh's own, of which none is inside another.
fn hidden_folders(Site { home, .. }: &Site) -> Vec<PathBuf> {
    let all: Vec<_> = home.folders().into_iter().flat_map(made).collect();
    let mut hidden = all.clone();
    hidden.retain(|folder| !all.iter().any(|outer| outer != folder && folder.starts_with(outer)));
    hidden.sort();
    hidden.dedup();
    hidden
}

/// A folder that appeared later would be neither granted nor hidden.
fn made(folder: &PathBuf) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).and_then(|()| folder.canonicalize()).cannot("create", folder)
}

/// As near as can be to no sandbox, but for the network.
fn only_offline(site: &Site) -> Sandbox {
    let write = site.workspace.ancestors().last().map(PathBuf::from).into_iter().collect();
    Sandbox { write, exec: true, enforcement: Enforcement::BestEffort, ..Sandbox::default() }
}
