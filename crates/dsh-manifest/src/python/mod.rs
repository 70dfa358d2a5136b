//! Python plugins on disk: a script's own block of metadata, and how its modules are found.

mod block;
mod imports;
mod text;

pub use block::script_block;
pub(crate) use imports::EXTENSION;
pub use imports::Layout;
