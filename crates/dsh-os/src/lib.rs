//! All that knows the operating system. Internal to dsh.
//!
//! The names exported here are the whole interface. A port is a folder beside `linux/` that defines
//! them and the methods of [`Sandbox`], and a mention here and in `build.rs`.

#![deny(clippy::undocumented_unsafe_blocks)]

mod destination;
mod folder;
pub mod links;
#[cfg(target_os = "linux")]
mod linux;
mod sandbox;
pub mod spin;
mod thread;
mod tilde;
mod variable;

#[cfg(target_os = "linux")]
use linux as platform;

// A worker, as its host holds it.
pub use platform::{Alarms, CLEAN_EXIT, Family, Pipes, Process, Reports, Usage, Writer};
// A worker, from inside.
pub use platform::{
    Bell, Channels, Duplex, Inherited, Lifeline, Socket, abandon, await_tracer, end_like,
};
// Confinement.
pub use platform::{Confined, Connect, Datagrams, Event, Kernel, Listener, Notice, Side, Warden};
// Shared libraries.
pub use platform::{buffer_stdout_by_line, load_library, with_companions};
// Files.
pub use platform::{
    Stamp, create_new, create_private_dir, is_executable, make_private, may_change_unseen,
    may_write, symlink,
};
// Other programs.
pub use platform::{Descendants, Orphans, SHELL, find_program, own_program, start_apart};
// The host's own streams, signals, listeners and memory.
pub use destination::{Destination, Network};
pub use folder::paths_in;
pub use platform::{
    Door, Stop, TerminalMode, output_files, read_typed_line, return_freed_memory, shows_progress,
    stdio,
};
pub use sandbox::{Enforcement, Gap, Refusal, Report, Sandbox};
pub use thread::{off_thread, off_thread_if, runtime};
pub use tilde::expand_tilde;
pub use variable::variable;
