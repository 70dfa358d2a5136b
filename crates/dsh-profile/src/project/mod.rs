//! A profile as a team keeps it in a repository: `dsh.yml` says what is [`Asked`], and `dsh.lock` has
//! the [`Pin`]s.
//!
//! No host reads those files. `dsh sync` makes an ordinary profile of them, whose [`Bond`] records
//! what the user has accepted, and a change to that profile is written back.

mod asked;
mod bond;
mod files;
mod inherit;
mod member;
mod paths;
mod secrets;
mod write_back;

pub use asked::{Asked, Pin};
pub use bond::Bond;
pub use files::{LOCK_FILE, PROJECT_FILE, Project};
pub use member::Member;
pub(crate) use write_back::keep_files_in_step;
