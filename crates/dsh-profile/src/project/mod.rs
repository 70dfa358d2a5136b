//! A profile as a team keeps it in a repository, in `dsh.yml` and `dsh.lock`.
//!
//! No host reads those files. `dsh sync` makes an ordinary profile of them, whose `Bond` records
//! what the user has accepted, and a change to that profile is written back.

mod accept;
mod files;
mod inherit;
mod secrets;
mod write_back;

pub use files::{LOCK_FILE, PROJECT_FILE, Project};
pub(crate) use write_back::keep_files_in_step;
