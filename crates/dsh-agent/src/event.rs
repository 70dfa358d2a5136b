use std::sync::Arc;
use std::time::Duration;

use dsh_tool::{Outcome, Progress};

use crate::{Record, ToolCall};

/// Hears a turn as it goes. It runs on the host's thread, so it must not block.
pub type Observer = Arc<dyn Fn(Event<'_>) + Send + Sync>;

/// `index` is a call's place in the latest reply.
pub enum Event<'a> {
    /// A request to the model has begun, and the next text belongs to its reply.
    Asking,
    Reasoning(&'a str),
    Text(&'a str),
    /// The request has failed, and will be made again.
    Retrying {
        cause: &'a str,
        wait: Duration,
    },
    Progress {
        index: usize,
        progress: Progress,
    },
    /// A call has ended. Unlike its record, this outcome is never cut.
    Finished {
        index: usize,
        call: &'a ToolCall,
        outcome: &'a Outcome,
        ms: u64,
    },
    Recorded(&'a Record),
}
