//! From a plugin's permissions to the sandbox of its worker.

use std::path::PathBuf;

use dsh_diagnostic::{IoContext, Result};
use dsh_os::{Sandbox, find_program};
use dsh_profile::Enforcement;

use super::recipe::Recipe;
use crate::runtime::{Access, Site};

pub(super) fn sandbox(recipe: &Recipe, site: &Site<'_>, access: Access) -> Result<Option<Sandbox>> {
    let home = site.home;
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
        .paths(granted, &manifest.dir, &site.workspace)
        .map(|paths| paths.into_iter().filter(is_open).collect::<Vec<_>>());
    read.extend([manifest.dir.clone(), made(&home.attachments())?]);
    read.extend(access.read.iter().filter_map(|path| path.canonicalize().ok()));
    write.push(made(&site.data)?);
    // The record counts, since a manifest can give up a folder once the link is made.
    let [_, mut untrusted] = granted.paths(granted, &manifest.dir, &site.workspace);
    untrusted.extend(write.clone());
    Ok(Some(Sandbox {
        read,
        write,
        hidden,
        untrusted,
        network: permissions.network || access.network,
        reads_programs: access.reads_programs,
        exec: permissions.exec,
        program: access.program.and_then(|name| std::path::absolute(find_program(&name)?).ok()),
        temp_dir: Some(made(&site.data.join("tmp"))?),
        best_effort: recipe.enforcement == Enforcement::BestEffort,
    }))
}
