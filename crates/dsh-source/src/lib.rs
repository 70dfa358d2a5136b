//! Getting a plugin's files, and making them ready to load. Internal to dsh.
//!
//! A [`Source`] is a folder, which is linked, or a [`Remote`], which is [`Fetched`] into the store.
//! [`build`] compiles a plugin, [`npm`] installs its packages, and [`pack`] makes an archive of it.

mod archive;
pub mod build;
mod fetch;
mod fetched;
pub mod npm;
mod pack;
mod source;
mod step;

pub use fetch::OnDownload;
pub use fetched::Fetched;
pub use pack::{Packed, pack};
pub use source::{Remote, Source};
