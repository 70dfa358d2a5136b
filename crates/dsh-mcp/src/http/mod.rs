//! Streamable HTTP. It keeps no sessions, so any replica can answer any request.

mod admission;
mod delivery;
mod entrance;
mod metrics;
mod mirror;
mod post;
mod replica;
mod serve;

pub use metrics::{CallLine, Metrics};
pub use replica::Settings;
pub use serve::serve_http;
