use std::num::NonZeroU64;

use dsh_diagnostic::nearest;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json::Census;
use crate::{NameError, Schema, SchemaError, ToolName};

/// How many tools one plugin may hold.
pub const MAX_TOOLS: usize = 10_000;
/// For all of a plugin's definitions together, as [`Definition::weigh`] counts them.
pub const MAX_WEIGHT: usize = 96 << 20;

/// A tool as its plugin describes it. It serializes to a form that [`Definition::parse`] reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Definition {
    pub name: ToolName,
    /// For people, where a client shows one in place of the name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub description: String,
    pub input_schema: Schema,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output_schema: Option<Schema>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<NonZeroU64>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub annotations: Map<String, Value>,
    /// Whether another server runs it, which applies its own defaults and makes its own checks.
    #[serde(default, rename = "relayed", skip_serializing_if = "std::ops::Not::not")]
    pub is_relayed: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum DefinitionError {
    #[error("a tool definition is malformed: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("tool `{0}` has both `parameters` and `inputSchema`; give one")]
    TwoSchemas(ToolName),
    #[error("tool `{0}` has the key `{1}`; did you mean `{2}`?")]
    Mistyped(ToolName, String, &'static str),
    #[error("tool `{0}`: the annotation `{1}` must be {2}")]
    Annotation(ToolName, String, &'static str),
    #[error("tool `{0}`, {1}: {2}")]
    Schema(ToolName, &'static str, SchemaError),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    name: String,
    #[serde(default)]
    title: Value,
    #[serde(default)]
    description: String,
    parameters: Option<Map<String, Value>>,
    input_schema: Option<Value>,
    output_schema: Option<Value>,
    timeout_ms: Option<NonZeroU64>,
    annotations: Option<Map<String, Value>>,
    #[serde(default)]
    relayed: bool,
}

impl Definition {
    /// One is kept as a tree, and its text is also listed and written to the catalogue.
    pub fn weigh(json: &[u8]) -> usize {
        Census::of(json).tree_bytes + 2 * json.len()
    }

    /// Reads a definition. Its schemas are compiled later, by [`Self::compile`] or the first call.
    pub fn parse(json: &[u8]) -> Result<Self, DefinitionError> {
        let written: Written = serde_json::from_slice(json)?;
        let name = ToolName::try_from(written.name)?;
        let bad = |key, error| DefinitionError::Schema(name.clone(), key, error);
        let input_schema = match (written.parameters, written.input_schema) {
            (Some(_), Some(_)) => return Err(DefinitionError::TwoSchemas(name)),
            (None, Some(mut schema)) => {
                // Arguments are never null, and MCP takes no type for them but `object`.
                if let Some(root) = schema.as_object_mut() {
                    root.shift_remove("nullable");
                }
                Schema::for_object(schema).map_err(|e| bad("inputSchema", e))?
            }
            (Some(short), None) => {
                Schema::from_short_form(short).map_err(|e| bad("parameters", e))?
            }
            (None, None) => check_keys(&name, json).map(|()| Schema::any_object())?,
        };
        let output_schema = written.output_schema.map(Schema::for_value).transpose();
        let output_schema = output_schema.map_err(|e| bad("outputSchema", e))?;
        let annotations = written.annotations.unwrap_or_default();
        check_annotations(&name, &annotations)?;
        Ok(Self {
            name,
            title: written.title.as_str().map(str::to_owned),
            description: written.description,
            input_schema,
            output_schema,
            timeout_ms: written.timeout_ms,
            annotations,
            is_relayed: written.relayed,
        })
    }

    /// Finds what only compiling can: a bad pattern, a dangling `$ref`, a misused keyword.
    pub fn compile(&self) -> Result<(), DefinitionError> {
        if self.is_relayed {
            return Ok(());
        }
        let bad = |key, error| DefinitionError::Schema(self.name.clone(), key, error);
        self.input_schema.check().map_err(|e| bad("parameters", e))?;
        if let Some(schema) = &self.output_schema {
            schema.check().map_err(|e| bad("outputSchema", e))?;
        }
        Ok(())
    }
}

/// A tool whose schema is under a mistyped key would take any arguments.
fn check_keys(name: &ToolName, json: &[u8]) -> Result<(), DefinitionError> {
    for (key, value) in serde_json::from_slice::<Map<String, Value>>(json)? {
        let meant = nearest(&key, ["parameters", "inputSchema"]);
        if let Some(meant) = meant.filter(|_| value.is_object() && key != "outputSchema") {
            return Err(DefinitionError::Mistyped(name.clone(), key, meant));
        }
    }
    Ok(())
}

/// One mistyped hint would make a strict client reject every plugin's tools.
fn check_annotations(name: &ToolName, all: &Map<String, Value>) -> Result<(), DefinitionError> {
    for (key, value) in all {
        let expected = match key.as_str() {
            "title" if !value.is_string() => "a string",
            hint if hint.ends_with("Hint") && !value.is_boolean() => "a boolean",
            _ => continue,
        };
        return Err(DefinitionError::Annotation(name.clone(), key.clone(), expected));
    }
    Ok(())
}
