//! A plugin's form as MCP has forms.
//!
//! A strict client refuses one over a keyword that it does not know, such as `format: "hostname"`.
//! Those are left out here, and the host still holds the answer to them.

use std::collections::BTreeMap;

use dsh_tool::Form;
use rmcp::model::{ElicitationSchema, JsonObject};
use serde_json::{Value, json};

const FORMATS: [&str; 4] = ["email", "uri", "date", "date-time"];

pub(super) fn none() -> ElicitationSchema {
    ElicitationSchema::new(BTreeMap::new())
}

pub(super) fn of(form: &Form) -> ElicitationSchema {
    let whole = form.schema.as_json();
    let fields = whole["properties"].as_object().into_iter().flatten();
    let fields = JsonObject::from_iter(fields.map(|(name, field)| (name.clone(), shown(field))));
    let schema = json!({ "type": "object", "properties": fields, "required": whole["required"] });
    serde_json::from_value(schema).unwrap_or_else(|_| none())
}

fn shown(field: &Value) -> Value {
    let keywords = field.as_object().into_iter().flatten();
    let known = keywords.filter(|(keyword, value)| is_known(keyword, value, field));
    known.map(|(keyword, value)| (keyword.clone(), value.clone())).collect()
}

fn is_known(keyword: &str, value: &Value, field: &Value) -> bool {
    let kind = field["type"].as_str().unwrap_or_default();
    let is_of_its_type = match kind {
        "string" => value.is_string(),
        "integer" => value.is_i64(),
        "number" => value.as_f64().is_some(),
        _ => value.is_boolean(),
    };
    let is_text = kind == "string" && field["enum"].is_null();
    match keyword {
        "type" | "enum" => true,
        "title" | "description" => value.is_string(),
        "default" => is_of_its_type,
        "minimum" | "maximum" => is_of_its_type && value.is_number(),
        "minLength" | "maxLength" => {
            is_text && value.as_u64().is_some_and(|length| length <= u32::MAX.into())
        }
        "format" => is_text && FORMATS.iter().any(|format| value == format),
        "enumNames" => field["enum"].is_array() && are_all(value, Value::is_string),
        "oneOf" => {
            is_text && are_all(value, |it| it["const"].is_string() && it["title"].is_string())
        }
        _ => false,
    }
}

fn are_all(list: &Value, test: impl Fn(&Value) -> bool) -> bool {
    list.as_array().is_some_and(|items| items.iter().all(test))
}
