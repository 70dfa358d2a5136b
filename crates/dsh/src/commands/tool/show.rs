use anyhow::Result;
use clap::Args;
use dsh_host::Mode;

use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, Cell, Table};

#[derive(Args)]
pub struct Show {
    name: String,
}

impl Show {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let host = dsh.host(Mode::ON_DEMAND)?;
        let tool = with_host(host, async |host| Ok(host.tool(&self.name).await?)).await?;
        if dsh.json {
            return terminal::print_json(&tool);
        }
        let (definition, profile) = (&tool.definition, dsh.profile_name()?);
        terminal::print(format!("{}, from {} in profile {profile}\n", self.name, tool.plugin))?;
        if let Some(title) = definition.title.as_ref().filter(|it| **it != definition.description) {
            terminal::print(title)?;
        }
        terminal::print(format!("{}\n", definition.description))?;
        let schema = &definition.input_schema;
        if schema.properties().next().is_none() {
            return terminal::print("It has no parameters.");
        }
        let mut table = Table::with_heading(&["PARAMETER", "TYPE", "REQUIRED", "DESCRIPTION"]);
        for (name, property) in schema.properties() {
            let types = match (property.get("enum"), schema.types_of(name)) {
                (Some(options), _) => options.to_string(),
                (None, types) if types.is_empty() => "json".into(),
                (None, types) => types.join(" or "),
            };
            table.row([
                Cell::new(name),
                Cell::new(types),
                Cell::new(if schema.requires(name) { "yes" } else { "no" }),
                Cell::new(property["description"].as_str().unwrap_or_default()),
            ]);
        }
        table.print()
    }
}
