//! A server's tool as a definition that the host is sure to take.

use dsh_tool::{Definition, DefinitionError, Schema};
use serde_json::{Map, Value, json};

use crate::{mend, names};

pub(crate) struct Translation {
    pub json: String,
    pub warnings: Vec<String>,
}

/// `name` is the one that the tool is to have in dsh.
pub(crate) fn translate(mut tool: Value, name: &str) -> Result<Translation, DefinitionError> {
    let mut warnings = Vec::new();
    let mut input = tool["inputSchema"].take();
    if let Some(first) = mend::parameters(&mut input).first() {
        warnings.push(format!("its inputSchema has {first}, which is left to the server to check"));
    }
    let output = output_schema(tool["outputSchema"].take(), &mut warnings);
    let annotations = annotations(tool["annotations"].take(), &mut warnings);
    let (title, description) = wording(&tool);
    let json = json!({
        "name": name,
        "title": title,
        "description": description,
        "inputSchema": input,
        "outputSchema": output,
        "annotations": annotations,
        "relayed": true,
    });
    let json = json.to_string();
    if let Err(error) = Definition::parse(json.as_bytes())?.input_schema.check() {
        warnings.push(format!("its arguments are left to the server to check: {error}"));
    }
    Ok(Translation { json, warnings })
}

/// The title and the description. They keep a name that dsh's own cannot spell.
fn wording(tool: &Value) -> (Option<&str>, String) {
    let text = |key: &str| tool[key].as_str().filter(|text| !text.is_empty());
    let lost = text("name").filter(|name| names::loses_letters(name));
    let title = text("title").or(lost);
    let description = text("description").or(title).unwrap_or_default();
    match lost.filter(|name| !description.contains(name)) {
        Some(name) => (title, format!("{name}: {description}")),
        None => (title, description.into()),
    }
}

/// One that does not compile is left out, since a client that compiles it would list no tools.
fn output_schema(mut schema: Value, warnings: &mut Vec<String>) -> Option<Value> {
    let left_out = mend::any(&mut schema);
    if let Some(first) = left_out.first() {
        warnings.push(format!("its outputSchema has {first}, which is not checked"));
    }
    if let Err(error) = Schema::for_value(schema.clone()).and_then(|schema| schema.check()) {
        warnings.push(format!("its results are not checked: {error}"));
        return None;
    }
    Some(schema).filter(|schema| *schema != json!({}))
}

fn annotations(written: Value, warnings: &mut Vec<String>) -> Map<String, Value> {
    let Value::Object(mut all) = written else { return Map::new() };
    all.retain(|key, value| {
        // Dropping a "true" could let a destructive tool run unasked.
        if key.ends_with("Hint")
            && let Some(meant) = value.as_str().and_then(|text| text.parse::<bool>().ok())
        {
            *value = meant.into();
        }
        let is_sound = match key.as_str() {
            "title" => value.is_string(),
            key => !key.ends_with("Hint") || value.is_boolean(),
        };
        if !is_sound && !value.is_null() {
            warnings.push(format!("its annotation `{key}` has the wrong type, and is left out"));
        }
        is_sound
    });
    all
}
