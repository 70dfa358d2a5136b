//! The one path that every call takes, whoever makes it. Start reading at `steps`.

mod call;
mod parts;
mod passage;
mod requests;
mod steps;

pub use call::{Call, Scope};
pub(crate) use parts::Pipeline;
