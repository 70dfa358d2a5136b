use anyhow::Result;
use clap::Subcommand;
use dsh_model::{Client, Listed, Provider};
use dsh_os::Stop;

use super::check;
use super::set_up::Use;
use crate::invocation::{Invocation, unless_stopped};
use crate::model_options::ProviderOptions;
use crate::terminal::{self, Cell, GREEN, Table};

#[derive(Subcommand)]
pub enum Command {
    /// Set up a provider's model in the profile
    Use(Use),
    /// Ask the server which models it has
    #[command(visible_alias = "ls")]
    List(ProviderOptions),
    /// Have the model make one small tool call, and say what works and what to change
    Check(ProviderOptions),
}

impl Command {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let options = match &self {
            Self::Use(command) => return command.run(dsh),
            Self::List(options) | Self::Check(options) => options,
        };
        let profile = dsh.read_profile(&dsh.profile_name()?)?;
        let client =
            Provider::choose(&dsh.home, &options.choice(), &profile.model).and_then(Client::new);
        let asking = async {
            match self {
                Self::List(_) => list(&client?, dsh.json).await,
                _ => crate::check::report(&check::all(client, &profile).await, dsh.json),
            }
        };
        unless_stopped(&mut Stop::listen()?, asking).await
    }
}

async fn list(client: &Client, as_json: bool) -> Result<()> {
    let mut models = client.models().await?;
    models.sort_by(|one, other| one.name.cmp(&other.name));
    if as_json {
        return terminal::print_json(&models);
    }
    if models.is_empty() {
        return terminal::print("The server has no models.");
    }
    let mut table = Table::with_heading(&["MODEL", "CONTEXT"]);
    for model @ Listed { name, context_tokens } in &models {
        let is_used = client.provider().name().is_some_and(|used| model.is_named(used));
        table.row([
            Cell::new(name),
            Cell::new(context_tokens.map(|tokens| tokens.to_string()).unwrap_or_default()),
            Cell::styled(if is_used { "in use" } else { "" }, GREEN),
        ]);
    }
    table.print()
}
