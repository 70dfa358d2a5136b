//! What a hook is told of a call. It stays JSON, and each part is read only when it is asked for.

use std::ops::Deref;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::answer::{Replacement, Revision};
use crate::{Attachment, Caller, Code, finite, member};

/// A call of a tool, whose arguments have been validated.
#[derive(Clone)]
pub struct ToolCall {
    tool: String,
    json: Vec<u8>,
}

impl ToolCall {
    pub(super) fn read(json: &[u8]) -> Result<Self> {
        Ok(Self { tool: member::read(json, "tool")?, json: json.to_vec() })
    }

    /// The tool's name.
    pub fn tool(&self) -> &str {
        &self.tool
    }

    /// How many bytes of JSON the event has, by which a hook can move long work to another thread.
    pub fn size(&self) -> usize {
        self.json.len()
    }

    /// A number that is the same in each event of this call, and that no other call on its host has.
    pub fn id(&self) -> Result<u64> {
        member::read(&self.json, "id")
    }

    /// The name of the tool's plugin.
    pub fn plugin(&self) -> Result<String> {
        member::read(&self.json, "plugin")
    }

    /// Who has made the call.
    pub fn caller(&self) -> Result<Caller> {
        member::read(&self.json, "caller")
    }

    /// The arguments that the tool gets. As a `&RawValue`, every number is as it was written.
    pub fn arguments<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        member::read(&self.json, "arguments")
    }

    /// One argument, or `None` if it is absent or null.
    pub fn argument<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Result<Option<T>> {
        match self.arguments::<Option<&RawValue>>()? {
            Some(arguments) => Ok(member::find(arguments.get().as_bytes(), name)?.flatten()),
            None => Ok(None),
        }
    }
}

/// A [`ToolCall`] that has ended.
#[derive(Clone)]
pub struct ToolResult(ToolCall);

impl ToolResult {
    pub(super) fn read(json: &[u8]) -> Result<Self> {
        ToolCall::read(json).map(Self)
    }

    /// How it ended, as the hooks before this one have left it.
    pub fn outcome(&self) -> Result<Outcome<'_>> {
        #[derive(Deserialize)]
        struct Either<'a> {
            #[serde(borrow)]
            value: Option<&'a RawValue>,
            text: Option<String>,
            #[serde(default)]
            attachments: Vec<Attachment>,
            #[serde(borrow)]
            error: Option<Failure<'a>>,
        }

        let Either { value, text, attachments, error } = member::read(&self.json, "outcome")?;
        let value = value.unwrap_or(RawValue::NULL);
        Ok(error.map_or(Outcome::Success(Success { value, text, attachments }), Outcome::Failure))
    }
}

impl Deref for ToolResult {
    type Target = ToolCall;

    fn deref(&self) -> &ToolCall {
        &self.0
    }
}

/// A [`ToolResult`] as a listener gets it. The call may have been refused, with null for arguments.
#[derive(Clone)]
pub struct ToolReport(ToolResult);

impl ToolReport {
    pub(super) fn read(json: &[u8]) -> Result<Self> {
        ToolResult::read(json).map(Self)
    }

    /// The name of the tool's plugin, unless the call was refused before its tool was found.
    pub fn plugin(&self) -> Result<Option<String>> {
        member::read(&self.json, "plugin")
    }

    /// How long the call took.
    pub fn duration(&self) -> Result<Duration> {
        Ok(Duration::try_from_secs_f64(member::read::<f64>(&self.json, "ms")? / 1000.0)?)
    }

    /// How many events were dropped before this one, because the plugin had fallen behind.
    pub fn lost(&self) -> Result<u64> {
        member::read(&self.json, "lost")
    }
}

impl Deref for ToolReport {
    type Target = ToolResult;

    fn deref(&self) -> &ToolResult {
        &self.0
    }
}

/// How a call has ended.
#[derive(Clone, Debug)]
pub enum Outcome<'a> {
    /// With a value.
    Success(Success<'a>),
    /// Without one.
    Failure(Failure<'a>),
}

/// What a tool has given.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Success<'a> {
    /// The value's JSON, exactly as the tool wrote it.
    pub value: &'a RawValue,
    /// What a model reads, if that is not just the value.
    pub text: Option<String>,
    /// The files that the tool attached.
    pub attachments: Vec<Attachment>,
}

impl Success<'_> {
    /// The value as a `T`. A part that is read as a `&RawValue` can be passed on unchanged.
    pub fn value_as<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        Ok(serde_json::from_str(self.value.get())?)
    }

    /// The answer that puts `value` in its place. The host checks it as it did the tool's own.
    pub fn replace_value(&self, value: impl Serialize) -> Result<Revision> {
        let json = finite::to_json(value).map_err(|why| anyhow!("the value is not JSON: {why}"))?;
        Ok(Revision::Value(Replacement(RawValue::from_string(String::from_utf8(json)?)?)))
    }
}

/// Why a call has failed.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Failure<'a> {
    /// The kind of failure.
    pub code: Code,
    /// The cause.
    pub message: String,
    /// What else the tool has said of it, for programs.
    #[serde(borrow)]
    pub details: Option<&'a RawValue>,
}
