//! The folder that plugins work in, and that `$WORKSPACE` stands for.

use std::env;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_os::expand_tilde;

#[derive(Clone, Debug, Default)]
pub enum Workspace {
    /// The folder that dsh was started in.
    #[default]
    Current,
    Named(PathBuf),
    /// Plugins run in the current folder, but `$WORKSPACE` grants nothing.
    Withheld,
}

impl Workspace {
    pub const WHY_WITHHELD: &str = "there is no workspace, since dsh was started in / or the home \
        folder; the user can name one with `--workspace DIR` or DSH_WORKSPACE";

    pub fn named(path: &Path) -> Result<Self> {
        // An MCP client's settings pass through no shell.
        let path = expand_tilde(path).unwrap_or_else(|| path.to_owned());
        let real = path.canonicalize().cannot("find the workspace", &path)?;
        if !real.is_dir() {
            return Err(Diagnostic::new(format!(
                "the workspace {} is not a folder",
                path.display()
            )));
        }
        Ok(Self::Named(real))
    }

    /// For a server, which a client starts in any folder that it happens to be in.
    pub fn unless_accidental(self) -> Self {
        let home = env::home_dir().and_then(|home| home.canonicalize().ok());
        let is_too_wide = |folder: PathBuf| {
            folder.parent().is_none() || home.is_some_and(|home| home.starts_with(folder))
        };
        match self {
            Self::Current if self.folder().is_ok_and(is_too_wide) => Self::Withheld,
            chosen => chosen,
        }
    }

    pub fn folder(&self) -> Result<PathBuf> {
        match self {
            Self::Named(folder) => Ok(folder.clone()),
            Self::Current | Self::Withheld => env::current_dir().cannot("find", ".".as_ref()),
        }
    }

    pub fn is_withheld(&self) -> bool {
        matches!(self, Self::Withheld)
    }
}
