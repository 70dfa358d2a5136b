//! OAuth for an MCP server at a URL, as MCP's specification has it. Internal to dsh.
//!
//! A worker notes its server's [`Challenge`] in a [`Login`]. From that, a [`Flow`] takes the user
//! to tokens, which every worker then reads and renews there.
//!
//! rmcp's `auth` would keep neither a client's secret nor where its tokens came from, goes on
//! without PKCE or https, and brings second versions of several crates.

mod callback;
mod challenge;
mod client;
mod discovery;
mod flow;
mod http;
mod login;
mod logout;
mod record;
mod renewal;
mod tokens;

pub use challenge::Challenge;
pub use discovery::offers_login;
pub use flow::{Flow, Wish};
pub use login::Login;
pub use logout::log_out;
