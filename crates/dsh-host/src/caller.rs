//! Who makes a call, and what the calls made on its behalf inherit.

use std::fmt;
use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::{HookDefinition, Progress, ToolName};
use serde::Serialize;
use tokio::time::Instant;

use crate::approval::Person;
use crate::pauses::Pauses;

/// Hears a call's progress. It runs on the host's thread, so it must not block.
pub type OnProgress = Arc<dyn Fn(Progress) + Send + Sync>;

/// It serializes as plugins are told of it.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Caller {
    pub front_end: FrontEnd,
    /// What the program at the other end calls itself.
    pub client: Option<Arc<str>>,
    /// The conversation that the call is made in.
    pub session: Option<Arc<str>>,
    /// Which call of the model's latest reply this is, or is made on behalf of.
    #[serde(skip)]
    pub reply_index: Option<usize>,
    /// The running tool that makes the call.
    #[serde(skip_serializing_if = "Option::is_none")]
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
    pub person: Option<Arc<dyn Person>>,
    /// The time that `person` takes over plugins' questions, which is no call's.
    pub(crate) pauses: Option<Pauses>,
    /// In the time of `pauses`.
    pub(crate) deadline: Instant,
    /// How many calls in workers wait for this one.
    pub(crate) depth: u32,
    pub(crate) exempt: Vec<Exemption>,
}

/// Keeps a hook's own calls from coming back to it.
#[derive(Clone)]
pub(crate) struct Exemption {
    pub plugin: PluginName,
    /// Without one, all of the plugin's hooks.
    pub hook: Option<Arc<HookDefinition>>,
}

impl Lineage {
    /// For a handler that a front end runs. Its deadline is set when it begins.
    pub fn new(caller: Caller, person: Option<Arc<dyn Person>>) -> Self {
        let pauses = person.is_some().then(Pauses::default);
        Self { caller, person, pauses, deadline: Instant::now(), depth: 0, exempt: Vec::new() }
    }

    /// What that hook hands down.
    pub(crate) fn within(&self, plugin: &PluginName, hook: &Arc<HookDefinition>) -> Self {
        let mut lineage = self.clone();
        lineage.exempt.push(Exemption { plugin: plugin.clone(), hook: Some(hook.clone()) });
        lineage
    }
}

impl Exemption {
    pub fn covers(&self, plugin: &PluginName, hook: &Arc<HookDefinition>) -> bool {
        self.plugin == *plugin && self.hook.as_ref().is_none_or(|own| Arc::ptr_eq(own, hook))
    }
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
