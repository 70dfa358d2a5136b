use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use dsh_agent::code::{Program, Run};
use dsh_agent::{Offer, ToolsMode};
use dsh_host::Mode;

use super::tool::call::{print_outcome, with_outcome};
use crate::invocation::Invocation;
use crate::terminal::progress::ProgressLine;
use crate::{input, terminal};

#[derive(Args)]
pub struct Code {
    /// The body of an async function, in TypeScript; or - to read it from stdin
    file: PathBuf,
}

impl Code {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let source = input::read_text(&self.file)?;
        with_outcome(dsh, dsh.host(Mode::ON_DEMAND)?, async |host| {
            terminal::warn_of_plugins(host).await;
            let offer = Offer::of(host, ToolsMode::Code).await;
            let line = ProgressLine::open();
            let program = Program {
                source: &source,
                offer: &offer,
                on_call: &|_| {},
                on_progress: line.as_ref().map(ProgressLine::listener),
                approver: terminal::approval::approver(),
            };
            let Run { logs, outcome } = program.run(host).await;
            drop(line);
            print_outcome(dsh, outcome, Some(&logs))
        })
        .await
    }
}
