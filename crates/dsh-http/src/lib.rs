//! HTTP that several parts share. Internal to dsh.
//!
//! [`client`] makes requests, and [`Access`] says which of them a server of dsh's may answer.

mod access;
mod client;

pub use access::{Access, new_token};
pub use client::{cause, client, is_private};
