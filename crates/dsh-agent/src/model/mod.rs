//! Streaming OpenAI-compatible chat completions.

mod client;
mod draft;
mod history;
mod provider;
mod refusal;

pub(crate) use client::Client;
pub(crate) use draft::Draft;
pub use provider::{Choice, Provider};
