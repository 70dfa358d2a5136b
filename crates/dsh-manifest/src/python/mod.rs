//! Python plugins on disk: a script's own block of metadata, and how its modules are found.

mod block;
mod imports;

pub use block::script_block;
pub use imports::Layout;

pub(crate) const EXTENSION: &str = "py";
