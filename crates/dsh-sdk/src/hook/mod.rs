//! Hooks: guards on the calls of tools, context for a model, and listeners.
//!
//! Each function here gives a [`Handler`](crate::Handler) for
//! [`Context::register`](crate::Context::register). Register hooks in `apply`. A confined plugin
//! needs the permission `hooks`.
//!
//! ```
//! use dsh_sdk::hook::{self, Verdict};
//! use dsh_sdk::prelude::*;
//!
//! fn apply(ctx: &Context) -> Result<()> {
//!     let guard = hook::before_tool(async |event, _| {
//!         let pushes = event.argument::<String>("command")?.is_some_and(|it| it.contains("push"));
//!         Ok(if pushes { Verdict::Ask("it may publish commits".into()) } else { Verdict::Pass })
//!     });
//!     ctx.register(guard.tools(["shell_run"]))?;
//!     Ok(())
//! }
//! ```

mod answer;
mod event;
mod session;
mod tool;

pub use answer::{Replacement, Revision, Verdict};
pub use event::{Failure, Outcome, Success, ToolCall, ToolReport, ToolResult};
pub use session::{Ending, SessionRecord, SessionStart, Step, TurnEnd};
pub use session::{before_step, on_session_record, on_session_start, on_turn_end};
pub use tool::{after_tool, before_tool, on_tool_result};
