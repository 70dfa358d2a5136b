//! The routes of `dsh web`. `outside::browser` tests the page.

mod access;
mod plugins;
mod server;
mod sessions;
mod tools;
mod waiting;
