//! HTTP that several parts share. Internal to dsh.
//!
//! [`client`] makes requests, and [`Access`] says which of them a server of dsh's may answer.

mod access;
mod body;
mod client;

pub use access::{Access, new_token};
pub use body::{Unread, read_body};
pub use client::{cause, client, is_loopback, is_private, proxy_address};
