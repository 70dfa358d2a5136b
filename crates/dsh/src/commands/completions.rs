use anyhow::Result;
use clap::{Args, Command};

use crate::terminal;

#[derive(Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut cli: Command) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli, "dsh", &mut script);
        terminal::print_styled(&String::from_utf8(script)?)
    }
}
