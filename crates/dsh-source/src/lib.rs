//! Getting a plugin's files, and making them ready to load. Internal to dsh.
//!
//! A [`Source`] is a folder, which is linked, or a [`Remote`], which is [`Fetched`] into the store.
//! Its [`Condition`] there is known from an inventory. [`build`] compiles a plugin, [`npm`] or
//! [`python`] installs its packages, and [`pack`] makes an archive of it.

mod archive;
pub mod build;
mod fetch;
mod fetched;
mod git;
mod gzip;
mod hash;
mod inventory;
pub mod npm;
mod pack;
mod pypi;
pub mod python;
mod server;
mod source;
mod sparse;
mod step;
mod ticker;

pub use fetch::OnDownload;
pub use fetched::{Fetched, Wanted};
pub use inventory::Condition;
pub use pack::{Packed, pack};
pub use source::{Remote, Source};
