//! What npm must fetch and install for a plugin.

mod install;
mod installation;
mod pins;
mod project;
mod shared;

pub use install::{CORE_TYPES, Scripts};
pub use installation::Installation;
pub(crate) use pins::installed;
pub(crate) use project::download;
pub use project::settings_here;
pub use shared::Shortfall;
