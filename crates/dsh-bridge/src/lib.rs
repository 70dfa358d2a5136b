//! An MCP server as a plugin. Internal to dsh.
//!
//! This worker speaks the wire protocol to its host and MCP to the server, so the host treats it as
//! any other plugin. Start reading at `serve`.

mod asks;
mod bearer;
mod block;
mod bridge;
mod callers;
mod calls;
mod changes;
mod child;
mod connect;
mod definition;
mod exchange;
mod frames;
mod intake;
mod lax;
mod listener;
mod listing;
mod lists;
mod mend;
mod names;
mod offers;
mod overlap;
mod post;
mod prompt;
mod remote;
mod resident;
mod results;
mod roots;
mod serve;
mod subscriptions;
mod verbatim;
#[cfg(test)]
mod verbatim_tests;

pub use lax::well_formed;
pub use serve::work;
