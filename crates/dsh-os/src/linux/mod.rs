//! The interface of this crate, on Linux.

mod alarms;
mod bell;
mod channels;
mod door;
mod duplex;
mod family;
mod files;
mod inherited;
mod library;
mod loader;
mod memory;
mod mounts;
mod orphans;
mod process;
mod sandbox;
mod socket;
mod stamp;
mod stat;
mod stdio;
mod stop;
mod terminal;
mod tracer;
mod warden;

pub use alarms::Alarms;
pub use bell::Bell;
pub use channels::{Channels, Lifeline, Socket, abandon};
pub use door::Door;
pub use duplex::Duplex;
pub use family::{Family, Usage};
pub use files::{
    SHELL, create_new, create_private_dir, find_program, is_executable, make_private, may_write,
    start_apart, symlink,
};
pub use inherited::Inherited;
pub use library::with_companions;
pub use loader::{buffer_stdout_by_line, load_library};
pub use memory::return_freed_memory;
pub use mounts::may_change_unseen;
pub use orphans::{Descendants, Orphans};
pub use process::{CLEAN_EXIT, Pipes, Process, end_like, own_program};
pub use sandbox::{Confined, Kernel, Side};
pub use socket::{Reports, Writer};
pub use stamp::Stamp;
pub use stdio::{output_files, stdio};
pub use stop::Stop;
pub use terminal::{TerminalMode, read_typed_line, shows_progress};
pub use tracer::await_tracer;
pub use warden::{Connect, Datagrams, Event, Listener, Notice, Warden};
