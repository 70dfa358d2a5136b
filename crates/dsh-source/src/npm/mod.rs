//! What npm must fetch and install for a plugin.

mod install;
mod project;
mod shared;

pub use install::{CORE_TYPES, Installation, Scripts};
pub(crate) use project::download;
pub use shared::Shortfall;
