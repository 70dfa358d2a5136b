//! What the plugins offer, and the worker behind each thing.

mod contribution;
mod extensions;
mod handler;
mod names;

pub(crate) use contribution::Contribution;
pub(crate) use extensions::Extensions;
pub use handler::{Builtin, Command, Handler, Resource, Tool};
pub(crate) use handler::{Hook, Prompt, Route, Skill};
pub(crate) use names::Registry;
