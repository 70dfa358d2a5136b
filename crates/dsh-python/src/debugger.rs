//! debugpy, which dsh keeps in an environment of its own and lends to whichever Python runs a plugin.

use std::path::PathBuf;

use dsh_profile::Home;

use crate::{Environment, Requirements};

/// The folder to import it from, once it is installed.
pub fn packages(home: &Home) -> Option<PathBuf> {
    let environment =
        Some(Environment::of(home, &Requirements::of_debugger())).filter(Environment::is_ready)?;
    let versions = environment.folder.join("lib").read_dir().ok()?.flatten();
    versions.map(|it| it.path().join("site-packages")).find(|it| it.join("debugpy").is_dir())
}
