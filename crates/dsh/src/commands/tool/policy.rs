use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::Mode;
use dsh_profile::Policy;
use dsh_tool::ToolName;
use serde_json::json;

use crate::invocation::{Invocation, with_host};
use crate::terminal;

pub async fn set(dsh: &Invocation, name: String, policy: Policy) -> Result<()> {
    let (tool, profile) = (ToolName::try_from(name)?, dsh.profile_name()?);
    let before = dsh.read_profile(&profile)?;
    dsh.home.set_rule(&profile, &tool, policy)?;
    // A rule may come before its plugin, but a mistyped one must not look like protection.
    let host = dsh.host_on(profile.clone(), before, Mode::ON_DEMAND);
    let found = with_host(host, async |host| Ok(host.tool(tool.as_str()).await));
    if let Err(missing) = found.await? {
        terminal::warn(&Diagnostic::new(missing.message).context("the rule has no effect yet"));
    }
    let effect = match policy {
        Policy::Allow => "runs without asking",
        Policy::Ask => "needs approval",
        Policy::Deny => "is denied, and hidden from models",
    };
    match dsh.json {
        true => {
            terminal::print_json(&json!({ "name": tool, "policy": policy, "profile": profile }))
        }
        false => terminal::print(format!("In profile {profile}, {tool} {effect}")),
    }
}
