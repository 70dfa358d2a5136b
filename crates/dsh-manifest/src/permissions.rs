//! What a confined plugin may do: asked for by its manifest, and granted by the profile.

use std::fmt;
use std::path::{Path, PathBuf};

use dsh_os::{Destination, Network};
use serde::{Deserialize, Serialize};

use crate::network;
use crate::place::Place;
use crate::yaml::{is_default, or_default};

/// A mistyped key is an error, since it would silently grant or withhold something.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a map of `read`, `write`, `network` and `exec`")]
pub struct Permissions {
    #[serde(deserialize_with = "or_default")]
    pub read: Vec<Place>,
    /// These can be read too.
    #[serde(deserialize_with = "or_default")]
    pub write: Vec<Place>,
    #[serde(with = "network")]
    pub network: Network,
    pub exec: bool,
    /// Hooks see other plugins' data, a model costs money, and sessions are private.
    #[serde(skip_serializing_if = "is_default")]
    pub hooks: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub model: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub sessions: bool,
    /// The secret variables that it may see, from the manifest's top-level `env`.
    #[serde(skip_serializing_if = "is_default")]
    pub env: Vec<String>,
}

impl Permissions {
    /// The real paths to read and to write. A link gains a plugin nothing, neither one that it could
    /// have made itself, nor one that came with its `project`, nor one below a place that was `granted`.
    pub fn paths(
        &self,
        granted: &Self,
        plugin_dir: &Path,
        workspace: Option<&Path>,
        project: Option<&Path>,
    ) -> [Vec<PathBuf>; 2] {
        let resolve = |places: &[Place], writable: &[PathBuf]| -> Vec<_> {
            places
                .iter()
                .filter_map(|place| place.resolve(plugin_dir, workspace, writable))
                .collect()
        };
        let mut writable = resolve(&granted.write, &[]);
        writable.extend(project.map(Path::to_owned));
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
        let write = common(&self.write, &granted.write, Place::covers);
        let mut read = common(&self.readable(), &granted.readable(), Place::covers);
        read.retain(|place| !write.contains(place));
        let network = match (&self.network, &granted.network) {
            (Network::Any, narrower) | (narrower, Network::Any) => narrower.clone(),
            (own, theirs) => {
                Network::Listed(common(own.hosts(), theirs.hosts(), Destination::covers))
            }
        };
        Self {
            read,
            write,
            network,
            exec: self.exec && granted.exec,
            hooks: self.hooks && granted.hooks,
            model: self.model && granted.model,
            sessions: self.sessions && granted.sessions,
            env: common(&self.env, &granted.env, String::eq),
        }
    }

    /// The part of this that `granted` does not cover, if there is any.
    pub fn beyond(&self, granted: &Self) -> Option<Self> {
        let network = match (&self.network, &granted.network) {
            (_, Network::Any) => Network::default(),
            (Network::Any, _) => Network::Any,
            (own, theirs) => {
                Network::Listed(outside(own.hosts(), theirs.hosts(), Destination::covers))
            }
        };
        let more = Self {
            read: outside(&self.read, &granted.readable(), Place::covers),
            write: outside(&self.write, &granted.write, Place::covers),
            network,
            exec: self.exec && !granted.exec,
            hooks: self.hooks && !granted.hooks,
            model: self.model && !granted.model,
            sessions: self.sessions && !granted.sessions,
            env: outside(&self.env, &granted.env, String::eq),
        };
        (!is_default(&more)).then_some(more)
    }

    pub fn with(&self, more: &Self) -> Self {
        let network = match (&self.network, &more.network) {
            (Network::Any, _) | (_, Network::Any) => Network::Any,
            (own, theirs) => Network::Listed(joined(own.hosts(), theirs.hosts())),
        };
        Self {
            read: joined(&self.read, &more.read),
            write: joined(&self.write, &more.write),
            network,
            exec: self.exec || more.exec,
            hooks: self.hooks || more.hooks,
            model: self.model || more.model,
            sessions: self.sessions || more.sessions,
            env: joined(&self.env, &more.env),
        }
    }

    /// What may no longer be written may still be read, but not the other way round.
    pub fn without(&self, less: &Self) -> Self {
        let mut rest = self.beyond(&Self { write: Vec::new(), ..less.clone() }).unwrap_or_default();
        let mut readable = outside(&rest.write, &less.read, Place::covers);
        rest.write = outside(&readable, &less.write, Place::covers);
        readable.retain(|place| !rest.write.contains(place));
        Self { read: joined(&rest.read, &readable), ..rest }
    }

    /// Each path, host and so on by itself.
    pub fn parts(&self) -> Vec<Self> {
        let none = Self::default;
        let networks = match &self.network {
            Network::Any => vec![Network::Any],
            listed => listed.hosts().iter().map(|it| Network::Listed(vec![it.clone()])).collect(),
        };
        let mut parts = Vec::new();
        parts.extend(self.read.iter().map(|it| Self { read: vec![it.clone()], ..none() }));
        parts.extend(self.write.iter().map(|it| Self { write: vec![it.clone()], ..none() }));
        parts.extend(networks.into_iter().map(|network| Self { network, ..none() }));
        parts.extend(self.exec.then(|| Self { exec: true, ..none() }));
        parts.extend(self.hooks.then(|| Self { hooks: true, ..none() }));
        parts.extend(self.model.then(|| Self { model: true, ..none() }));
        parts.extend(self.sessions.then(|| Self { sessions: true, ..none() }));
        parts.extend(self.env.iter().map(|it| Self { env: vec![it.clone()], ..none() }));
        parts
    }

    /// With each path as `stored` spells it, by `~` or `$WORKSPACE` or a link, so that they compare.
    pub fn spelled_as(&self, stored: &Self, plugin_dir: &Path, workspace: &Path) -> Self {
        let respell = |own: &[Place], theirs: &[Place]| {
            own.iter().flat_map(|place| place.as_in(theirs, plugin_dir, workspace)).collect()
        };
        let (read, write) =
            (respell(&self.read, &stored.readable()), respell(&self.write, &stored.write));
        Self { read, write, ..self.clone() }
    }

    pub fn names_workspace(&self) -> bool {
        self.read.iter().chain(&self.write).any(Place::is_in_workspace)
    }
}

/// What both lists cover.
fn common<T: Clone + PartialEq>(one: &[T], other: &[T], covers: fn(&T, &T) -> bool) -> Vec<T> {
    let inside = |own: &[T], theirs: &[T]| -> Vec<_> {
        own.iter().filter(|it| theirs.iter().any(|their| covers(their, it))).cloned().collect()
    };
    joined(&inside(one, other), &inside(other, one))
}

fn outside<T: Clone>(own: &[T], theirs: &[T], covers: fn(&T, &T) -> bool) -> Vec<T> {
    own.iter().filter(|it| !theirs.iter().any(|their| covers(their, it))).cloned().collect()
}

fn joined<T: Clone + PartialEq>(one: &[T], other: &[T]) -> Vec<T> {
    let mut all = Vec::new();
    for item in one.iter().chain(other) {
        if !all.contains(item) {
            all.push(item.clone());
        }
    }
    all
}

impl fmt::Display for Permissions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<_> = self.read.iter().map(|place| format!("read {place}")).collect();
        parts.extend(self.write.iter().map(|place| format!("write {place}")));
        parts.extend((self.network == Network::Any).then(|| "use the network".into()));
        parts.extend(self.network.hosts().iter().map(|host| format!("reach {host}")));
        parts.extend(self.exec.then(|| "run programs".into()));
        parts.extend(self.hooks.then(|| "add hooks".into()));
        parts.extend(self.model.then(|| "ask the model".into()));
        parts.extend(self.sessions.then(|| "read sessions".into()));
        parts.extend(self.env.iter().map(|name| format!("see ${name}")));
        f.write_str(&if parts.is_empty() {
            "use only its own files".into()
        } else {
            parts.join(", ")
        })
    }
}
