//! What a host is opened with.

use dsh_diagnostic::Diagnostic;
use dsh_profile::{Home, PluginEntry, ProfileName};

use crate::event::{Event, Observer};

#[derive(Clone)]
pub struct Options {
    pub home: Home,
    pub profile: ProfileName,
    /// Plugins for this host only, each in the place of any plugin of its name.
    pub extra: Vec<PluginEntry>,
    pub mode: Mode,
    pub observer: Observer,
}

#[derive(Clone, Copy)]
pub struct Mode {
    /// Whether every plugin starts at once, and not only when it is needed.
    pub starts_all: bool,
    /// Whether it follows changes to the profile and to plugins' files, as a host that stays does.
    pub watches: bool,
}

impl Mode {
    /// For one command.
    pub const ON_DEMAND: Self = Self { starts_all: false, watches: false };
    /// For a server, or a chat.
    pub const RESIDENT: Self = Self { starts_all: true, watches: true };
}

impl Options {
    pub(crate) fn emit(&self, event: Event) {
        (self.observer)(event);
    }

    pub(crate) fn warn(&self, warning: Diagnostic) {
        self.emit(Event::Warning(warning));
    }
}
