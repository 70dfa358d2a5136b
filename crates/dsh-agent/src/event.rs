use std::sync::Arc;

use dsh_model::ModelEvent;
use dsh_tool::{Outcome, Progress};

use crate::{Record, ToolCall};

/// Hears a turn as it goes. It runs on the host's thread, so it must not block.
pub type TurnObserver = Arc<dyn Fn(TurnEvent<'_>) + Send + Sync>;

/// `index` is a call's place in the latest reply.
pub enum TurnEvent<'a> {
    Model(ModelEvent<'a>),
    /// The model is being asked for a summary, whose text is not for the user.
    Summarising,
    /// A call no longer waits for those before it.
    Started {
        index: usize,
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
