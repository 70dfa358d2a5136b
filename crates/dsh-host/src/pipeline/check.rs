//! Where a value is held to its schema: on the host's thread if that is quick, and else aside.

use std::pin::pin;

use dsh_os::off_thread;
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, Schema};

use super::clock::Clock;
use crate::link::MAX_SLOW_CHECKS;
use crate::registry::{Route, Tool};

/// A check may need a few times the size of its value and schema, so past this a plugin gets one
/// at a time.
const HUGE: usize = 4 << 20;

pub(super) struct Check<'a> {
    pub tool: &'a Tool,
    pub schema: Option<&'a Schema>,
    /// Of the value.
    pub bytes: usize,
    pub may_block: bool,
}

impl Check<'_> {
    pub async fn run<T: Send + 'static>(
        self,
        clock: &Clock,
        check: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, CallError> {
        if self.bytes <= SMALL && !self.may_block {
            return Ok(check());
        }
        // Boxed, so that the usual call's future stays small.
        Box::pin(async {
            let checking = pin!(async { Ok(self.aside(check).await) });
            clock.limit(self.tool.definition.name.as_str(), checking).await
        })
        .await
    }

    /// A slow check cannot be interrupted, so a plugin gets only a few threads.
    async fn aside<T: Send + 'static>(&self, check: impl FnOnce() -> T + Send + 'static) -> T {
        let bytes = self.bytes + self.schema.map_or(0, Schema::footprint);
        let turns = if bytes > HUGE { MAX_SLOW_CHECKS } else { 1 };
        let turn = match &self.tool.route {
            Route::Worker(link, _) => link.checks.clone().acquire_many_owned(turns).await.ok(),
            Route::Listed | Route::Builtin(_) | Route::Skills => None,
        };
        off_thread(move || {
            let _turn = turn;
            check()
        })
        .await
    }
}
