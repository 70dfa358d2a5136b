//! The SDK's test kit talks to this. Projects keep their own copy of the kit, so it must not change.

use anyhow::Result;
use dsh_host::{Call, Consent, FrontEnd, Host, Mode};
use dsh_tool::{Outcome, OutcomeJson};
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::invocation::{Invocation, with_host};
use crate::terminal;

pub async fn run(dsh: &Invocation) -> Result<()> {
    with_host(dsh.host(Mode::ON_DEMAND)?, async |host| {
        let mut lines = BufReader::new(tokio::io::stdin()).lines();
        while let Some(line) = lines.next_line().await? {
            let outcome = call(host, &line).await;
            terminal::log::flush();
            terminal::print(serde_json::to_string(&OutcomeJson(&outcome))?)?;
        }
        Ok(())
    })
    .await
}

async fn call(host: &Host, line: &str) -> Outcome {
    let (name, args) = line.split_once(' ').unwrap_or((line, "{}"));
    let args = Vec::from(args);
    host.call(Call { consent: Consent::Given, ..Call::new(FrontEnd::Tool, name, args) }).await
}
