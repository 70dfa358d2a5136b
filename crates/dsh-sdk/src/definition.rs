//! What a plugin registers besides tools and effects.

use std::marker::PhantomData;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use dsh_abi as abi;
use serde_json::{Value, json};

use crate::execute::{self, Body};
use crate::{Context, Registration, handler};

/// A hook, prompt section, skill, command or resource that is ready for [`Context::register`].
/// `K`, one of [`kind`], decides which options it has.
///
/// Its function runs as that of [`define_tool_with_call`](crate::define_tool_with_call) does: each
/// run gets its own clone, must not block, and is dropped if it is cancelled or times out.
#[must_use = "a handler does nothing until it is registered"]
pub struct Handler<K> {
    kind: &'static str,
    definition: Value,
    body: Body,
    options: PhantomData<K>,
}

/// The kinds of [`Handler`].
pub mod kind {
    /// A hook on the calls of tools.
    pub enum ToolHook {}
    /// A hook on a conversation.
    pub enum SessionHook {}
    /// A section of the system message.
    pub enum Prompt {}
    /// Instructions that a model loads when it needs them.
    pub enum Skill {}
    /// What a user runs as `/NAME`.
    pub enum Command {}
    /// Something that an MCP client reads by its URI.
    pub enum Resource {}
}

impl<K> Handler<K> {
    pub(crate) fn new(kind: &'static str, definition: Value, body: Body) -> Self {
        Self { kind, definition, body, options: PhantomData }
    }

    pub(crate) fn hook(event: &str, body: Body) -> Self {
        Self::new("hook", json!({ "event": event }), body)
    }

    /// One whose `text` the host keeps, and so never runs.
    pub(crate) fn fixed(kind: &'static str, definition: Value, text: String) -> Self {
        let body = Box::new(|_, _: &[u8]| bail!("its text is in its definition"));
        Self::new(kind, definition, body).with("text", text)
    }

    pub(crate) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.definition[key] = value.into();
        self
    }

    /// Replaces the host's time limit for one run. It is rounded up to a millisecond.
    pub fn timeout(self, timeout: Duration) -> Self {
        self.with("timeoutMs", execute::millis(timeout))
    }
}

impl Context {
    /// Adds a handler until unload. It fails on a dsh that knows only tools, and `apply` should
    /// then fail too, so that no guard is thought to hold.
    pub fn register<K>(&self, handler: Handler<K>) -> Result<Registration> {
        let Handler { kind, definition, body, .. } = handler;
        let name = definition["name"].as_str().or(definition["event"].as_str()).unwrap_or_default();
        let refusal = |reason: &str| anyhow!("cannot register the {kind} `{name}`: {reason}");
        let Some(registry) = self.host.registry() else {
            return Err(refusal("this version of dsh takes only tools; upgrade dsh"));
        };
        match handler::register(self.host, Some((registry, kind)), &definition.to_string(), body) {
            Ok(id) => Ok(Registration { host: self.host, id }),
            Err(abi::DUPLICATE) => Err(refusal("the plugin has it already")),
            Err(abi::STALE) => Err(refusal("the plugin is unloading")),
            Err(_) => Err(refusal("the host refused it, and logged why")),
        }
    }
}
