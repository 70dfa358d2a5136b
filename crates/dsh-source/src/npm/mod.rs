//! What npm must install for a plugin.

mod imports;
mod install;

pub use install::{CORE_TYPES, Installation, Scripts};
