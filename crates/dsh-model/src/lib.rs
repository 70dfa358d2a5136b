//! Asking a model. It knows no host and no session. Internal to dsh.
//!
//! A [`Client`] sends a [`Request`] to its [`Provider`], and puts the stream together in a [`Draft`],
//! which becomes a [`Completion`]. Those types are the same for every wire format, and each format
//! is a module: so far `chat`, for OpenAI-compatible chat completions. An [`Embedder`] asks
//! another kind of model for the vectors of texts.

mod chat;
mod client;
mod completion;
mod embedder;
mod image;
mod provider;
mod refusal;
mod request;

pub use chat::Draft;
pub use client::Client;
pub use completion::{Completion, FunctionCall, ModelEvent, ModelObserver, Usage, parse_arguments};
pub use embedder::{Embedder, Vector};
pub use image::{Image, MAX_IMAGE_BYTES};
pub use provider::{Choice, Provider, check_settings};
pub use request::{Content, Message, Part, Request};
