use std::ffi::OsString;

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::commands::{
    chat, code, completions, doctor, log, man, mcp, model, plugin, profile, project, run, session,
    token, tool, web,
};
use crate::conversation;
use crate::extras::Extras;
use crate::invocation::{Globals, Invocation};
use crate::terminal::errand;

/// A plugin host for AI tools.
#[derive(Parser)]
#[command(name = "dsh", bin_name = "dsh", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

// Deferred, since building every command's options would slow each start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Add, remove and configure a profile's plugins
    Plugin(Group<plugin::Command>),
    /// Keep separate sets of plugins
    Profile(Group<profile::Command>),
    /// Write the profile's plugins and policy to dsh.yml and dsh.lock, for a team to share
    Init,
    /// Show what a project's dsh.yml asks for, and install it once that is accepted
    Sync(project::Sync),
    /// List, inspect and call tools
    Tool(Group<tool::Command>),
    /// Set up the model to ask, and check that it works
    Model(Group<model::Command>),
    /// Ask a model, which calls the tools that it needs, and print its answer
    Run(run::Run),
    /// Talk with a model that can call the tools
    Chat(conversation::Options),
    /// Run a TypeScript program that calls the tools
    Code(code::RunCode),
    /// List, show and remove stored conversations
    Session(Group<session::Command>),
    /// Chat, try the tools and watch the plugins in a browser
    Web(web::Web),
    /// Serve the tools to MCP clients, reloading plugins as they change
    Mcp(mcp::Mcp),
    /// Give each person or bot its own key to `dsh mcp --http`
    Token(Group<token::Command>),
    /// Show who has called which tools, and how each call ended
    Log(log::Log),
    /// Check this machine, the profile and its plugins, and say how to mend them
    Doctor,
    /// Print a shell's completion script
    Completions(completions::Completions),
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man(man::Man),
}

// Unlike a variant that is itself a `subcommand`, this can be deferred.
#[derive(Args)]
struct Group<C: Subcommand> {
    #[command(subcommand)]
    command: C,
}

/// In DeepSeek Harness a profile says what to run, so with these the command may be left out.
const IMPLIED_COMMANDS: [(&str, &str); 2] = [("headless", "run"), ("web", "web")];

impl Cli {
    /// Parses the command line, or exits with its help or its mistake.
    pub fn read(args: Vec<OsString>) -> Self {
        let parsed = Self::try_parse_from(&args);
        let mut cli = parsed
            .or_else(|error| Self::with_implied_command(&args).ok_or(error))
            .inspect_err(errand::tell_of_usage)
            .unwrap_or_else(|error| error.exit());
        cli.globals.extras = Extras::named_in(&args);
        cli
    }

    fn with_implied_command(args: &[OsString]) -> Option<Self> {
        IMPLIED_COMMANDS.into_iter().find_map(|(profile, command)| {
            let rest = args.iter().skip(1).cloned();
            let cli = Self::try_parse_from(["dsh".into(), command.into()].into_iter().chain(rest))
                .ok()?;
            // `dsh --profile headless plugin` is half a command, not a prompt.
            let is_command =
                matches!(&cli.command, Command::Run(run) if Command::has_subcommand(&run.prompt));
            (cli.globals.profile.as_ref()?.as_str() == profile && !is_command).then_some(cli)
        })
    }

    pub async fn run(self) -> Result<()> {
        let takes_settings =
            matches!(&self.command, Command::Plugin(it) if it.command.takes_settings());
        let dsh = Invocation::new(self.globals, takes_settings);
        match self.command {
            Command::Plugin(Group { command }) => command.run(&dsh.await?).await,
            Command::Profile(Group { command }) => command.run(&dsh.await?),
            Command::Init => project::init(&dsh.await?).await,
            Command::Sync(command) => command.run(&dsh.await?).await,
            Command::Tool(Group { command }) => command.run(&dsh.await?).await,
            Command::Model(Group { command }) => command.run(&dsh.await?).await,
            Command::Run(command) => command.run(&dsh.await?).await,
            Command::Chat(options) => chat::run(&dsh.await?, options).await,
            Command::Code(command) => command.run(&dsh.await?).await,
            Command::Session(Group { command }) => command.run(&dsh.await?).await,
            Command::Web(command) => command.run(&dsh.await?).await,
            Command::Mcp(command) => command.run(&dsh.await?).await,
            Command::Token(Group { command }) => command.run(&dsh.await?).await,
            Command::Log(command) => command.run(&dsh.await?).await,
            Command::Doctor => doctor::run(&dsh.await?).await,
            Command::Man(command) => command.run(Self::command()),
            Command::Completions(command) => command.run(Self::command()),
        }
    }
}
