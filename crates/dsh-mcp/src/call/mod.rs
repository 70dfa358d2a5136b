//! The requests that run a plugin's code: `tools/call`, `prompts/get` and `resources/read`, for every
//! client on every transport. Start reading at `path`.

mod aside;
mod ask;
mod client;
mod completion;
mod fields;
mod form;
mod held;
mod path;
mod prompt;
mod reply;
mod resource;
mod running;
mod tickets;
mod tool;
mod tracing;

pub(crate) use client::{Arrival, Client, abilities_of};
pub(crate) use completion::complete;
pub(crate) use path::{Calls, Kind, Params};
pub(crate) use reply::Reply;
pub(crate) use tickets::Tickets;
