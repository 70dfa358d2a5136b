//! Checks out one commit of a repository, with the user's own git.

use std::fs;
use std::path::Path;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use nodejs_semver::{Range, Version};
use tokio::process::Command;

use crate::archive::check_links;
use crate::source::{SEMVER, is_commit_id};
use crate::step::read_step;

/// Set when dsh is run from a git hook. They would make git act on that hook's repository.
const HOOK_VARIABLES: &str =
    "GIT_DIR GIT_COMMON_DIR GIT_WORK_TREE GIT_INDEX_FILE GIT_OBJECT_DIRECTORY GIT_QUARANTINE_PATH";

/// Leaves only the files in `folder`, and returns the commit.
pub(crate) async fn checkout(url: &str, reference: Option<&str>, folder: &Path) -> Result<String> {
    git(folder, &["init", "--quiet"]).await?;
    let reference = match reference.and_then(|reference| reference.strip_prefix(SEMVER)) {
        Some(range) => &highest_tag(url, range, folder).await?,
        None => reference.unwrap_or("HEAD"),
    };
    // No upkeep, which would go on in the background while `.git` is deleted.
    let fetch = async |option, refspec| {
        git(folder, &["fetch", "--no-auto-gc", option, "--", url, refspec]).await
    };
    let may_be_commit = reference.len() >= 7 && reference.chars().all(|c| c.is_ascii_hexdigit());
    let wanted = if !may_be_commit {
        fetch("--depth=1", reference).await.map(|_| "FETCH_HEAD")?
    } else if is_commit_id(reference) && fetch("--depth=1", reference).await.is_ok() {
        reference
    } else {
        // No server finds a commit by part of its id, and some not by all of it.
        fetch("--update-head-ok", "refs/*:refs/*").await.map(|_| reference)?
    };
    let find = ["rev-parse", "--quiet", "--verify", &format!("{wanted}^{{commit}}")];
    let commit = git(folder, &find).await.map_err(|error| Diagnostic {
        message: format!("the repository has no commit {reference}"),
        ..error
    })?;
    let commit = commit.trim();
    git(folder, &["checkout", "--quiet", "--force", "--detach", commit]).await?;
    fs::remove_dir_all(folder.join(".git")).cannot("remove", &folder.join(".git"))?;
    check_links(folder).map(|()| commit.to_owned())
}

/// The full name of the tag with the highest version in `range`, as npm chooses it.
async fn highest_tag(url: &str, range: &str, folder: &Path) -> Result<String> {
    let allowed = Range::parse(range).map_err(Diagnostic::new)?;
    let listing = git(folder, &["ls-remote", "--tags", "--refs", "--", url]).await?;
    let tags = listing.lines().filter_map(|line| Some(line.split_once("\trefs/tags/")?.1));
    let versions = tags.filter_map(|tag| Some((Version::parse(tag).ok()?, tag)));
    if let Some((_, tag)) = versions.clone().filter(|(it, _)| allowed.satisfies(it)).max() {
        return Ok(format!("refs/tags/{tag}"));
    }
    let hint = match versions.max() {
        Some((_, tag)) => format!("choose another range: its highest is {tag}"),
        None => "it has no tag such as v1.2.3: give a branch or a commit after `#`".into(),
    };
    Err(Diagnostic::new(format!("no tag of the repository is in the range {range}")).hint(hint))
}

async fn git(folder: &Path, args: &[&str]) -> Result<String> {
    let mut git = Command::new("git");
    for name in HOOK_VARIABLES.split(' ') {
        git.env_remove(name);
    }
    read_step(git.args(args), folder, format!("git {}", args[0])).await.map_err(|error| {
        Diagnostic::new(error.message).hint("check the URL and the ref, and that git is installed")
    })
}
