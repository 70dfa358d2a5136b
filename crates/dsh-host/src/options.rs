//! What a host is opened with.

use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_profile::{Home, PluginEntry, ProfileName};
use dsh_tool::ToolGlob;

use crate::event::{Event, Observer};
use crate::facilities::Facilities;
use crate::recorder::Recorder;
use crate::workspace::Workspace;

#[derive(Clone)]
pub struct Options {
    pub home: Home,
    pub profile: ProfileName,
    /// Plugins for this host only, each in the place of any plugin of its name, whose settings it adds to.
    pub extra: Vec<PluginEntry>,
    pub workspace: Workspace,
    /// Tools that need no approval from this host. One that is denied stays so.
    pub allowed: Vec<ToolGlob>,
    pub mode: Mode,
    pub observer: Observer,
    /// Without them, plugins get no model and no session.
    pub facilities: Option<Arc<dyn Facilities>>,
    /// With it, nothing has a deadline.
    pub debugging: Option<Debugging>,
    /// Makes what keeps this host's calls.
    pub recorders: fn(&Self) -> Vec<Box<dyn Recorder>>,
}

/// A plugin that waits for a debugger before its `apply`.
#[derive(Clone)]
pub struct Debugging {
    pub plugin: PluginName,
    /// On loopback, for a runtime that listens. With 0 the system chooses.
    pub port: u16,
}

#[derive(Clone, Copy)]
pub struct Mode {
    /// Whether it lists every plugin at once, starts those that are eager, and stops idle ones.
    pub is_resident: bool,
    /// Whether it follows changes to the profile and to plugins' files, as a host that stays does.
    pub watches: bool,
    /// Whether every plugin, confined or not, is kept from the network.
    pub is_offline: bool,
    /// Whether its profile is a change that has yet to be saved.
    pub is_trial: bool,
}

impl Mode {
    /// For one command.
    pub const ON_DEMAND: Self =
        Self { is_resident: false, watches: false, is_offline: false, is_trial: false };
    /// For a server, or a chat.
    pub const RESIDENT: Self = Self { is_resident: true, watches: true, ..Self::ON_DEMAND };
    /// For looking plugins over.
    pub const OFFLINE: Self = Self { is_offline: true, ..Self::ON_DEMAND };
}

impl Options {
    /// For one command, in the current folder.
    pub fn new(home: Home, profile: ProfileName, observer: Observer) -> Self {
        let (extra, workspace, allowed, facilities) = Default::default();
        Self {
            home,
            profile,
            extra,
            workspace,
            allowed,
            mode: Mode::ON_DEMAND,
            observer,
            facilities,
            debugging: None,
            recorders: |_| Vec::new(),
        }
    }

    pub(crate) fn emit(&self, event: Event) {
        (self.observer)(event);
    }

    pub(crate) fn warn(&self, warning: Diagnostic) {
        self.emit(Event::Warning(warning));
    }
}
