//! The plugin's side of the process boundary, and all of dsh's platform code. Internal to dsh.
//!
//! The host starts a [`Process`], which is `dsh` executed again. There [`native`] or [`node`]
//! loads the plugin, and the two sides exchange the frames of [`wire`]. [`library`] inspects a
//! shared library without running it.

#![deny(clippy::undocumented_unsafe_blocks)]

mod channels;
mod door;
pub mod library;
pub mod native;
pub mod node;
mod orphans;
mod platform;
mod process;
mod sandbox;
mod socket;
mod stamp;
pub mod typescript;
pub mod wire;

pub use channels::{Channels, Lifeline};
pub use door::Door;
pub use orphans::{Descendants, Orphans};
pub use platform::{
    Stop, TerminalMode, create_new, create_private_dir, find_program, is_executable,
    read_typed_line, stdio, symlink,
};
pub use process::{CLEAN_EXIT, Pipes, Process, end_like};
pub use sandbox::{Sandbox, links};
pub use socket::Writer;
pub use stamp::Stamp;

/// The first argument that makes `dsh` a worker.
pub const WORKER_ARG: &str = "__worker";
