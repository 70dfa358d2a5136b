use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dsh_code::{Offer, ToolsMode};
use dsh_host::{Host, Mode};
use dsh_search::{Hit, Query, USUAL_LIMIT};
use serde_json::json;

use super::list::first_sentence;
use crate::exit::Usage;
use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, Cell, DIM, Table};

/// Longer than a model's search waits, since the embedding of the tools ends with this command.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Args)]
pub struct Search {
    /// What the tool should do
    #[arg(required = true)]
    words: Vec<String>,
    /// Show at most this many
    #[arg(long, value_name = "N", default_value_t = USUAL_LIMIT as u32, value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
}

impl Search {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let (text, limit) = (self.words.join(" "), self.limit as usize);
        with_host(dsh.host(Mode::ON_DEMAND)?, async |host| {
            terminal::warn_of_plugins(host).await?;
            let offer = Offer::of(host, ToolsMode::Search).await;
            let found = offer.find(host, Query { text, limit, patience: PATIENCE }).await;
            let hits = found.map_err(|error| Usage(error.message))?.hits;
            terminal::log::flush();
            if dsh.json { print_rows(host, &hits) } else { print_table(host, &hits) }
        })
        .await
    }
}

fn plugin_of(host: &Host, hit: &Hit) -> String {
    host.registered(hit.tool.name.as_str()).map(|it| it.plugin.to_string()).unwrap_or_default()
}

fn print_rows(host: &Host, hits: &[Hit]) -> Result<()> {
    let row = |hit: &Hit| {
        json!({
            "name": hit.tool.name,
            "description": hit.tool.description,
            "plugin": plugin_of(host, hit),
            "score": (f64::from(hit.score) * 1e6).round() / 1e6,
        })
    };
    terminal::print_json(&Vec::from_iter(hits.iter().map(row)))
}

fn print_table(host: &Host, hits: &[Hit]) -> Result<()> {
    if hits.is_empty() {
        return terminal::print(format!(
            "No tool of profile {} matches. See them all with `dsh tool list`.",
            host.profile()
        ));
    }
    let mut table = Table::with_heading(&["TOOL", "PLUGIN", "SCORE", "DESCRIPTION"]);
    for hit in hits {
        table.row([
            Cell::new(&hit.tool.name),
            Cell::styled(plugin_of(host, hit), DIM),
            Cell::styled(format!("{:.2}", hit.score), DIM),
            Cell::new(first_sentence(&hit.tool.description)),
        ]);
    }
    table.print()
}
