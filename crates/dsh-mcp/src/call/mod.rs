//! `tools/call`, for every client on every transport. Start reading at `path`.

mod client;
mod form;
mod held;
mod path;
mod reply;
mod running;

pub(crate) use client::Client;
pub(crate) use path::{Calls, Params};
