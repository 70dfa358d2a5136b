//! The scratch project that npm runs in. The user's own npm knows their registry and their
//! credentials, but from there it would miss those of the project that they are working in.

use std::path::{Path, PathBuf};
use std::{env, fs};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::node::PACKAGE_JSON;
use dsh_profile::atomic;
use serde_json::{Value, json};
use tokio::process::Command;

use crate::source::is_archive;
use crate::step::read_step;

const NPMRC: &str = ".npmrc";

/// Makes `scratch` a project with the settings of the one that dsh runs in, and over those, of the
/// one that holds `plugin`. Its `package.json` keeps npm there; `--prefix` would too, but at the cost
/// of npm's global settings.
pub(super) fn set_up(scratch: &Path, package: &Value, plugin: Option<&Path>) -> Result<()> {
    let mut settings = Vec::new();
    for file in settings_here().into_iter().chain(plugin.and_then(settings_of)) {
        settings.extend(fs::read(&file).cannot("read", &file)?);
        settings.push(b'\n');
    }
    // Private to the user, as they may hold a token.
    atomic::write_cache(&scratch.join(NPMRC), &settings)
        .and_then(|()| fs::write(scratch.join(PACKAGE_JSON), package.to_string()))
        .cannot("write in", scratch)
}

/// Those of the project that dsh runs in.
pub fn settings_here() -> Option<PathBuf> {
    settings_of(&env::current_dir().ok()?)
}

/// The nearest `.npmrc`: in `folder`, or at the top of a project above it. npm reads the one in the
/// home folder by itself.
fn settings_of(folder: &Path) -> Option<PathBuf> {
    let home = env::home_dir();
    let below_home = folder.ancestors().take_while(|above| Some(*above) != home.as_deref());
    let projects = below_home.filter(|it| *it == folder || it.join(PACKAGE_JSON).is_file());
    projects.map(|project| project.join(NPMRC)).find(|file| file.is_file())
}

/// Brings a package's archive into `scratch`, and returns its path.
pub(crate) async fn download(spec: &str, scratch: &Path) -> Result<PathBuf> {
    set_up(scratch, &json!({}), None)?;
    let mut npm = Command::new("npm");
    // Online, or `update` would not see a release that is newer than npm's cache.
    npm.args(["pack", "--ignore-scripts", "--prefer-online", "--no-update-notifier"]);
    npm.args(["--loglevel=error", "--pack-destination=.", "--", spec]);
    let failed = |message| {
        Diagnostic::new(message)
            .hint("check the package's name, and that npm is installed; for a folder, write ./NAME")
    };
    // It prints the file's name, but in a form that the user's settings decide.
    let shown = format!("npm pack {spec}");
    read_step(&mut npm, scratch, &shown).await.map_err(|error| failed(error.message))?;
    let mut files = fs::read_dir(scratch).cannot("read", scratch)?.flatten().map(|it| it.path());
    let archive = files.find(|file| is_archive(&file.to_string_lossy()));
    archive.ok_or_else(|| failed(format!("`{shown}` wrote no archive")))
}
