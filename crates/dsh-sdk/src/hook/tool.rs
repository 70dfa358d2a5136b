//! Hooks on the calls of tools.

use anyhow::Result;

use super::answer::{Revision, Verdict};
use super::event::{ToolCall, ToolReport, ToolResult};
use crate::execute::async_body_reading;
use crate::{Call, Handler, kind};

/// A guard that runs before each call. An error or a panic in it denies the call.
pub fn before_tool<F, Fut>(function: F) -> Handler<kind::ToolHook>
where
    F: FnOnce(ToolCall, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<Verdict>> + Send + 'static,
{
    Handler::hook("tool.before", async_body_reading(ToolCall::read, function))
}

/// A guard that runs after each call that has reached its tool. An error or a panic in it withholds
/// the outcome.
pub fn after_tool<F, Fut>(function: F) -> Handler<kind::ToolHook>
where
    F: FnOnce(ToolResult, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<Revision>> + Send + 'static,
{
    Handler::hook("tool.after", async_body_reading(ToolResult::read, function))
}

/// A listener that is told of each call once it has ended, even of one that was refused.
pub fn on_tool_result<F, Fut>(function: F) -> Handler<kind::ToolHook>
where
    F: FnOnce(ToolReport, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<()>> + Send + 'static,
{
    Handler::hook("tool.result", async_body_reading(ToolReport::read, function))
}

impl Handler<kind::ToolHook> {
    /// Runs it only for the tools that match one of these globs, such as `file_*`. Calls of other
    /// tools then cost nothing.
    pub fn tools(self, globs: impl IntoIterator<Item: Into<String>>) -> Self {
        self.with("tools", globs.into_iter().map(Into::into).collect::<Vec<String>>())
    }
}
