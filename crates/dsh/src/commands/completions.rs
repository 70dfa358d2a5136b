use anyhow::Result;
use clap::{Args, CommandFactory};

use crate::cli::Cli;
use crate::terminal;

#[derive(Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "dsh", &mut script);
        terminal::print_styled(&String::from_utf8(script)?)
    }
}
