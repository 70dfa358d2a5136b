//! Whether a call may run, and whom to ask.

use std::collections::HashSet;
use std::pin::Pin;
use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_profile::Policy;
use dsh_tool::{CallError, Code, ToolName};
use serde_json::{Value, json};

use crate::pipeline::Lineage;
use crate::{Host, Tool};

/// Who is asked about a call, and about the calls made on its behalf.
pub type Approver =
    Arc<dyn Fn(Request) -> Pin<Box<dyn Future<Output = Verdict> + Send>> + Send + Sync>;

#[derive(Clone, Debug)]
pub struct Request {
    pub tool: ToolName,
    pub plugin: PluginName,
    /// Exactly what the tool will get.
    pub arguments: Value,
    /// Whether another tool makes the call, and so has begun to run.
    pub is_nested: bool,
}

impl Request {
    /// The arguments as JSON, with an escape for each character that would hide or reorder text.
    pub fn shown_arguments(&self) -> String {
        let mut shown = String::new();
        for c in format!("{:#}", self.arguments).chars() {
            match c {
                '\u{7f}'..='\u{9f}'
                | '\u{ad}'
                | '\u{61c}'
                | '\u{200b}'..='\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{feff}'
                | '\u{e0000}'..='\u{e01ef}' => shown.extend(
                    c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")),
                ),
                _ => shown.push(c),
            }
        }
        shown
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Once,
    /// Also for this tool's later calls, if the approver is [`remembering`].
    Conversation,
    Deny,
}

/// What has been agreed to before a call arrives. It covers that call, and not its children.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Consent {
    #[default]
    None,
    /// The caller asks its user about destructive tools, as an MCP client does.
    ToDefaults,
    /// The user has made this very call.
    Given,
}

/// Asks one question at a time, and none about a tool that was approved for the conversation.
pub fn remembering(ask: Approver) -> Approver {
    let approved = Arc::new(tokio::sync::Mutex::new(HashSet::new()));
    Arc::new(move |request| {
        let (ask, approved) = (ask.clone(), approved.clone());
        Box::pin(async move {
            let (mut approved, key) =
                (approved.lock().await, (request.plugin.clone(), request.tool.clone()));
            let verdict =
                if approved.contains(&key) { Verdict::Conversation } else { ask(request).await };
            if verdict == Verdict::Conversation {
                approved.insert(key);
            }
            verdict
        })
    })
}

pub fn not_approved(tool: &str) -> CallError {
    Code::Denied.error(format!("the user did not approve this call of `{tool}`"))
}

impl Host {
    pub fn policy_of(&self, tool: &Tool) -> Policy {
        let is_destructive =
            || tool.definition.annotations.get("destructiveHint") == Some(&Value::Bool(true));
        self.stated_policy(tool.definition.name.as_str())
            .unwrap_or_else(|| if is_destructive() { Policy::Ask } else { Policy::Allow })
    }

    pub fn is_denied(&self, tool: &str) -> bool {
        self.stated_policy(tool) == Some(Policy::Deny)
    }

    /// The tools that a model may be shown.
    pub async fn offered_tools(&self) -> Vec<Arc<Tool>> {
        let mut tools = self.tools().await;
        tools.retain(|tool| !self.is_denied(tool.definition.name.as_str()));
        tools
    }

    /// The rows of `dsh tool list --json`.
    pub async fn listing(&self) -> Vec<Value> {
        let row = |tool: &Arc<Tool>| {
            let mut row = json!(tool);
            row["policy"] = json!(self.policy_of(tool));
            row
        };
        self.tools().await.iter().map(row).collect()
    }

    fn stated_policy(&self, tool: &str) -> Option<Policy> {
        self.0.policy.read().get(tool).copied()
    }

    pub fn refuse_if_denied(&self, name: &str) -> Result<(), CallError> {
        match self.is_denied(name) {
            true => Err(self.denial(name, "is denied by the profile")),
            false => Ok(()),
        }
    }

    pub(crate) fn needs_approval(&self, tool: &Tool, consent: Consent) -> bool {
        match consent {
            Consent::None => self.policy_of(tool) == Policy::Ask,
            Consent::ToDefaults => {
                self.stated_policy(tool.definition.name.as_str()) == Some(Policy::Ask)
            }
            Consent::Given => false,
        }
    }

    pub(crate) async fn seek_approval(
        &self,
        tool: &Tool,
        arguments: &Value,
        lineage: &Lineage,
    ) -> Result<(), CallError> {
        let name = &tool.definition.name;
        let approver = lineage.approver.as_ref().ok_or_else(|| {
            self.denial(name.as_str(), "needs approval, and there is nobody to ask")
        })?;
        let request = Request {
            tool: name.clone(),
            plugin: tool.plugin.clone(),
            arguments: arguments.clone(),
            is_nested: lineage.depth > 0,
        };
        match self.0.closed.run_until_cancelled(approver(request)).await {
            Some(Verdict::Once | Verdict::Conversation) => Ok(()),
            Some(Verdict::Deny) => Err(not_approved(name.as_str())),
            None => Err(crate::host::closing()),
        }
    }

    fn denial(&self, name: &str, why: &str) -> CallError {
        let profile = self.profile();
        let flag = if *profile == Default::default() {
            String::new()
        } else {
            format!(" --profile {profile}")
        };
        Code::Denied.error(format!(
            "`{name}` {why}; the user can allow it with `dsh tool allow {name}{flag}`"
        ))
    }
}
