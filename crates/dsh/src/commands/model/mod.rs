//! `dsh model`.

mod check;
mod command;
mod set_up;

pub use command::Command;
pub use set_up::warn_of_dropped;
