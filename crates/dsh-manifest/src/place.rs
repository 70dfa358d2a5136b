//! A path in a plugin's permissions.

use std::fmt;
use std::path::{Component, Path, PathBuf};

use dsh_os::{expand_tilde, links};
use serde::{Deserialize, Serialize};

pub(crate) const WORKSPACE: &str = "$WORKSPACE";

/// A path that is absolute, or starts from `$WORKSPACE`, `~` or the plugin's folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PathBuf")]
pub struct Place(PathBuf);

impl TryFrom<PathBuf> for Place {
    type Error = String;

    fn try_from(path: PathBuf) -> Result<Self, String> {
        let rest = path.strip_prefix(WORKSPACE).unwrap_or(&path).to_string_lossy();
        if path.as_os_str().is_empty() || rest.contains(['$', '*']) {
            return Err(format!(
                "{path:?} is not a folder: write a path, which may start with {WORKSPACE} or ~"
            ));
        }
        Ok(Self(path))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

impl Place {
    /// As a user gives it to a command, where a relative path starts from the current folder.
    pub fn given(text: &str) -> Result<Self, String> {
        let path = Self::try_from(PathBuf::from(text))?.0;
        if path.starts_with(WORKSPACE) || path.starts_with("~") {
            return Ok(Self(path));
        }
        let absolute = std::path::absolute(&path).map_err(|error| error.to_string())?;
        // What has `..` in it covers nothing but itself.
        let plain = Self(absolute.clone()).climbs().then(|| absolute.canonicalize().ok());
        crate::as_text(plain.flatten().unwrap_or(absolute)).map_err(|it| it.message)?.try_into()
    }

    /// Each way in which `stored` places spell this one or something in it; or else itself.
    pub(crate) fn as_in(&self, stored: &[Self], plugin_dir: &Path, workspace: &Path) -> Vec<Self> {
        let real = |place: &Self| place.resolve(plugin_dir, Some(workspace), &[]);
        let Some(own) = real(self) else { return vec![self.clone()] };
        let (mut spellings, mut by_chance) = (Vec::new(), Vec::new());
        for (theirs, path) in stored.iter().filter_map(|place| Some((place, real(place)?))) {
            let spelling = match own.strip_prefix(&path) {
                _ if path.starts_with(&own) => theirs.clone(),
                Ok(rest) => Self(theirs.0.join(rest)),
                Err(_) => continue,
            };
            // The workspace is only where the command happens to be run.
            match theirs.is_in_workspace() && path != own {
                true => by_chance.push(spelling),
                false => spellings.push(spelling),
            }
        }
        if spellings.is_empty() {
            spellings = by_chance;
        }
        if spellings.is_empty() {
            spellings.push(self.clone());
        }
        spellings
    }

    pub fn is_in_workspace(&self) -> bool {
        self.0.starts_with(WORKSPACE)
    }

    /// Gives `None` if it does not exist, or if a link in it leads out of where it starts: a plugin
    /// that can write there could have made that link.
    pub(crate) fn resolve(
        &self,
        plugin_dir: &Path,
        workspace: Option<&Path>,
        writable: &[PathBuf],
    ) -> Option<PathBuf> {
        let real = |path: PathBuf| links::resolve(&path, writable).filter(|real| real.exists());
        let (base, rest) = match self.0.strip_prefix(WORKSPACE) {
            Ok(rest) => (workspace?, rest),
            _ if self.0.starts_with("~") => return real(expand_tilde(&self.0)?),
            _ => (plugin_dir, &*self.0),
        };
        real(base.join(rest))
            .filter(|real| rest.is_absolute() || self.climbs() || real.starts_with(base))
    }

    fn climbs(&self) -> bool {
        self.0.components().any(|part| part == Component::ParentDir)
    }

    pub(crate) fn covers(&self, other: &Self) -> bool {
        self == other
            || !other.climbs() && (other.0.starts_with(&self.0) || self.0 == Path::new("/"))
    }
}
