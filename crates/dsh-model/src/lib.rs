//! Asking a model. It knows no host and no session. Internal to dsh.
//!
//! A [`Client`] sends a [`Request`] to its [`Provider`], and puts the stream together in a [`Draft`],
//! which becomes a [`Completion`]. Those types are the same for every wire format. `format.rs` says
//! what a format does, and `chat`, `responses` and `anthropic` each do it. An [`Embedder`] asks
//! another kind of model for the vectors of texts.

mod address;
mod anthropic;
mod chat;
mod choice;
mod client;
mod completion;
mod context;
mod credentials;
mod dialect;
mod draft;
mod embedder;
mod format;
mod image;
mod listing;
mod outgoing;
mod phrases;
mod provider;
mod refusal;
mod request;
mod responses;
mod server;
mod settings;
mod stream;
pub mod tokens;
mod vendor;

pub use choice::Choice;
pub use client::Client;
pub use completion::{
    Completion, FunctionCall, ModelEvent, ModelObserver, Native, Usage, parse_arguments,
};
pub use credentials::check_key;
pub use draft::Draft;
pub use embedder::{Embedder, Vector};
pub use image::{Image, MAX_IMAGE_BYTES};
pub use listing::Listed;
pub use provider::Provider;
pub use refusal::{AskError, Fault};
pub use request::{Content, Exchange, Message, Part, Request};
pub use settings::{check_settings, dropped_settings, is_same_server, settings_for, site_of};
pub use vendor::Vendor;
