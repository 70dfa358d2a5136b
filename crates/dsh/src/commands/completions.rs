use anyhow::Result;
use clap::{Args, Command};

use crate::terminal;

#[derive(Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, cli: Command) -> Result<()> {
        let (mut cli, mut script) = (with_help_for_all(cli), Vec::new());
        clap_complete::generate(self.shell, &mut cli, "dsh", &mut script);
        terminal::print_styled(&String::from_utf8(script)?)
    }
}

/// clap lists what may follow `help` before it has built the deferred commands, so it leaves out
/// their own subcommands.
fn with_help_for_all(mut cli: Command) -> Command {
    cli.build();
    let built = cli.clone();
    let under_own_help = |topic: Command| {
        let help =
            built.find_subcommand(topic.get_name()).and_then(|it| it.find_subcommand("help"));
        let inner = help.into_iter().flat_map(Command::get_subcommands);
        let path = format!("dsh help {}", topic.get_name());
        let moved = |it: &Command| it.clone().bin_name(format!("{path} {}", it.get_name()));
        topic.subcommands(inner.filter(|it| it.get_name() != "help").map(moved))
    };
    cli.mut_subcommand("help", |help| help.mut_subcommands(under_own_help))
}
