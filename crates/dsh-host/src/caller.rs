//! Who makes a call, and what the calls made on its behalf inherit.

use std::fmt;
use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::{CallError, HookDefinition, Progress, ToolName};
use dsh_wire::Introduction;
use serde::Serialize;
use serde_json::{Map, Value};
use tokio::time::Instant;

use crate::approval::{Asking, Person};
use crate::holder::Holder;
use crate::pauses::Pauses;
use crate::trace::Span;

/// Hears a call's progress. It runs on the host's thread, so it must not block.
pub type OnProgress = Arc<dyn Fn(Progress) + Send + Sync>;

/// The way from an MCP server that is a plugin to an MCP client. The host reads nothing of what it carries.
pub trait Relay: Send + Sync {
    fn introduce(&self) -> Introduction;

    /// Answers each of a server's requests under its key, with `{result}` or `{error}`.
    fn ask(&self, requests: Map<String, Value>) -> Asking<Result<Map<String, Value>, CallError>>;

    /// It must not block.
    fn tell(&self, notification: Value);
}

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
    #[serde(skip)]
    pub relay: Option<Arc<dyn Relay>>,
    /// Whose named token the call, or the first of its chain, has come with.
    #[serde(skip)]
    pub holder: Option<Arc<Holder>>,
    /// The span that the call is made in, if calls are traced.
    #[serde(skip)]
    pub span: Option<Arc<Span>>,
    /// What the front end tells a tracer of the request.
    #[serde(skip)]
    pub attributes: Option<Arc<[(&'static str, String)]>>,
}

/// Where a call, or the first of a chain, has come in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "&str")]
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

impl From<FrontEnd> for &'static str {
    fn from(front_end: FrontEnd) -> Self {
        match front_end {
            FrontEnd::Tool => "tool",
            FrontEnd::Code => "code",
            FrontEnd::Run => "run",
            FrontEnd::Chat => "chat",
            FrontEnd::Web => "web",
            FrontEnd::Mcp => "mcp",
            FrontEnd::Plugin => "plugin",
        }
    }
}

impl Caller {
    pub fn token(&self) -> Option<&str> {
        Some(&self.holder.as_ref()?.name)
    }

    /// The token's name, else the client's, else the front end's.
    pub fn name(&self) -> &str {
        self.token().or(self.client.as_deref()).unwrap_or(self.front_end.into())
    }

    /// Whether an MCP client makes the call itself, and not a tool on its behalf.
    pub fn is_mcp_client(&self) -> bool {
        self.front_end == FrontEnd::Mcp && self.parent.is_none()
    }

    /// Only a call that may have to wait for someone has any.
    pub(crate) fn pauses(&self, person: &Option<Arc<dyn Person>>) -> Option<Pauses> {
        (person.is_some() || self.relay.is_some()).then(Pauses::default)
    }
}

impl Lineage {
    /// For a handler that a front end runs. Its deadline is set when it begins.
    pub fn new(caller: Caller, person: Option<Arc<dyn Person>>) -> Self {
        let pauses = caller.pauses(&person);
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
        let (client, session, reply_index, parent, relay) = Default::default();
        let (holder, span, attributes) = Default::default();
        Self { front_end, client, session, reply_index, parent, relay, holder, span, attributes }
    }
}

impl fmt::Display for Caller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.front_end.into())?;
        for (label, value) in [
            ("token", self.token()),
            ("client", self.client.as_deref()),
            ("session", self.session.as_deref()),
            ("parent", self.parent.as_ref().map(ToolName::as_str)),
        ] {
            if let Some(value) = value {
                write!(f, ", {label} {value}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for dyn Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "client {}", self.introduce().id)
    }
}
