use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use dsh_code::{Audience, Offer, ToolsMode, answer};
use dsh_host::{Call, FrontEnd, Host, Mode, Options, StandingApprovals};
use dsh_tool::ToolName;
use serde_json::json;

use super::tool::call::{print_outcome, with_outcome};
use crate::invocation::{Allow, Invocation};
use crate::terminal::progress::ProgressLine;
use crate::{input, terminal};

#[derive(Args)]
pub struct RunCode {
    /// The body of an async function, in TypeScript; or - to read it from stdin
    file: PathBuf,
    #[command(flatten)]
    allow: Allow,
}

impl RunCode {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let source = input::read_text(&self.file)?;
        let name = dsh.profile_name()?;
        let profile = dsh.read_profile(&name)?;
        let allowed = self.allow.globs.clone();
        let host = Host::open(Options { allowed, ..dsh.options(name, Mode::ON_DEMAND) }, profile);
        with_outcome(dsh, host, async |host| {
            terminal::warn_of_plugins(host).await?;
            self.allow.warn_of_unmatched(host).await;
            let (offer, logs) = (Offer::of(host, ToolsMode::Code).await, Arc::default());
            let audience = Audience { calls: None, logs: Some(Arc::clone(&logs)) };
            let line = ProgressLine::open();
            let call = Call {
                on_progress: line.as_ref().map(ProgressLine::listener),
                person: terminal::person::person(StandingApprovals::new(host)),
                ..Call::new(FrontEnd::Code, ToolName::RUN_CODE, json!({ "code": source }))
            };
            let outcome = answer(host, offer.into(), audience, call).await.outcome;
            drop(line);
            print_outcome(dsh, outcome, Some(&logs.lock()))
        })
        .await
    }
}
