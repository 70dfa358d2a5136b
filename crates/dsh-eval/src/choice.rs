//! What a model has chosen for a prompt, and why that is a miss if it is one.

use dsh_code::Offer;
use dsh_model::{Completion, FunctionCall, parse_arguments};
use dsh_tool::RawJson;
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
    /// Of several calls, any of another tool is a miss, and otherwise the best one counts.
    pub(crate) fn of(reply: &Completion, case: &PromptCase, offer: &Offer) -> Self {
        let mut calls =
            Vec::from_iter(reply.calls.iter().map(|call| Self::of_call(call, case, offer)));
        calls.sort_by_key(|choice| (choice.tool == case.tool, choice.why.is_some()));
        if let [first, .., last] = &mut calls[..]
            && let (true, Some(tool)) =
                (first.tool != last.tool && last.tool == case.tool, &case.tool)
        {
            first.why = Some(format!("expected only {tool}, which it called too"));
        }
        calls.into_iter().next().unwrap_or_else(|| Self {
            tool: None,
            arguments: None,
            said: Some(shown(reply.text.trim())),
            why: case.tool.as_ref().map(|tool| format!("expected {tool}")),
        })
    }

    fn of_call(call: &FunctionCall, case: &PromptCase, offer: &Offer) -> Self {
        let (name, text) = unwrapped(call, offer);
        let written = parse_arguments(&text);
        let definition = offer.tools.iter().find(|tool| tool.name.as_str() == name);
        let why = match definition.filter(|_| case.tool.as_ref() == Some(&name)) {
            None => Some(format!("expected {}", case.tool.as_deref().unwrap_or("no tool"))),
            // What the tool would get, so that a default stands for what the model left out.
            Some(tool) => {
                match written.clone().and_then(|it| tool.admit(it.into_bytes(), usize::MAX)) {
                    Err(refusal) => Some(refusal.to_string()),
                    Ok(given) => (case.arguments.as_ref())
                        .map(|expected| differences(expected.root(), given.root()).join("; "))
                        .filter(|found| !found.is_empty()),
                }
            }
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
