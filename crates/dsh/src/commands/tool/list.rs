use std::sync::Arc;

use anyhow::Result;
use clap::{Args, ValueEnum};
use dsh_host::{Host, Mode, Tool};
use dsh_profile::{Policy, Rules};
use dsh_tool::export::{self, SchemaRules};

use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, Cell, DIM, RED, Table, YELLOW};

#[derive(Args)]
pub struct List {
    /// Print the definitions as a model's API, or a program, takes them
    #[arg(long)]
    format: Option<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Openai,
    Anthropic,
    Typescript,
}

impl List {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let name = dsh.profile_name()?;
        let profile = dsh.read_profile(&name)?;
        let rules = profile.policy.clone();
        with_host(dsh.host_on(name, profile, Mode::ON_DEMAND), async |host| {
            terminal::warn_of_plugins(host).await?;
            match self.format {
                Some(format) => export_as(format, &host.offered_tools().await),
                None if dsh.json => terminal::print_json(&host.listing().await),
                None => print_table(host, &rules).await,
            }
        })
        .await
    }
}

fn export_as(format: Format, tools: &[Arc<Tool>]) -> Result<()> {
    let definitions = tools.iter().map(|tool| &*tool.definition);
    match format {
        Format::Openai => {
            let tools = definitions.map(|tool| export::openai(tool, SchemaRules::Common));
            terminal::print_json(&Vec::from_iter(tools))
        }
        Format::Anthropic => {
            let tools = definitions.map(|tool| export::anthropic(tool, SchemaRules::Anthropic));
            terminal::print_json(&Vec::from_iter(tools))
        }
        Format::Typescript => terminal::print(export::typescript(definitions)),
    }
}

async fn print_table(host: &Host, rules: &Rules) -> Result<()> {
    let (tools, profile) = (host.tools().await, host.profile());
    if tools.is_empty() {
        return terminal::print(format!(
            "Profile {profile} has no tools. Add a plugin with `dsh plugin add DIR`."
        ));
    }
    terminal::print(format!("Profile {profile}"))?;
    let mut table = Table::with_heading(&["TOOL", "PLUGIN", "POLICY", "DESCRIPTION"]);
    for tool in &tools {
        let glob = host.deciding_glob(tool).map(|glob| format!(" ({glob})")).unwrap_or_default();
        let policy = match host.policy_of(tool) {
            Policy::Allow => Cell::styled(format!("allow{glob}"), DIM),
            Policy::Ask => Cell::styled(format!("ask{glob}"), YELLOW),
            Policy::Deny => Cell::styled(format!("deny{glob}"), RED),
        };
        let summary = Cell::new(first_sentence(&tool.definition.description));
        table.row([
            Cell::new(&tool.definition.name),
            Cell::styled(&tool.plugin, DIM),
            policy,
            summary,
        ]);
    }
    table.print()?;
    for (_, glob) in rules.globs() {
        if !tools.iter().any(|tool| glob.matches(tool.definition.name.as_str())) {
            terminal::note(format!("The rule for {glob} matches no tool yet."));
        }
    }
    Ok(())
}

pub(super) fn first_sentence(description: &str) -> &str {
    let line = description.trim().lines().next().unwrap_or_default();
    let sentence = line.split_inclusive('。').next().unwrap_or(line);
    sentence.find(". ").map_or(sentence, |end| &sentence[..=end])
}
