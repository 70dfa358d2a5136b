//! MCP, in both directions. Internal to dsh.
//!
//! `server` maps MCP's requests onto the host, `content` maps its tools and outcomes back, and
//! [`serve_stdio`] or [`http`] carries both. On stdio, `direct` takes plain calls past `server`.
//! The other way round, a [`bridge`] makes a server into a plugin.

mod approval;
pub mod bridge;
mod content;
mod direct;
pub mod http;
mod server;
mod stdio;

pub use stdio::serve_stdio;
