//! The tools as a model is offered them, and the programs in which it may call them. Internal to dsh.
//!
//! An [`Offer`] is a list of tools and a mode. A call that is to [`answer`] to it reaches those
//! tools itself, through `call_tool` once `find_tools` has found them, or through `run_code`. That
//! runs each program in a worker of its own. There QuickJS has nothing but `tools` and `console`,
//! so a deadline is a kill, and no program can stall or crash the host.
//!
//! A session keeps one offer. A server's clients get the latest, from [`in_mode`].

mod call_tool;
mod definition;
mod engine;
mod find_tools;
mod latest;
mod mode;
mod offer;
mod program;
mod scope;
mod trail;

pub use call_tool::forwarded_to;
pub use engine::work;
pub use latest::in_mode;
pub use mode::ToolsMode;
pub use offer::Offer;
pub use program::{Audience, ProgramCall};
pub use scope::answer;
