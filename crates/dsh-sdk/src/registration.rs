//! The handle on something that a plugin has registered.

use dsh_abi::Id;

use crate::host::Host;

/// A tool, another handler or an effect. It lasts until unload, whether or not this is kept.
#[derive(Clone, Copy)]
pub struct Registration {
    pub(crate) host: Host,
    pub(crate) id: Id,
}

impl Registration {
    /// Ends it early, without waiting. A tool's running calls finish. A second time does nothing.
    pub fn unregister(self) {
        self.host.unregister(self.id);
    }
}
