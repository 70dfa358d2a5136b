use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, CommandFactory};
use dsh_diagnostic::IoContext;

use crate::cli::Cli;

#[derive(Args)]
pub struct Man {
    dir: PathBuf,
}

impl Man {
    pub fn run(self) -> Result<()> {
        let written = fs::create_dir_all(&self.dir)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.dir));
        Ok(written.cannot("write in", &self.dir)?)
    }
}
