//! All that knows the operating system. Internal to dsh.
//!
//! The names exported here are the whole interface. A port is a folder beside `linux/` that defines
//! them and the methods of [`Sandbox`], and a mention here and in `build.rs`.

#![deny(clippy::undocumented_unsafe_blocks)]

pub mod links;
#[cfg(target_os = "linux")]
mod linux;
mod sandbox;
mod thread;

#[cfg(target_os = "linux")]
use linux as platform;

// A worker, as its host holds it.
pub use platform::{CLEAN_EXIT, Pipes, Process, Writer};
// A worker, from inside.
pub use platform::{Bell, Channels, Inherited, Lifeline, Socket, abandon, end_like};
// Shared libraries.
pub use platform::{buffer_stdout_by_line, load_library, with_companions};
// Files.
pub use platform::{
    Stamp, create_new, create_private_dir, is_executable, may_change_unseen, symlink,
};
// Other programs.
pub use platform::{Descendants, Orphans, SHELL, find_program};
// The host's own streams, signals, listeners and memory.
pub use platform::{
    Door, Stop, TerminalMode, output_files, read_typed_line, return_freed_memory, stdio,
};
pub use sandbox::Sandbox;
pub use thread::{off_thread, off_thread_if};
