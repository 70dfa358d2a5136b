//! The private protocol between a host and a worker. Both are the same build, so it may change.
//! It has messages and their framing, and starts no process. Internal to dsh.

mod client;
mod frame;
mod line;
mod message;
mod role;

pub use client::{Abilities, Ability, Introduction, LogLevel, SERVER_ERROR};
pub use frame::{Head, begins_with_frame, encode, encode_head, read, read_head, write};
pub use line::read_line;
pub use message::{BlockHeader, Load, MAX_TEXT, Method, ToHost, ToWorker};
pub use role::{Role, WORKER_ARG};
