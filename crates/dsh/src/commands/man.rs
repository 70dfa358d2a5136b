use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Command};
use dsh_diagnostic::IoContext;

#[derive(Args)]
pub struct Man {
    dir: PathBuf,
}

impl Man {
    pub fn run(self, cli: Command) -> Result<()> {
        let written =
            fs::create_dir_all(&self.dir).and_then(|()| clap_mangen::generate_to(cli, &self.dir));
        Ok(written.cannot("write in", &self.dir)?)
    }
}
