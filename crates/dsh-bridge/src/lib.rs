//! An MCP server as a plugin. Internal to dsh.
//!
//! This worker speaks the wire protocol to its host and MCP to the server, so the host treats it as
//! any other plugin. Start reading at `serve`.

mod block;
mod bridge;
mod calls;
mod child;
mod connect;
mod definition;
mod lax;
mod listing;
mod mend;
mod names;
mod overlap;
mod post;
mod remote;
mod results;
mod serve;
mod verbatim;
#[cfg(test)]
mod verbatim_tests;

pub use serve::work;
