//! What the plugins offer, and the worker behind each thing.

mod contribution;
mod names;
mod tool;

pub(crate) use contribution::Contribution;
pub(crate) use names::Registry;
pub(crate) use tool::Route;
pub use tool::{Builtin, Tool};
