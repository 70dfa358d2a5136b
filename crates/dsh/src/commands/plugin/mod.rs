mod add;
mod added;
mod build;
pub mod candidate;
mod change;
mod check;
mod config;
mod dev;
mod enable;
mod eval;
pub mod fetch;
mod grant;
mod import;
mod info;
mod list;
mod login;
mod module;
mod name;
mod new;
mod pack;
mod permissions;
mod reload;
mod remove;
mod report;
mod review;
mod server;
mod server_options;
mod subject;
mod test;
mod update;

use anyhow::Result;
use clap::Subcommand;

use crate::invocation::Invocation;
use name::meant;

#[derive(Subcommand)]
pub enum Command {
    /// Load plugins, and add them to the profile if they work
    Add(Box<add::Add>),
    /// Add the MCP servers that a client's file lists
    Import(import::Import),
    /// List the plugins, their state and their tools
    #[command(visible_alias = "ls")]
    List(list::List),
    /// Take plugins out of the profile; their folders stay
    #[command(visible_alias = "rm")]
    Remove(remove::Remove),
    /// Show everything about one plugin
    Info(info::Info),
    /// Switch a plugin back on
    Enable { name: String },
    /// Switch a plugin off, keeping its configuration
    Disable { name: String },
    /// Have every running host load a plugin afresh, and wait until they have
    Reload { name: String },
    /// Log in to an MCP server that uses OAuth
    Login(login::Login),
    /// Delete the tokens of that login
    Logout { name: String },
    /// Show or change a plugin's settings
    Config(config::Config),
    /// Give a plugin a permission, for every version of it
    Grant(grant::Adjust),
    /// Take a permission from a plugin, whatever its manifest asks for
    Revoke(grant::Adjust),
    /// Move fetched plugins to what their sources hold now
    Update(update::Update),
    /// Write a working plugin to start from
    New(new::New),
    /// Build a plugin from its sources
    Build(build::Build),
    /// Build, check and test a plugin whenever its sources change
    Dev(dev::Dev),
    /// Load a plugin, and report what would make a model misuse its tools
    Check(check::Check),
    /// Run the calls of a plugin's dsh.test.yml, in a scratch home
    Test(test::Test),
    /// Put the prompts of a plugin's dsh.test.yml to a model, and see which tools it chooses
    Eval(eval::Eval),
    /// Make an archive of what a plugin needs to run
    Pack(pack::Pack),
    /// Write the Python module `dsh`, for editors, type checkers and tests
    Module(module::Module),
}

impl Command {
    /// Whether `--set` is its own, and not for the plugins of `--plugin`.
    pub fn takes_settings(&self) -> bool {
        use Command::{Add, Check, Dev, Eval, Import, Test};
        matches!(self, Add(_) | Import(_) | Dev(_) | Check(_) | Test(_) | Eval(_))
    }

    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        match self {
            Self::Add(command) => command.run(dsh).await,
            Self::Import(command) => command.run(dsh).await,
            Self::List(command) => command.run(dsh).await,
            Self::Remove(command) => command.run(dsh),
            Self::Info(command) => command.run(dsh).await,
            Self::Enable { name } => enable::enable(dsh, meant(dsh, &name)?).await,
            Self::Disable { name } => enable::disable(dsh, meant(dsh, &name)?),
            Self::Reload { name } => reload::reload(dsh, meant(dsh, &name)?).await,
            Self::Login(command) => command.run(dsh).await,
            Self::Logout { name } => login::log_out(dsh, meant(dsh, &name)?).await,
            Self::Module(command) => command.run(dsh),
            Self::Config(command) => command.run(dsh).await,
            Self::Grant(command) => command.grant(dsh).await,
            Self::Revoke(command) => command.revoke(dsh).await,
            Self::Update(command) => command.run(dsh).await,
            Self::New(command) => command.run(dsh),
            Self::Dev(command) => command.run(dsh).await,
            Self::Build(command) => command.run(dsh).await,
            Self::Check(command) => command.run(dsh).await,
            Self::Test(command) => command.run(dsh).await,
            Self::Eval(command) => command.run(dsh).await,
            Self::Pack(command) => command.run(dsh).await,
        }
    }
}
