//! What a server says of its models.

use serde::Serialize;
use serde_json::Value;

use crate::format::items;

/// Where servers put the size of the context, in a model's row.
const CONTEXT: [&str; 6] = [
    "/context_length",
    "/context_window",
    "/max_model_len",
    "/max_input_tokens",
    "/max_context_length",
    "/meta/n_ctx",
];

/// A row of `dsh model list --json`.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub name: String,
    pub context_tokens: Option<u64>,
}

/// Gives `None` if `body` is no list of models. Ollama's own lists are read too.
pub(crate) fn read(body: &Value) -> Option<Vec<Listed>> {
    let rows = ["data", "models"].into_iter().find_map(|key| body.get(key));
    let listed = |row: &Value| {
        let name = row["id"].as_str().or(row["name"].as_str())?.to_owned();
        let mut sizes = CONTEXT.into_iter().filter_map(|place| row.pointer(place)?.as_u64());
        Some(Listed { name, context_tokens: sizes.find(|size| *size > 0) })
    };
    Some(items(rows.or(body.is_array().then_some(body))?).iter().filter_map(listed).collect())
}

impl Listed {
    /// Gemini lists `models/NAME`, and Ollama `NAME:latest`.
    pub fn is_named(&self, name: &str) -> bool {
        self.name == name
            || self.name.trim_start_matches("models/").trim_end_matches(":latest") == name
    }

    /// The one that answers to `name`. llama.cpp's one model answers to any.
    pub fn among<'a>(all: &'a [Self], name: Option<&str>) -> Option<&'a Self> {
        match all {
            [only] => Some(only),
            _ => all.iter().find(|listed| name.is_some_and(|name| listed.is_named(name))),
        }
    }
}
