//! The MCP server. Internal to dsh.
//!
//! [`serve_stdio`] and [`http`] carry requests to `server`, which maps them onto the host. Every
//! request that runs a tool, a command or a resource takes the one path in `call`.

mod call;
mod envelope;
mod exchange;
pub mod http;
mod list;
mod listing;
mod lists;
mod pieces;
mod server;
mod stdio;

pub use stdio::serve_stdio;
