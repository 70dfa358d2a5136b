//! A command and its hosts may each read the same file. What is wrong with it is said once.

use std::collections::HashSet;
use std::sync::LazyLock;

use dsh_diagnostic::Diagnostic;
use dsh_host::Mode;
use parking_lot::Mutex;

use super::messages::warn;

static SAID: LazyLock<Mutex<HashSet<Diagnostic>>> = LazyLock::new(Mutex::default);

pub fn warn_once(warning: &Diagnostic) {
    if is_news(warning, Mode::ON_DEMAND) {
        warn(warning);
    }
}

/// Whether `warning` is still to be said, which the caller then does. A host that watches files
/// repeats itself only when a fault has come back, so only its echo of the command is dropped.
pub fn is_news(warning: &Diagnostic, mode: Mode) -> bool {
    let mut said = SAID.lock();
    if mode.watches { !said.remove(warning) } else { said.insert(warning.clone()) }
}
