//! The plugin's side of the process boundary. Internal to dsh.
//!
//! A worker is `dsh` executed again. It calls [`enter_sandbox`], and then the module of its runtime
//! loads the plugin and speaks the wire protocol: [`native`] for a library, [`node`] or [`python`] for a
//! script.

#![deny(clippy::undocumented_unsafe_blocks)]

pub mod native;
pub mod node;
pub mod python;
mod sandbox;

pub use sandbox::{enter_sandbox, probe};
