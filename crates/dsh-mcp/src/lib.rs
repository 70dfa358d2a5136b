//! The MCP server. Internal to dsh.
//!
//! [`serve_stdio`] and [`http`] carry requests to `handler`, which maps them onto the host. Every
//! request that runs a tool, a command or a resource takes the one path in `call`.

mod call;
mod envelope;
mod errors;
mod exchange;
mod filling;
mod handler;
pub mod http;
mod line;
mod list;
mod listing;
mod lists;
mod pieces;
mod queue;
mod relayed;
mod server;
mod session;
mod stdio;

pub use stdio::serve_stdio;
