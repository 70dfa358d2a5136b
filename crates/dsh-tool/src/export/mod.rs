//! Definitions in the forms that models and programs take.

mod keywords;
mod refusals;
mod rewrite;
mod rules;
mod typescript;

use serde_json::{Value, json};

pub use self::refusals::{Refusal, refusals};
pub use self::rules::SchemaRules;
pub use self::typescript::typescript;
use crate::Definition;

/// The input schema as a provider takes it, since one that it refuses fails the whole request.
/// It accepts all that the original does, and perhaps more: calls are checked against the original.
pub fn parameters(tool: &Definition, rules: SchemaRules) -> Value {
    let schema = tool.input_schema.as_json();
    if rules.take_as_it_is(schema) { schema.clone() } else { rewrite::root(schema, rules) }
}

/// In the form of chat completions.
pub fn openai(tool: &Definition, rules: SchemaRules) -> Value {
    let schema = parameters(tool, rules);
    let function =
        json!({ "name": tool.name, "description": tool.description, "parameters": schema });
    json!({ "type": "function", "function": function })
}

pub fn anthropic(tool: &Definition, rules: SchemaRules) -> Value {
    let schema = parameters(tool, rules);
    json!({ "name": tool.name, "description": tool.description, "input_schema": schema })
}
