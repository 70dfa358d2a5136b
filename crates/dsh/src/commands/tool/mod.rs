mod batch;
pub mod call;
mod list;
mod policy;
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
    /// Show a tool's description and parameters
    Show(show::Show),
    /// Call a tool, and print its result
    Call(call::Call),
    /// Let a tool run without asking
    Allow { name: String },
    /// Have the user approve each call of a tool
    Ask { name: String },
    /// Refuse every call of a tool, and hide it from models
    Deny { name: String },
    /// Answer each line `NAME JSON` on stdin with a line that holds its outcome
    #[command(hide = true)]
    Batch,
}

impl Command {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        match self {
            Self::List(command) => command.run(dsh).await,
            Self::Show(command) => command.run(dsh).await,
            Self::Call(command) => command.run(dsh).await,
            Self::Allow { name } => policy::set(dsh, name, Policy::Allow).await,
            Self::Ask { name } => policy::set(dsh, name, Policy::Ask).await,
            Self::Deny { name } => policy::set(dsh, name, Policy::Deny).await,
            Self::Batch => batch::run(dsh).await,
        }
    }
}
