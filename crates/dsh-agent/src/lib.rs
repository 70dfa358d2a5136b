//! A model that picks and calls tools. Internal to dsh.
//!
//! An [`Agent`] takes a [`Session`] through a turn: it sends the history to a [`Provider`], runs the
//! calls that come back on the host, and repeats until there is an answer. Each step is written to
//! the [`Store`] as a [`Record`], and reported as an [`Event`].

mod agent;
mod calls;
mod event;
mod image;
mod model;
mod session;

pub use agent::{Agent, Ending, Prompt};
pub use event::{Event, Observer};
pub use image::{Image, MAX_IMAGE_BYTES};
pub use model::{Choice, Provider};
pub use session::{
    CallResult, Entry, InnerCall, Record, Reply, Session, Span, Store, Summary, ToolCall, Usage,
};
