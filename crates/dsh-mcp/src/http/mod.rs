//! Streamable HTTP. Any replica can answer any request, but for the answer to a bridged server's.

mod admission;
mod delivery;
mod entrance;
mod metrics;
mod mirror;
mod post;
mod replica;
mod serve;
mod sessions;
mod tenants;

pub use metrics::{CallLine, Metrics};
pub use replica::Settings;
pub use serve::serve_http;
