//! JSON Schemas from Rust types, in the form that models read best.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::Value;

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

fn generate<T: JsonSchema>(mut settings: SchemaSettings) -> Schema {
    // Not every model's API follows a `$ref`. Only recursive types keep one.
    settings.inline_subschemas = true;
    settings.meta_schema = None;
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    schema.remove("title");
    schema
}
