//! Writing to the host's log.

use std::fmt::Display;

use dsh_abi as abi;

use crate::host::Host;

/// The host's log. dsh writes it to stderr, under the plugin's name.
#[derive(Clone, Copy)]
pub struct Log(pub(crate) Host);

impl Log {
    /// Something failed.
    pub fn error(self, message: impl Display) {
        self.0.log(abi::LOG_ERROR, &message.to_string());
    }

    /// Something needs the user's attention.
    pub fn warn(self, message: impl Display) {
        self.0.log(abi::LOG_WARN, &message.to_string());
    }

    /// Something happened.
    pub fn info(self, message: impl Display) {
        self.0.log(abi::LOG_INFO, &message.to_string());
    }

    /// Shown only when `DSH_DEBUG` is set.
    pub fn debug(self, message: impl Display) {
        self.0.log(abi::LOG_DEBUG, &message.to_string());
    }
}
