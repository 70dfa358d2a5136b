//! The one task that decides which workers run.
//!
//! A message only updates the facts in a plugin's `slot`, whose `lifecycle` holds its state. After
//! each batch of them, `reconcile` moves every slot toward what its facts call for, and `answer`
//! replies to whoever was waiting for that. Start reading at `task`.

mod answer;
mod eagerness;
mod follow;
mod idle;
mod install;
mod lifecycle;
#[cfg(test)]
mod lifecycle_tests;
mod mailbox;
mod memory;
mod patience;
mod preview;
mod publish;
mod reconcile;
mod slot;
mod state;
mod survey;
mod task;

pub use mailbox::Verify;
pub(crate) use mailbox::{Mailbox, Topic};
pub(crate) use state::Wiring;
pub(crate) use task::spawn;
