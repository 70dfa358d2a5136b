//! What npm must fetch and install for a plugin.

mod install;
mod project;

pub use install::{CORE_TYPES, Installation, Scripts};
pub(crate) use project::download;
