//! What a host and a worker say to each other.

use std::path::PathBuf;
use std::sync::Arc;

use dsh_tool::{CallError, HandlerKind, Progress};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Introduction;

/// The longest message or log entry that a worker sends; the rest is cut.
pub const MAX_TEXT: usize = 64 << 10;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ToWorker {
    /// Before `Load`: the body is a script, to be run in place of the file at `path`.
    Source {
        path: PathBuf,
    },
    Load(Box<Load>),
    /// Runs a handler, of any kind. The body is its arguments.
    Invoke {
        call: u64,
        handler: u64,
        /// The conversation that the call is made in.
        #[serde(skip_serializing_if = "Option::is_none")]
        session: Option<Arc<str>>,
        /// Whether another call waits for this one.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        nested: bool,
        /// For a bridge: the MCP client that the call has come from.
        #[serde(skip_serializing_if = "Option::is_none")]
        client: Option<Box<Introduction>>,
    },
    /// The id also goes down the lifeline, which is read even while the plugin is busy.
    Cancel {
        call: u64,
    },
    /// Answers `Request`. The body is the outcome.
    Done {
        request: u64,
    },
    /// Another plugin holds the name of a handler registered after `apply`, or it is malformed.
    Refuse {
        handler: u64,
    },
    Unload,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Load {
    /// What to run, in the terms of the worker's role.
    pub code: Value,
    /// What `apply` gets.
    pub context: Value,
    pub max_args: usize,
    pub max_result: usize,
    pub apply_ms: u64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ToHost {
    /// The body is the definition.
    Register {
        handler: u64,
        kind: HandlerKind,
    },
    Unregister {
        handler: u64,
    },
    /// Just before `Ready`: `apply` has left an effect, so it may do more than answer calls.
    HasEffects,
    /// `apply` has succeeded.
    Ready,
    LoadFailed {
        reason: String,
        hint: Option<String>,
    },
    /// The kernel cannot enforce as much of the sandbox as the profile wants.
    Unenforceable {
        reason: String,
    },
    /// The plugin lacks something that it could do nothing without, such as a service.
    Pending {
        reason: String,
        hint: Option<String>,
        /// All of it has run, and has shown no guard.
        #[serde(default)]
        idle: bool,
    },
    /// Before `Ready`, of a package: what it uses that has no effect in dsh. The body is the schema
    /// of each setting that it has been seen to take.
    Remarks {
        inert: Vec<String>,
    },
    /// The body is a script as it was read, or empty if the file was missing.
    Imported {
        path: PathBuf,
    },
    /// Before `Complete`: the next block of the result's content.
    Content {
        call: u64,
        block: BlockHeader,
    },
    /// Before `Complete`: the body is text that leads the content, in place of the value.
    Render {
        call: u64,
    },
    /// The body is the value.
    Complete {
        call: u64,
        /// Whether the blocks sent are all of the content, so that nothing leads them.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        whole: bool,
    },
    /// The body is the error's details, as JSON of up to [`MAX_TEXT`] bytes, or else empty.
    Fail {
        call: u64,
        error: CallError,
    },
    Progress {
        call: u64,
        progress: Progress,
    },
    /// The entry thread has seen a `Cancel`, so it is not stuck.
    Noticed {
        call: u64,
    },
    /// A cancelled call is over for the plugin too.
    Ended {
        call: u64,
    },
    /// Asks something of the host, on behalf of the call `parent`, or of none if that is 0.
    Request {
        request: u64,
        parent: u64,
        method: Method,
    },
    Log {
        level: i32,
        text: String,
    },
}

/// What a worker can ask of its host. Unless it says otherwise, each body is as `dsh.h` has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Method {
    /// The body is the arguments.
    CallTool { name: String },
    #[serde(rename = "call.info")]
    CallInfo,
    #[serde(rename = "user.ask")]
    AskUser,
    #[serde(rename = "model.complete")]
    Complete,
    #[serde(rename = "session.read")]
    ReadSession,
    #[serde(rename = "sandbox.explain")]
    Explain,
    /// These three are a bridge's alone. They reach the client of the parent call, or with no parent
    /// the one that the host serves alone. This one's body is a map of a server's requests, and it
    /// gives a map of `{result}` or `{error}`.
    AskClient,
    /// The body is a server's notification.
    TellClient,
    /// Gives the client's [`Introduction`], or null: at once the first time, and then when it changes.
    AwaitClient,
}

/// What the body of a `Content` frame is.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum BlockHeader {
    /// Nothing: the value goes here.
    Value,
    Text,
    Link,
    /// A [`dsh_tool::Label`] for the next block.
    Label,
    File {
        media: String,
    },
}
