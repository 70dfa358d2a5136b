//! What a plugin asks a person, as a form that every front end can show.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{Problems, RawJson, Schema};

/// The one field of a form that asks for a single value.
const ANSWER: &str = "answer";
const MAX_FIELDS: usize = 32;

#[derive(Debug)]
pub struct Form {
    pub message: String,
    /// An object of strings, numbers and booleans, each with its `type`: what MCP's clients can show.
    pub schema: Schema,
    /// Whether the plugin wants the value of its one field, and not the object.
    is_single: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    message: String,
    schema: Option<Map<String, Value>>,
}

impl Form {
    /// From the parameters of `user.ask`. This compiles the schema.
    pub fn parse(json: &[u8]) -> Result<Self, String> {
        let Written { message, schema } =
            serde_json::from_slice(json).map_err(|error| error.to_string())?;
        let asked = schema.map_or(json!({ "type": "string" }), Value::Object);
        let is_single = asked["type"] != "object" && asked["properties"].is_null();
        let mut whole = match is_single {
            true => json!({ "properties": { ANSWER: asked }, "required": [ANSWER] }),
            false => asked,
        };
        whole["type"] = "object".into();
        let fields =
            whole.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
        for (index, (name, field)) in fields.enumerate() {
            if index == MAX_FIELDS {
                return Err(format!("`schema` may have up to {MAX_FIELDS} fields"));
            }
            settle_type(field).ok_or_else(|| {
                let subject = if is_single { "`schema`".into() } else { format!("`{name}`") };
                format!("{subject} must be a string, a number, a boolean or an `enum` of strings")
            })?;
        }
        let schema = Schema::for_object(whole).and_then(|schema| schema.check().map(|()| schema));
        let schema = schema.map_err(|error| format!("`schema`: {error}"))?;
        Ok(Self { message, schema, is_single })
    }

    pub fn is_single(&self) -> bool {
        self.is_single
    }

    /// What the plugin gets for the `fields` that were filled in.
    pub fn answer(&self, mut fields: Map<String, Value>) -> Result<RawJson, Problems> {
        fields.retain(|name, _| self.schema.properties().any(|(asked, _)| asked == name));
        let mut whole = self.schema.validate_args(fields.into())?;
        Ok(RawJson::from(&if self.is_single { whole[ANSWER].take() } else { whole }))
    }
}

/// Gives `None` for a field that a form cannot show.
fn settle_type(field: &mut Value) -> Option<()> {
    if let Some(choices) = field.get("enum") {
        choices.as_array().filter(|all| !all.is_empty() && all.iter().all(Value::is_string))?;
        field["type"] = "string".into();
    }
    let kind = field.get("type")?.as_str()?;
    ["string", "number", "integer", "boolean"].contains(&kind).then_some(())
}
