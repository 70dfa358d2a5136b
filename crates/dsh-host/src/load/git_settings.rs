//! git's settings in a sandbox. The user's own may hold tokens, so a plugin gets a copy of only those
//! that decide what a commit holds and whose it is.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use dsh_os::{Sandbox, links};
use dsh_profile::atomic;
use tokio::process::Command;
use tokio::time::timeout;

/// A plugin can leave a repository that git waits on for ever.
const PATIENCE: Duration = Duration::from_secs(2);

const COPY: &str = ".dsh-gitconfig-copy";
const COPIED: &str =
    r"^(user\.(name|email)|safe\.directory|init\.defaultbranch|core\.(autocrlf|eol|excludesfile))$";

/// Renews the copy in the plugin's `data` folder, and gives the file that git is to start from.
pub(super) async fn prepare(sandbox: &Sandbox, data: &Path, workspace: &Path) -> Option<PathBuf> {
    let [own, copy, ignored] =
        [".dsh-gitconfig", COPY, ".dsh-gitignore"].map(|name| data.join(name));
    let (mut settings, mut ignores) = (String::new(), config_folder().join("git/ignore"));
    for entry in ask_git(sandbox, workspace).await?.split('\0') {
        match entry.split_once('\n') {
            Some(("core.excludesfile", file)) => ignores = file.into(),
            Some((key, value)) => settings += &setting(key, value),
            None => {}
        }
    }
    let ignores = links::resolve(&ignores, &sandbox.untrusted).filter(|file| file.is_file());
    if let Some(patterns) = ignores.and_then(|file| fs::read(file).ok()) {
        atomic::write_cache(&ignored, &patterns).ok()?;
        settings += &setting("core.excludesfile", ignored.to_str()?);
    }
    // The shell plugin's commands have their home in the data folder.
    for more in granted_settings(sandbox).into_iter().chain([data.join(".gitconfig")]) {
        settings += &setting("include.path", more.to_str()?);
    }
    atomic::write_cache(&copy, settings.as_bytes()).ok()?;
    // It is written once, so that `git config --global` lasts.
    if own.symlink_metadata().is_err() {
        atomic::write_cache(&own, setting("include.path", COPY).as_bytes()).ok()?;
    }
    Some(own)
}

async fn ask_git(sandbox: &Sandbox, workspace: &Path) -> Option<String> {
    let mut ask = Command::new(trusted_git(sandbox, workspace)?);
    ask.args(["config", "--global", "--includes", "--null", "--type=path", "--get-regexp", COPIED]);
    // The workspace, since the user may have another name for the repositories in some folders.
    ask.current_dir(workspace).stdin(Stdio::null()).kill_on_drop(true);
    let answer = timeout(PATIENCE, ask.output()).await.ok()?.ok()?;
    Some(String::from_utf8_lossy(&answer.stdout).into_owned())
}

fn config_folder() -> PathBuf {
    let usual = env::home_dir().unwrap_or_default().join(".config");
    env::var_os("XDG_CONFIG_HOME").map_or(usual, PathBuf::from)
}

/// Those of the user's own files that the plugin may read anyway.
fn granted_settings(sandbox: &Sandbox) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let files = match env::var_os("GIT_CONFIG_GLOBAL") {
        Some(named) => vec![named.into()],
        None => vec![config_folder().join("git/config"), home.join(".gitconfig")],
    };
    let is_granted = |file: &PathBuf| {
        sandbox.read.iter().chain(&sandbox.write).any(|folder| file.starts_with(folder))
    };
    files.iter().flat_map(|file| file.canonicalize()).filter(is_granted).collect()
}

/// It runs unconfined, so it must not be one that a plugin could have put there.
fn trusted_git(sandbox: &Sandbox, workspace: &Path) -> Option<PathBuf> {
    let exposed = [&sandbox.untrusted[..], &[workspace.to_owned()]].concat();
    let path = env::var_os("PATH")?;
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute());
    let mut found = folders.filter_map(|folder| links::resolve(&folder.join("git"), &exposed));
    found.find(|git| git.is_file() && !exposed.iter().any(|folder| git.starts_with(folder)))
}

fn setting(key: &str, value: &str) -> String {
    let (section, name) = key.split_once('.').unwrap_or_default();
    let value = value.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    format!("[{section}]\n{name} = \"{value}\"\n")
}
