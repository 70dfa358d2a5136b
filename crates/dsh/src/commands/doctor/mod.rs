//! `dsh doctor`. It contacts nothing, and keeps the plugins that it loads from doing so.

mod command;
mod machine;
mod programs;
mod setup;

pub use command::run;
