//! Defining a tool.

use std::time::Duration;

use anyhow::Result;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::execute::{self, Body};
use crate::{Call, schema};

/// A tool that is ready for [`Tools::register`](crate::Tools::register).
#[must_use = "a tool does nothing until it is registered"]
pub struct Tool {
    pub(crate) definition: Definition,
    pub(crate) body: Body,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Definition {
    pub name: String,
    description: String,
    #[serde(flatten)]
    input: Input,
    #[serde(skip_serializing_if = "Option::is_none")]
    output_schema: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timeout_ms: Option<u64>,
    annotations: Map<String, Value>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Input {
    InputSchema(Value),
    Parameters(Value),
}

/// The arguments of a tool that takes none.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, JsonSchema)]
pub struct NoArgs {}

/// An async tool. Its parameters are the fields of `A`, described by their doc comments.
///
/// Each call gets its own clone of `function`, so keep shared state in an `Arc`. The future must
/// not block, because it starts on the thread that starts all of the plugin's calls. It is dropped
/// if the call is cancelled or times out.
pub fn define_tool<A, R, F, Fut>(
    name: impl Into<String>,
    description: impl Into<String>,
    function: F,
) -> Tool
where
    A: DeserializeOwned + JsonSchema,
    R: Serialize,
    F: FnOnce(A) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<R>> + Send + 'static,
{
    define_tool_with_call(name, description, move |args, _| function(args))
}

/// As [`define_tool`], for a function that also takes its [`Call`].
pub fn define_tool_with_call<A, R, F, Fut>(
    name: impl Into<String>,
    description: impl Into<String>,
    function: F,
) -> Tool
where
    A: DeserializeOwned + JsonSchema,
    R: Serialize,
    F: FnOnce(A, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<R>> + Send + 'static,
{
    Tool::new::<A>(name.into(), description.into(), execute::async_body(function))
}

/// A tool that computes or blocks. It runs on a pool, so that it holds up no other call. Nothing
/// can interrupt it, so long work should check [`Call::is_cancelled`].
pub fn define_blocking_tool<A, R, F>(
    name: impl Into<String>,
    description: impl Into<String>,
    function: F,
) -> Tool
where
    A: DeserializeOwned + JsonSchema + Send + 'static,
    R: Serialize,
    F: Fn(A, Call) -> Result<R> + Send + Sync + 'static,
{
    Tool::new::<A>(name.into(), description.into(), execute::blocking_body(function))
}

impl Tool {
    fn new<A: JsonSchema>(name: String, description: String, body: Body) -> Self {
        let definition = Definition {
            name,
            description,
            input: Input::InputSchema(schema::input::<A>()),
            output_schema: None,
            timeout_ms: None,
            annotations: Map::new(),
        };
        Self { definition, body }
    }

    /// Declares the parameters in the short form instead of by type, usually for `Value` arguments:
    /// `json!({ "a": { "type": "number", "required": true, "description": "…" } })`.
    pub fn parameters(mut self, parameters: Value) -> Self {
        self.definition.input = Input::Parameters(parameters);
        self
    }

    /// Declares the parameters as a JSON Schema with an object root instead of by type.
    pub fn input_schema(mut self, schema: Value) -> Self {
        self.definition.input = Input::InputSchema(schema);
        self
    }

    /// Promises that every result has the shape of `T`. The host enforces it.
    pub fn output_schema<T: JsonSchema>(mut self) -> Self {
        self.definition.output_schema = Some(schema::output::<T>());
        self
    }

    /// Replaces the profile's time limit for a call. It is rounded up to a millisecond.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.definition.timeout_ms = Some(execute::millis(timeout));
        self
    }

    /// A name to show to people.
    pub fn title(self, title: &str) -> Self {
        self.annotate("title", title)
    }

    /// Hints that the tool changes nothing.
    pub fn read_only(self) -> Self {
        self.annotate("readOnlyHint", true)
    }

    /// Hints that a second call with the same arguments changes nothing more.
    pub fn idempotent(self) -> Self {
        self.annotate("idempotentHint", true)
    }

    /// Hints whether the tool may delete or overwrite. Unless told, clients assume that it may.
    pub fn destructive(self, destructive: bool) -> Self {
        self.annotate("destructiveHint", destructive)
    }

    /// Hints whether the tool reaches outside systems. Unless told, clients assume that it does.
    pub fn open_world(self, open_world: bool) -> Self {
        self.annotate("openWorldHint", open_world)
    }

    fn annotate(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.definition.annotations.insert(key.into(), value.into());
        self
    }
}
