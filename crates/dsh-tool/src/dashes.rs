//! In JavaScript's `[\w-.]` the dash is itself, where the validator sees a broken range.

use serde_json::Value;

pub(crate) fn escape(pattern: &str) -> String {
    let escape_after =
        |text: String, class| text.replace(&format!("{class}-"), &format!(r"{class}\-"));
    [r"\w", r"\d", r"\s"].into_iter().fold(pattern.to_owned(), escape_after)
}

pub(crate) fn with_plain_dashes(node: &Value) -> Value {
    let field = |(key, value): (&String, &Value)| match value.as_str().filter(|_| key == "pattern")
    {
        Some(pattern) => (key.clone(), escape(pattern).into()),
        None => (key.clone(), with_plain_dashes(value)),
    };
    match node {
        Value::Object(fields) => fields.iter().map(field).collect(),
        Value::Array(items) => items.iter().map(with_plain_dashes).collect(),
        _ => node.clone(),
    }
}
