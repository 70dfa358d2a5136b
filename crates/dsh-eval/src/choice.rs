//! What a model has chosen for a prompt, and why that is a miss if it is one.

use dsh_code::{Offer, ToolsMode};
use dsh_model::{Completion, FunctionCall, parse_arguments};
use dsh_tool::{CallError, Definition, RawJson, ToolName};
use serde::Serialize;

use crate::cases::PromptCase;
use crate::difference::{differences, shown};

#[derive(Clone, Serialize)]
pub struct Choice {
    /// `None` if it has answered in words.
    pub tool: Option<String>,
    /// As it wrote them. They are a string if they were not JSON.
    pub arguments: Option<RawJson>,
    /// The start of its words, if it has called no tool.
    pub said: Option<String>,
    /// `None` for a hit.
    pub why: Option<String>,
}

impl Choice {
    /// Of several calls, the worst counts.
    pub(crate) fn of(reply: &Completion, case: &PromptCase, offer: &Offer) -> Self {
        let calls = Vec::from_iter(reply.calls.iter().map(|call| Self::of_call(call, case, offer)));
        let worst = calls.iter().min_by_key(|it| (it.tool == case.tool, it.why.is_none()));
        let mut choice = worst.cloned().unwrap_or_else(|| Self {
            tool: None,
            arguments: None,
            said: Some(shown(reply.text.trim())),
            why: case.tool.as_ref().map(|tool| format!("expected {tool}")),
        });
        if reply.is_cut {
            choice.why = Some("the reply was cut off: raise its limit in `model.options`".into());
        } else if let Some(why) =
            choice.why.as_mut().filter(|_| calls.iter().any(|it| it.why.is_none()))
        {
            *why += "; it made the right call too";
        }
        choice
    }

    fn of_call(call: &FunctionCall, case: &PromptCase, offer: &Offer) -> Self {
        let (name, text) = unwrapped(call, offer);
        let written = parse_arguments(&text);
        let definition = offer.tools.iter().find(|tool| tool.name.as_str() == name);
        let why = match definition.filter(|_| case.tool.as_ref() == Some(&name)) {
            None => Some(format!("expected {}", case.tool.as_deref().unwrap_or("no tool"))),
            Some(_) if offer.mode == ToolsMode::Search && !offer.mode.forwards(&call.name) => {
                Some(format!("expected it through {}", ToolName::CALL_TOOL))
            }
            Some(tool) => fault_in(written.clone(), tool, case),
        };
        let arguments = Some(written.unwrap_or_else(|_| RawJson::of(&text)));
        Self { tool: Some(name), arguments, said: None, why }
    }

    /// What makes two of them the same. Words never repeat exactly, so they do not count.
    pub(crate) fn key(&self) -> [Option<&str>; 3] {
        [self.tool.as_deref(), self.arguments.as_ref().map(RawJson::as_str), self.why.as_deref()]
    }
}

/// A call of `call_tool` is one of the tool that it names.
fn unwrapped(
    FunctionCall { name, arguments, .. }: &FunctionCall,
    offer: &Offer,
) -> (String, String) {
    let inner = offer.mode.forwards(name).then(|| dsh_code::forwarded_to(arguments.clone().into()));
    match inner {
        Some(Ok((name, arguments))) => (name, String::from_utf8_lossy(&arguments).into_owned()),
        _ => (name.clone(), arguments.clone()),
    }
}

/// It judges what the tool would get, so that a default stands for what the model has left out.
fn fault_in(
    written: Result<RawJson, CallError>,
    tool: &Definition,
    case: &PromptCase,
) -> Option<String> {
    let given = match written.and_then(|it| tool.admit(it.into_bytes(), usize::MAX)) {
        Ok(given) => given,
        Err(refusal) => return Some(refusal.to_string()),
    };
    let found = differences(case.arguments.as_ref()?.root(), given.root());
    (!found.is_empty()).then(|| found.join("; "))
}
