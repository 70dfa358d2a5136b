//! What ties a profile to a project: the files as the user has accepted them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use dsh_manifest::PluginName;
use dsh_manifest::yaml::{is_default, or_default};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::content::{Asked, Pin};

/// It is part of the profile's file, so that one rename both accepts and installs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a map with `folder` and `accepted`")]
pub struct Bond {
    pub folder: PathBuf,
    pub accepted: Asked,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub pins: Vec<Pin>,
    /// The user's own values for plugins that have left the project, as they do on another branch.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) spare: OwnValues,
    #[serde(skip)]
    pub(crate) change: Change,
}

/// By plugin, and then by the variable that each is given in place of.
pub(crate) type OwnValues = BTreeMap<PluginName, BTreeMap<String, Value>>;

/// What the next save does to the project's files.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Change {
    /// Writes what has changed in the profile.
    #[default]
    Follow,
    /// Writes all of the profile.
    Begin,
    /// Writes only the pins, since the profile has been made from the files. It holds the pins that
    /// those had then.
    Accept(Vec<Pin>),
}

impl Bond {
    /// For a profile from which a new project's files are to be written.
    pub fn beginning(folder: PathBuf) -> Self {
        let (accepted, pins, spare) = Default::default();
        Self { folder, accepted, pins, spare, change: Change::Begin }
    }
}
