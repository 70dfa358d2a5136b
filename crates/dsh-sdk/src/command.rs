//! Commands, which a user runs as `/NAME` and an MCP client as a prompt.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Call, Handler, execute, kind};

/// One use of a command.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Invocation {
    /// What the user typed after the name.
    pub input: String,
    /// `None` outside a conversation.
    pub session: Option<String>,
}

/// What a command answers.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reply {
    /// Shown to the user.
    Text(String),
    /// Sent to the model, as if the user had said it.
    Prompt(String),
}

/// A command. Its name has no slash.
pub fn define_command<F, Fut>(
    name: impl Into<String>,
    description: impl Into<String>,
    function: F,
) -> Handler<kind::Command>
where
    F: FnOnce(Invocation, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<Reply>> + Send + 'static,
{
    let definition = json!({ "name": name.into(), "description": description.into() });
    Handler::new("command", definition, execute::async_body(function))
}

impl Handler<kind::Command> {
    /// What to type after the name, such as `FILE`.
    pub fn hint(self, hint: &str) -> Self {
        self.with("hint", hint)
    }
}
