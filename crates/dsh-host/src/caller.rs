//! Who makes a call, and what the calls made on its behalf inherit.

use std::fmt;
use std::sync::Arc;

use dsh_tool::{Progress, ToolName};
use serde::Serialize;
use tokio::time::Instant;

use crate::approval::Approver;

/// Hears a call's progress. It runs on the host's thread, so it must not block.
pub type OnProgress = Arc<dyn Fn(Progress) + Send + Sync>;

#[derive(Clone, Debug)]
pub struct Caller {
    pub front_end: FrontEnd,
    /// What the program at the other end calls itself.
    pub client: Option<Arc<str>>,
    /// The conversation that the call is made in.
    pub session: Option<Arc<str>>,
    /// Which call of the model's latest reply this is, or is made on behalf of.
    pub reply_index: Option<usize>,
    /// The running tool that makes the call.
    pub parent: Option<ToolName>,
}

/// Where a call, or the first of a chain, has come in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FrontEnd {
    Tool,
    Code,
    Run,
    Chat,
    Web,
    Mcp,
    /// A plugin, unasked. It is the client.
    Plugin,
}

/// What a running call hands down.
#[derive(Clone)]
pub struct Lineage {
    /// Whom its children are made by, with the call itself for their parent.
    pub caller: Caller,
    pub approver: Option<Approver>,
    pub deadline: Instant,
    /// How many calls in workers wait for this one.
    pub depth: u32,
}

impl From<FrontEnd> for Caller {
    fn from(front_end: FrontEnd) -> Self {
        Self { front_end, client: None, session: None, reply_index: None, parent: None }
    }
}

impl fmt::Display for Caller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.front_end.serialize(&mut *f)?;
        let (client, session) = (self.client.as_deref(), self.session.as_deref());
        let parent = self.parent.as_ref().map(ToolName::as_str);
        for (label, value) in [("client", client), ("session", session), ("parent", parent)] {
            if let Some(value) = value {
                write!(f, ", {label} {value}")?;
            }
        }
        Ok(())
    }
}
