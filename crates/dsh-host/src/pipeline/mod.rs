//! The one path that every call takes, whoever makes it. Start reading at `steps`.
//!
//! Hooks and the other handlers are run from here too, by `handlers`.

mod call;
mod check;
mod clock;
mod consent;
mod facts;
mod guards;
mod handlers;
mod listeners;
mod offers;
mod parts;
mod passage;
mod prompt;
mod queue;
mod reach;
mod relay;
mod requests;
mod round;
mod steps;

pub use call::{Call, Scope};
pub use offers::CommandReply;
pub(crate) use offers::resource_at;
pub(crate) use parts::Pipeline;
pub use relay::Relayed;
