//! The tools as a model is offered them, and the programs in which it may call them. Internal to dsh.
//!
//! An [`Offer`] is a list of tools and a mode. Its [`scope`] lets a call reach those, or `run_code`,
//! which runs each program in a worker of its own. There QuickJS has nothing but `tools` and
//! `console`, so a deadline is a kill, and no program can stall or crash the host.

mod clock;
mod definition;
mod engine;
mod offer;
mod program;
mod scope;
mod trail;

pub use engine::work;
pub use offer::{Offer, ToolsMode};
pub use program::{Audience, ProgramCall};
pub use scope::scope;
