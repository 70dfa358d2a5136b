use anyhow::Result;
use clap::Args;
use dsh_diagnostic::{Diagnostic, nearest};
use dsh_host::{Host, Mode};
use dsh_profile::{Policy, Profile, ToolPattern};
use dsh_tool::ToolName;
use serde_json::json;

use crate::invocation::{Invocation, with_host};
use crate::terminal;

#[derive(Args)]
pub struct Rules {
    /// A tool's name, or a glob in quotes such as 'git_*'; the most specific rule wins
    #[arg(value_name = "GLOB", required = true)]
    patterns: Vec<String>,
}

impl Rules {
    pub async fn set(self, dsh: &Invocation, policy: Policy) -> Result<()> {
        let patterns = self.patterns.iter().map(|text| text.parse().map_err(Diagnostic::new));
        let patterns: Vec<ToolPattern> = patterns.collect::<Result<_, _>>()?;
        let profile = dsh.profile_name()?;
        let before = dsh.read_profile(&profile)?;
        let after = dsh.home.set_rules(&profile, &patterns, policy)?;
        let host = dsh.host_on(profile.clone(), before, Mode::ON_DEMAND);
        let matched = with_host(host, async |host| {
            let mut matched = Vec::new();
            for pattern in &patterns {
                matched.push(tools_of(host, pattern).await);
            }
            Ok(matched)
        });
        let mut rows = Vec::new();
        for (pattern, tools) in patterns.iter().zip(matched.await?) {
            let mut row = json!({ "name": pattern, "policy": policy, "profile": profile });
            if pattern.is_glob() {
                row["tools"] = json!(tools);
            }
            rows.push(row);
            warn_of_imposed(&tools, policy, &after);
            if !dsh.json {
                let effect = effect(pattern, policy, &tools, &after);
                terminal::print(format!("In profile {profile}, {effect}"))?;
            }
        }
        match &rows[..] {
            _ if !dsh.json => Ok(()),
            [only] => terminal::print_json(only),
            _ => terminal::print_json(&rows),
        }
    }
}

/// A rule may come before its plugin, but a mistyped one must not look like protection.
async fn tools_of(host: &Host, pattern: &ToolPattern) -> Vec<ToolName> {
    let found = match pattern.glob() {
        Some(glob) => {
            let mut tools = host.tools().await;
            tools.retain(|tool| glob.matches(tool.definition.name.as_str()));
            if tools.is_empty() { Err(format!("no tool matches `{glob}`")) } else { Ok(tools) }
        }
        None => host.tool(pattern.as_str()).await.map(|it| vec![it]).map_err(|it| it.message),
    };
    if let Err(missing) = &found {
        // The host suggests no denied tool, since its errors are for models too.
        let tools = host.tools().await;
        let near = nearest(pattern.as_str(), tools.iter().map(|it| it.definition.name.as_str()));
        let near = near.filter(|near| !pattern.is_glob() && host.is_denied(near));
        let hint = near.map(|near| format!("did you mean `{near}`?"));
        let warning = Diagnostic { hint, ..Diagnostic::new(missing) };
        terminal::warn(&warning.context("the rule has no effect yet"));
    }
    found.iter().flatten().map(|tool| tool.definition.name.clone()).collect()
}

/// In a project, the user's own stricter rule still holds.
fn warn_of_imposed(tools: &[ToolName], policy: Policy, profile: &Profile) {
    for tool in tools {
        let imposed = profile.policy.imposed(tool.as_str());
        if let Some((own, _)) = imposed.filter(|(_, imposed)| *imposed > policy) {
            let warning = Diagnostic::new(format!(
                "for you, the stricter rule of profile {own} still holds for {tool}"
            ));
            terminal::warn(&warning.hint(format!("to change that too, give `--profile {own}`")));
        }
    }
}

fn effect(pattern: &ToolPattern, policy: Policy, tools: &[ToolName], profile: &Profile) -> String {
    let effect = match policy {
        Policy::Allow => "runs without asking",
        Policy::Ask => "needs approval",
        Policy::Deny => "is denied, and hidden from models",
    };
    if !pattern.is_glob() {
        return format!("{pattern} {effect}");
    }
    let mut text = format!("a tool that matches {pattern} {effect}");
    let (ruled, excepted): (Vec<_>, Vec<_>) =
        tools.iter().partition(|tool| profile.policy.of(tool.as_str()) == Some(policy));
    if !ruled.is_empty() {
        text += &format!(": {}", terminal::list(&ruled));
    }
    if !excepted.is_empty() {
        text += &format!("\nAnother rule comes first for {}", terminal::list(&excepted));
    }
    text
}
