//! Whoever has a named token, and how much of the host that shows them.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use dsh_tool::{CallError, Code, ToolGlob};

#[derive(Debug)]
pub struct Holder {
    pub name: String,
    tools: Vec<ToolGlob>,
    /// Known to no other holder, and the same on every replica.
    pub(crate) secret: String,
    is_revoked: AtomicBool,
}

impl Holder {
    pub fn new(name: String, tools: Vec<ToolGlob>, secret: String) -> Self {
        Self { name, tools, secret, is_revoked: AtomicBool::new(false) }
    }

    /// Even a program that is running can call nothing more.
    pub fn revoke(&self) {
        self.is_revoked.store(true, Relaxed);
    }

    pub fn may_call(&self, tool: &str) -> bool {
        self.tools.iter().any(|glob| glob.matches(tool)) && !self.is_revoked.load(Relaxed)
    }

    /// Whether it also reaches a plugin that has no tools.
    pub(crate) fn reaches_all(&self) -> bool {
        self.tools.iter().any(|glob| glob.to_string() == "*")
    }

    /// It is the same whether or not there is such a tool.
    pub(crate) fn refusal(&self, tool: &str) -> CallError {
        Code::Denied.error(format!("the token `{}` is not for `{tool:.100}`", self.name))
    }
}
