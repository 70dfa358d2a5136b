//! MCP clients that cost less than any server. Like most real ones, they offer elicitation and send
//! a progress token with each call.

mod http;
mod messages;
mod stdio;

pub use http::Clients;
pub use stdio::Client;
