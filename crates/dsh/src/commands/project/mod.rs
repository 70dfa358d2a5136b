//! `dsh init` and `dsh sync`. A sync makes a `plan`, shows it for `review`, and only then goes on to
//! `install` anything.

mod init;
mod install;
mod plan;
mod review;
mod sync;

pub use init::init;
pub use sync::Sync;
