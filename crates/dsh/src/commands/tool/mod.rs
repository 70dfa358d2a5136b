mod batch;
pub mod call;
mod list;
mod policy;
mod search;
mod show;

use anyhow::Result;
use clap::Subcommand;
use dsh_profile::Policy;

use crate::invocation::Invocation;

#[derive(Subcommand)]
pub enum Command {
    /// List the profile's tools
    #[command(visible_alias = "ls")]
    List(list::List),
    /// Find tools by what they do, as a model would
    Search(search::Search),
    /// Show a tool's description and parameters
    Show(show::Show),
    /// Call a tool, and print its result
    Call(call::Call),
    /// Let tools run without asking
    Allow(policy::Rules),
    /// Have the user approve each call of some tools
    Ask(policy::Rules),
    /// Refuse every call of some tools, and hide them from models
    Deny(policy::Rules),
    /// Answer each line `NAME JSON` on stdin with a line that holds its outcome
    #[command(hide = true)]
    Batch,
}

impl Command {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        match self {
            Self::List(command) => command.run(dsh).await,
            Self::Search(command) => command.run(dsh).await,
            Self::Show(command) => command.run(dsh).await,
            Self::Call(command) => command.run(dsh).await,
            Self::Allow(rules) => rules.set(dsh, Policy::Allow).await,
            Self::Ask(rules) => rules.set(dsh, Policy::Ask).await,
            Self::Deny(rules) => rules.set(dsh, Policy::Deny).await,
            Self::Batch => batch::run(dsh).await,
        }
    }
}
