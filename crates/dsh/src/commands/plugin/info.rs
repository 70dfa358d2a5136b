use anyhow::Result;
use clap::Args;
use dsh_host::Mode;
use serde_json::Value;

use super::name::meant;
use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, Table};

#[derive(Args)]
pub struct Info {
    name: String,
}

impl Info {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let host = dsh.host(Mode::ON_DEMAND)?;
        let facts =
            with_host(host, async |host| Ok(dsh_host::info(host, &meant(dsh, &self.name)?).await?))
                .await?;
        if dsh.json {
            return terminal::print_json(&facts);
        }
        let mut table = Table::default();
        for (label, value) in facts.as_object().into_iter().flatten() {
            let text = match label.as_str() {
                "hooks" | "prompts" | "skills" | "commands" | "resources" => names(value),
                _ => readable(value),
            };
            if !text.is_empty() && label != "settings" {
                table.fact(label, text);
            }
        }
        table.print()
    }
}

fn names(handlers: &Value) -> String {
    let name = |handler: &Value| {
        let name = ["event", "uri", "uriTemplate", "name"].iter().find_map(|key| handler.get(key));
        let tools = handler.get("tools").map(|globs| format!(" ({})", readable(globs)));
        name.map(readable).unwrap_or_default() + &tools.unwrap_or_default()
    };
    Vec::from_iter(handlers.as_array().into_iter().flatten().map(name)).join(", ")
}

fn readable(value: &Value) -> String {
    let words: Vec<_> = match value {
        Value::Null => Vec::new(),
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().map(readable).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| format!("{key}={value}")).collect()
        }
        other => vec![other.to_string()],
    };
    words.join(", ")
}
