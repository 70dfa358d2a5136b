//! Loading one plugin: from its files to a worker whose `apply` has succeeded.

mod blueprint;
mod catalogue;
mod confinement;
mod git_settings;
mod launch;
mod prepare;
mod recipe;
mod revision;
mod snapshot;

pub(crate) use catalogue::{Address, Catalogue, Hints, LastLoad, Retry, Seen};
pub(crate) use launch::{Launch, Launched};
pub(crate) use recipe::{Recipe, Terms};
pub(crate) use revision::{Claim, Revision};
