//! JSON Schemas from Rust types, in the form that models read best.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::Value;

/// The formats that MCP's TypeScript client knows. It warns of any other.
const KNOWN_FORMATS: &str = "date time date-time duration email hostname ipv4 ipv6 uri \
    uri-reference uri-template url uuid regex json-pointer relative-json-pointer byte binary \
    password int32 int64 float double";

pub(crate) fn input<T: JsonSchema>() -> Value {
    let mut schema = generate::<T>(SchemaSettings::draft2020_12().for_deserialize());
    // The tool has a description of its own.
    schema.remove("description");
    // Arguments are always an object, which the schema of `Value` or of an enum leaves unsaid.
    schema.ensure_object().entry("type").or_insert("object".into());
    schema.into()
}

pub(crate) fn output<T: JsonSchema>() -> Value {
    generate::<T>(SchemaSettings::draft2020_12().for_serialize()).into()
}

/// The schema of a question to the user, which is plainer than schemars would have it.
pub(crate) fn question<T: JsonSchema>() -> Value {
    let mut settings = SchemaSettings::draft2020_12().for_deserialize();
    settings.transforms.push(Box::new(RecursiveTransform(make_plain)));
    generate::<T>(settings).into()
}

/// An `Option` is a field that is not required, and described variants are just an `enum`.
fn make_plain(schema: &mut Schema) {
    let Some(fields) = schema.as_object_mut() else { return };
    if let Some(Value::Array(forms)) = fields.get("anyOf").cloned()
        && let [Value::Object(some), none] = &forms[..]
        && none["type"] == "null"
    {
        fields.shift_remove("anyOf");
        for (key, value) in some {
            fields.entry(key).or_insert(value.clone());
        }
    }
    if let Some(Value::Array(variants)) = fields.get("oneOf")
        && variants.iter().all(|variant| variant["type"] == "string")
    {
        let names = variants.iter().flat_map(|variant| match variant["enum"].as_array() {
            Some(names) => names.clone(),
            None => vec![variant["const"].clone()],
        });
        fields.insert("enum".into(), names.collect());
        fields.insert("type".into(), "string".into());
        fields.shift_remove("oneOf");
    }
    if let Some(Value::Array(names)) = fields.get_mut("enum") {
        names.retain(|name| !name.is_null());
    }
    if let Some(Value::Array(types)) = fields.get("type")
        && let [some, none] = &types[..]
        && none == "null"
    {
        fields.insert("type".into(), some.clone());
    }
    if fields.get("default").is_some_and(Value::is_null) {
        fields.shift_remove("default");
    }
}

fn generate<T: JsonSchema>(mut settings: SchemaSettings) -> Schema {
    // Not every model's API follows a `$ref`. Only recursive types keep one.
    settings.inline_subschemas = true;
    settings.meta_schema = None;
    settings.transforms.push(Box::new(RecursiveTransform(replace_unknown_format)));
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    schema.remove("title");
    schema
}

/// Says what a format such as `uint32` says, in keywords that every client reads.
fn replace_unknown_format(schema: &mut Schema) {
    let Some(fields) = schema.as_object_mut() else { return };
    let Some(Value::String(format)) = fields.get("format").cloned() else { return };
    if KNOWN_FORMATS.split(' ').any(|known| known == format) {
        return;
    }
    fields.shift_remove("format");
    match format.as_str() {
        "int" => _ = fields.insert("format".into(), "int64".into()),
        "uint32" => _ = fields.entry("maximum").or_insert(u32::MAX.into()),
        // These have both of their bounds already.
        "int8" | "int16" | "uint8" | "uint16" => {}
        // The unsigned have their `minimum`. Their other bounds are past what JavaScript can read.
        "uint" | "uint64" | "uint128" | "int128" => {}
        _ => {
            let before = fields.get("description").and_then(Value::as_str).unwrap_or_default();
            let description = format!("{before} (format: {format})");
            fields.insert("description".into(), description.trim_start().into());
        }
    }
}
