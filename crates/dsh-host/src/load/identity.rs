//! The name that git commits under, in a sandbox. The user's own settings may hold tokens, so a
//! plugin gets a file that has only that.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use dsh_os::{Sandbox, links};
use dsh_profile::atomic;
use tokio::process::Command;
use tokio::time::timeout;

/// A plugin can leave a repository that git waits on for ever.
const PATIENCE: Duration = Duration::from_secs(2);

/// Writes that file in the plugin's `data` folder, and gives its path.
pub(super) async fn write(sandbox: &Sandbox, data: &Path, workspace: &Path) -> Option<PathBuf> {
    let mut ask = Command::new(trusted_git(sandbox, workspace)?);
    ask.args(["config", "--global", "--includes", "--null", "--get-regexp"]);
    ask.arg(r"^user\.(name|email)$").stdin(Stdio::null()).kill_on_drop(true);
    // The workspace, since the user may have another name for the repositories in some folders.
    let answer = timeout(PATIENCE, ask.current_dir(workspace).output()).await.ok()?.ok()?.stdout;
    let mut settings = String::from("[user]\n");
    for entry in String::from_utf8_lossy(&answer).split('\0') {
        if let Some((key, value)) = entry.strip_prefix("user.").and_then(|it| it.split_once('\n')) {
            settings += &format!("{key} = {}\n", quoted(value));
        }
    }
    // The shell plugin's commands have their home in the data folder.
    for more in granted_settings(sandbox).into_iter().chain([data.join(".gitconfig")]) {
        settings += &format!("[include]\npath = {}\n", quoted(more.to_str()?));
    }
    let file = data.join("gitconfig");
    atomic::write_cache(&file, settings.as_bytes()).ok().map(|()| file)
}

/// Those of the user's own files that the plugin may read anyway.
fn granted_settings(sandbox: &Sandbox) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let config = env::var_os("XDG_CONFIG_HOME").map_or(home.join(".config"), PathBuf::from);
    let files = match env::var_os("GIT_CONFIG_GLOBAL") {
        Some(named) => vec![named.into()],
        None => vec![config.join("git/config"), home.join(".gitconfig")],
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

fn quoted(value: &str) -> String {
    format!("\"{}\"", value.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
}
