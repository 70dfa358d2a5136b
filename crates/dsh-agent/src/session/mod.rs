//! A conversation: a log of [`Record`]s in the [`SessionStore`], folded into entries to be read.

mod entry;
mod files;
mod log;
mod record;
mod remark;
mod store;

pub use entry::SessionEntry;
pub use log::Session;
pub(crate) use record::Stopwatch;
pub use record::{CallResult, InnerCall, Record, Reply, Span, Stopped, ToolCall};
pub use remark::Remark;
pub use store::{SessionStore, Summary};
