//! What a plugin asks of the host. A failure is a [`CallError`] whose `tool` is the host's method.

use std::time::Duration;

use dsh_abi::Id;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::host::Host;
use crate::outcome::Failure;
use crate::{Call, CallError, Code, Context, call, execute, schema};

/// Who has made a call.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Caller {
    /// Where the call, or the first of its chain, came in.
    pub front_end: FrontEnd,
    /// What the program at the other end calls itself.
    pub client: Option<String>,
    /// The conversation that it is made in.
    pub session: Option<String>,
    /// The tool that made it, if one did. Only a hook is told.
    pub parent: Option<String>,
}

/// A way into dsh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FrontEnd {
    /// `dsh tool`.
    Tool,
    /// `dsh code`.
    Code,
    /// `dsh run`.
    Run,
    /// `dsh chat`.
    Chat,
    /// `dsh web`.
    Web,
    /// `dsh mcp`.
    Mcp,
    /// A plugin, on its own behalf.
    Plugin,
    /// One that is newer than this SDK.
    #[serde(other)]
    Other,
}

/// One message to a model.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "role", content = "content", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Message {
    /// Instructions.
    System(String),
    /// What is said to the model.
    User(String),
    /// What the model has said.
    Assistant(String),
}

/// A model's answer.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Completion {
    /// What it said.
    pub text: String,
    /// What that took, if the provider says.
    pub usage: Option<Usage>,
}

/// The tokens of one request to a model.
#[derive(Clone, Copy, Debug, Deserialize)]
#[non_exhaustive]
pub struct Usage {
    /// Those that it read.
    pub input: u64,
    /// Those that it wrote.
    pub output: u64,
}

/// Requests on behalf of this call, which are cancelled when it ends.
impl Call {
    /// Who has made this call.
    pub async fn caller(self) -> Result<Caller, CallError> {
        request(self.host, self.id, "call.info", json!({})).await
    }

    /// Asks the user for a `T`: a string, a number, a `bool`, an enum without data, or a struct of
    /// those. It fails with [`Code::Denied`] if the user declines, or there is nobody to ask.
    pub async fn ask_user<T>(self, message: &str) -> Result<T, CallError>
    where
        T: DeserializeOwned + JsonSchema,
    {
        let params = json!({ "message": message, "schema": schema::question::<T>() });
        request(self.host, self.id, "user.ask", params).await
    }

    /// Asks the profile's model. A confined plugin needs the permission `model`.
    pub async fn ask_model(
        self,
        messages: &[Message],
        max_tokens: Option<u32>,
    ) -> Result<Completion, CallError> {
        ask_model(self.host, self.id, messages, max_tokens).await
    }

    /// A session's records, oldest first, as `Value`s or a type of yours. A confined plugin needs
    /// the permission `sessions`.
    pub async fn read_session<T: DeserializeOwned>(self, id: &str) -> Result<Vec<T>, CallError> {
        request(self.host, self.id, "session.read", json!({ "session": id })).await
    }

    /// A sentence that names the grant, if the sandbox is probably why a program failed. `text` is
    /// what that printed, up to 64 KiB, and it began `within` this time. A tool that itself fails
    /// has no need to ask.
    pub async fn explain_failure(self, text: &str, within: Duration) -> Option<String> {
        let params = json!({ "text": text, "withinMs": within.as_millis() as u64 + 1 });
        request(self.host, self.id, "sandbox.explain", params).await.ok()?
    }
}

/// Requests on the plugin's own behalf. In a task they wait for `apply` to return, and in `apply`
/// itself they fail.
impl Context {
    /// As [`Call::ask_model`].
    pub async fn ask_model(
        &self,
        messages: &[Message],
        max_tokens: Option<u32>,
    ) -> Result<Completion, CallError> {
        ask_model(self.host, 0, messages, max_tokens).await
    }

    /// As [`Call::read_session`].
    pub async fn read_session<T: DeserializeOwned>(&self, id: &str) -> Result<Vec<T>, CallError> {
        request(self.host, 0, "session.read", json!({ "session": id })).await
    }
}

async fn ask_model(
    host: Host,
    parent: Id,
    messages: &[Message],
    max_tokens: Option<u32>,
) -> Result<Completion, CallError> {
    let mut params = json!({ "messages": messages });
    if let Some(max_tokens) = max_tokens {
        params["maxTokens"] = max_tokens.into();
    }
    request(host, parent, "model.complete", params).await
}

async fn request<T: DeserializeOwned>(
    host: Host,
    parent: Id,
    method: &str,
    params: Value,
) -> Result<T, CallError> {
    #[derive(Deserialize)]
    struct Outcome<'a> {
        #[serde(borrow)]
        value: Option<&'a RawValue>,
        error: Option<Failure>,
    }

    let error = |code, message: String| CallError { tool: method.into(), code, message };
    let Some(registry) = host.registry() else {
        let message = "this version of dsh takes no requests; upgrade dsh";
        return Err(error(Code::ToolFailed, message.into()));
    };
    let params = params.to_string();
    let start = || host.request(registry, parent, method, params.as_bytes());
    let sent = call::send(host, start, "the host takes no such request, or none during `apply`");
    let json = sent.await.map_err(|Failure { code, message }| error(code, message))?;
    let value = match serde_json::from_slice(&json) {
        Ok(Outcome { error: Some(Failure { code, message }), .. }) => {
            return Err(error(code, message));
        }
        Ok(Outcome { value, .. }) => {
            execute::decode(value.map_or("null", RawValue::get).as_bytes())
        }
        Err(cause) => Err(cause.into()),
    };
    value.map_err(|cause| error(Code::ToolFailed, format!("cannot read the answer: {cause}")))
}
