//! What a confined plugin may do: asked for by its manifest, and granted by the profile.

use std::fmt;
use std::path::{Component, Path, PathBuf};

use dsh_os::links;
use serde::{Deserialize, Serialize};

use crate::yaml::{is_default, or_default};

pub(crate) const WORKSPACE: &str = "$WORKSPACE";

/// A mistyped key is an error, since it would silently grant or withhold something.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a map of `read`, `write`, `network` and `exec`")]
pub struct Permissions {
    #[serde(deserialize_with = "or_default")]
    pub read: Vec<Place>,
    /// These can be read too.
    #[serde(deserialize_with = "or_default")]
    pub write: Vec<Place>,
    pub network: bool,
    pub exec: bool,
    /// The secret variables that it may see, from the manifest's top-level `env`.
    #[serde(skip_serializing_if = "is_default")]
    pub env: Vec<String>,
}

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

impl Place {
    /// Gives `None` if it does not exist, or if a link in it leads out of where it starts: a plugin
    /// that can write there could have made that link.
    fn resolve(
        &self,
        plugin_dir: &Path,
        workspace: &Path,
        writable: &[PathBuf],
    ) -> Option<PathBuf> {
        let real = |path: PathBuf| links::resolve(&path, writable).filter(|real| real.exists());
        let (base, rest) = match (self.0.strip_prefix(WORKSPACE), self.0.strip_prefix("~")) {
            (Ok(rest), _) => (workspace, rest),
            (_, Ok(rest)) => return real(std::env::home_dir()?.join(rest)),
            _ => (plugin_dir, &*self.0),
        };
        real(base.join(rest))
            .filter(|real| rest.is_absolute() || self.climbs() || real.starts_with(base))
    }

    fn climbs(&self) -> bool {
        self.0.components().any(|part| part == Component::ParentDir)
    }

    fn covers(&self, other: &Self) -> bool {
        self == other
            || !other.climbs() && (other.0.starts_with(&self.0) || self.0 == Path::new("/"))
    }
}

impl Permissions {
    /// The real paths to read and to write. A link gains a plugin nothing, neither one that it could
    /// have made itself nor one below a place that the user `granted`.
    pub fn paths(&self, granted: &Self, plugin_dir: &Path, workspace: &Path) -> [Vec<PathBuf>; 2] {
        let resolve = |places: &[Place], writable: &[PathBuf]| -> Vec<_> {
            places
                .iter()
                .filter_map(|place| place.resolve(plugin_dir, workspace, writable))
                .collect()
        };
        let writable = resolve(&granted.write, &[]);
        let real = |places| resolve(places, &writable);
        let readable = granted.readable();
        [(&self.read, &readable), (&self.write, &granted.write)].map(|(asked, most)| {
            let (mut paths, most) = (real(asked), real(most));
            paths.retain(|path| most.iter().any(|outer| path.starts_with(outer)));
            paths
        })
    }

    fn readable(&self) -> Vec<Place> {
        [&self.read[..], &self.write].concat()
    }

    /// The part of this that `granted` covers.
    pub fn within(&self, granted: &Self) -> Self {
        let write = common(&self.write, &granted.write);
        let mut read = common(&self.readable(), &granted.readable());
        read.retain(|place| !write.contains(place));
        Self {
            read,
            write,
            network: self.network && granted.network,
            exec: self.exec && granted.exec,
            env: self.env.iter().filter(|name| granted.env.contains(name)).cloned().collect(),
        }
    }

    /// The part of this that `granted` does not cover, if there is any.
    pub fn beyond(&self, granted: &Self) -> Option<Self> {
        let outside = |own: &[Place], theirs: &[Place]| {
            own.iter()
                .filter(|place| !theirs.iter().any(|their| their.covers(place)))
                .cloned()
                .collect()
        };
        let more = Self {
            read: outside(&self.read, &granted.readable()),
            write: outside(&self.write, &granted.write),
            network: self.network && !granted.network,
            exec: self.exec && !granted.exec,
            env: self.env.iter().filter(|name| !granted.env.contains(name)).cloned().collect(),
        };
        (!is_default(&more)).then_some(more)
    }
}

/// The places that both lists cover.
fn common(one: &[Place], other: &[Place]) -> Vec<Place> {
    let mut places = Vec::new();
    for (own, theirs) in [(one, other), (other, one)] {
        for place in own.iter().filter(|place| theirs.iter().any(|their| their.covers(place))) {
            if !places.contains(place) {
                places.push(place.clone());
            }
        }
    }
    places
}

impl fmt::Display for Permissions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = |verb: &'static str, list: &[Place]| {
            list.iter().map(|place| format!("{verb} {}", place.0.display())).collect::<Vec<_>>()
        };
        let mut parts = [places("read", &self.read), places("write", &self.write)].concat();
        parts.extend(self.network.then(|| "use the network".into()));
        parts.extend(self.exec.then(|| "run programs".into()));
        parts.extend(self.env.iter().map(|name| format!("see ${name}")));
        f.write_str(&if parts.is_empty() {
            "use only its own files".into()
        } else {
            parts.join(", ")
        })
    }
}
