//! Makes plugins of the MCP servers that a client's file lists.

mod client;
mod command;
mod convert;
mod env_file;
mod file;
mod job;
mod keys;
mod report;
mod runner;
mod save;
mod trial;
mod variables;

pub use command::Import;
