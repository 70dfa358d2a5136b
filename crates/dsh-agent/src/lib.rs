//! A model that picks and calls tools. Internal to dsh.
//!
//! An [`Agent`] takes a [`Session`] through a turn: it sends the history to a model, runs the calls
//! that come back on the host, and repeats until there is an answer. Each step is written to the
//! [`SessionStore`] as a [`Record`], and reported as a [`TurnEvent`].

mod agent;
mod asking;
mod calls;
mod compaction;
mod event;
mod facilities;
mod history;
mod session;
mod stored;
mod turn;

pub use agent::{Agent, Ending};
pub use event::{TurnEvent, TurnObserver};
pub use facilities::facilities;
pub use session::{
    CallResult, InnerCall, Record, Remark, Reply, Session, SessionEntry, SessionStore, Span,
    Stopped, Summary, ToolCall,
};
pub use turn::Prompt;
