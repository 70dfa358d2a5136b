//! The routes of `dsh web`. `outside::browser` tests the page.

mod access;
mod commands;
mod guards;
mod plugins;
mod questions;
mod server;
mod sessions;
mod tools;
mod waiting;
