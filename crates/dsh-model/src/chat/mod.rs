//! Streaming OpenAI-compatible chat completions.

mod body;
mod draft;

pub(crate) use body::Body;
pub use draft::Draft;
