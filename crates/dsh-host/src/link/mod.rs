//! The host's end of the wire: the one client of every worker, whatever runs in it.
//!
//! A [`Link`] is given its limits, a sink for its events and a handler for its worker's requests,
//! and knows nothing else of the host.

mod answer;
mod connection;
mod custody;
mod failures;
mod gauge;
mod git_options;
mod handle;
mod handlers;
mod imports;
mod inbox;
mod limits;
mod outbox;
mod output;
mod requests;
mod start;
mod table;
mod ties;
mod usage;

pub use answer::{Answer, Part};
pub(crate) use handle::Drain;
pub use handle::{Invocation, Link};
pub use start::Blueprint;
pub(crate) use start::{MAX_SLOW_CHECKS, start, unsendable};
pub(crate) use ties::Ties;
pub use ties::{Exit, LinkEvent, Request, RequestHandler, Sink};
pub(crate) use usage::InUse;
