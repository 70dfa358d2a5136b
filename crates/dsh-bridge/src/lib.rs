//! An MCP server as a plugin. Internal to dsh.
//!
//! This worker speaks the wire protocol to its host and MCP to the server, so the host treats it as
//! any other plugin. Start reading at `serve`.

mod bridge;
mod calls;
mod child;
mod connect;
mod listing;
mod remote;
mod results;
mod serve;

pub use serve::work;
