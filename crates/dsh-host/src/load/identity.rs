//! The name that git commits under, in a sandbox. The user's own settings may hold tokens, so a
//! plugin gets a file that has only that.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use dsh_os::{Sandbox, links};
use dsh_profile::atomic;

/// Writes that file in the plugin's `data` folder, and gives its path. It waits for git.
pub(super) fn write(sandbox: &Sandbox, data: &Path, workspace: &Path) -> Option<PathBuf> {
    let mut ask = Command::new(trusted_git(sandbox, workspace)?);
    ask.args([
        "config",
        "--global",
        "--includes",
        "--null",
        "--get-regexp",
        r"^user\.(name|email)$",
    ]);
    // The workspace, since the user may have another name for the repositories in some folders.
    let answer = ask.current_dir(workspace).stdin(Stdio::null()).output().ok()?.stdout;
    let mut settings = String::from("[user]\n");
    for entry in String::from_utf8_lossy(&answer).split('\0') {
        if let Some((key, value)) = entry.strip_prefix("user.").and_then(|it| it.split_once('\n')) {
            settings += &format!("{key} = {}\n", quoted(value));
        }
    }
    // The shell plugin's commands have their home there.
    settings += &format!("[include]\npath = {}\n", quoted(data.join(".gitconfig").to_str()?));
    let file = data.join("gitconfig");
    atomic::write_cache(&file, settings.as_bytes()).ok().map(|()| file)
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
