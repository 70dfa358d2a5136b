//! From a plugin's permissions to the sandbox of its worker.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{IoContext, Result};
use dsh_manifest::{Kind, Manifest};
use dsh_os::{Sandbox, find_program};
use dsh_profile::{Enforcement, Home};

use crate::code::Code;
use crate::recipe::Recipe;

/// The folders of one launch.
pub(crate) struct Folders {
    pub data: PathBuf,
    pub workspace: PathBuf,
}

pub(crate) fn sandbox(
    home: &Home,
    recipe: &Recipe,
    code: &Code,
    folders: &Folders,
) -> Result<Option<Sandbox>> {
    let (Some(permissions), manifest) = (&recipe.permissions, &recipe.manifest) else {
        return Ok(None);
    };
    // Made now, since a folder that appeared later would be neither granted nor hidden.
    let made = |folder: &PathBuf| {
        std::fs::create_dir_all(folder)
            .and_then(|()| folder.canonicalize())
            .cannot("create", folder)
    };
    let mut hidden: Vec<_> = [&home.config, &home.data, &home.cache]
        .into_iter()
        .filter_map(|folder| made(folder).ok())
        .collect();
    let all = hidden.clone();
    hidden.retain(|folder| !all.iter().any(|outer| outer != folder && folder.starts_with(outer)));
    hidden.sort();
    hidden.dedup();
    let is_open = |path: &PathBuf| !hidden.iter().any(|folder| path.starts_with(folder));
    let granted = recipe.granted.as_ref().unwrap_or(permissions);
    let [mut read, mut write] = permissions
        .paths(granted, &manifest.dir, &folders.workspace)
        .map(|paths| paths.into_iter().filter(is_open).collect::<Vec<_>>());
    read.extend([manifest.dir.clone(), made(&home.attachments())?]);
    read.extend(
        code.snapshot_folder()
            .into_iter()
            .chain(packages_above(manifest))
            .filter_map(|path| path.canonicalize().ok()),
    );
    write.push(made(&folders.data)?);
    // The record counts, since a manifest can give up a folder once the link is made.
    let [_, mut untrusted] = granted.paths(granted, &manifest.dir, &folders.workspace);
    untrusted.extend(write.clone());
    Ok(Some(Sandbox {
        read,
        write,
        hidden,
        untrusted,
        // No code but dsh's own runs in the worker of a remote server.
        network: permissions.network
            || crate::recipe::server(manifest).is_some_and(|server| server.url.is_some()),
        reads_programs: manifest.kind() == Kind::Mcp,
        exec: permissions.exec,
        program: program(manifest, &folders.workspace),
        temp_dir: Some(made(&folders.data.join("tmp"))?),
        best_effort: recipe.enforcement == Enforcement::BestEffort,
    }))
}

fn program(manifest: &Manifest, workspace: &Path) -> Option<PathBuf> {
    let name = match crate::recipe::server(manifest) {
        Some(server) => server.located(&manifest.dir, workspace).command?,
        None => (manifest.kind() == Kind::Node).then(|| "node".to_owned())?,
    };
    std::path::absolute(find_program(&name)?).ok()
}

/// Node looks for packages in every folder above a script.
fn packages_above(manifest: &Manifest) -> impl Iterator<Item = PathBuf> {
    let folders = manifest.dir.ancestors().skip(1).filter(|_| manifest.kind() != Kind::Native);
    let paths = folders
        .flat_map(|folder: &Path| ["node_modules", "package.json"].map(|name| folder.join(name)));
    // A plugin that can write to one of these folders could point a link anywhere.
    paths.filter(|path| !path.is_symlink())
}
