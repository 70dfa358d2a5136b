//! What a warden leaves to its caller.

use std::process::ExitStatus;

use super::connect::Connect;
use super::notice::Notice;
use crate::Refusal;

pub enum Event {
    Connect(Connect),
    /// The plugin waits until the notice is dropped, so a report can reach the host before its error.
    Refused(Refusal, Notice),
    /// The worker has ended. What it has started ends when the warden is dropped.
    Ended(ExitStatus),
}
