//! An evaluation as a person reads it. Each part is styled text that is safe to print.

use std::path::Path;

use anyhow::Result;
use dsh_eval::{Choice, Comparison, Confusion, Counted, PromptCase, Score, Spent, Suggestion};
use dsh_manifest::PluginName;
use serde_json::json;

use crate::commands::plugin::report::{Report, mark, place};
use crate::terminal::{self, BOLD, DIM, RED, count, one_line, plain};

const NO_TOOL: &str = "no tool";
const WIDTH: usize = 100;

/// As YAML, to be pasted.
pub fn drafts(prompts: &[PromptCase]) -> String {
    let mut text = "# Model-written, from the tools' own descriptions. Read them before you keep them.\nprompts:\n".to_owned();
    for PromptCase { say, tool, .. } in prompts {
        text +=
            &format!("  - {{say: {}, tool: {}}}\n", json!(say), tool.as_deref().unwrap_or("null"));
    }
    plain(&text).into_owned() + "\n"
}

pub fn scores(scores: &[Score], file: &Path) -> String {
    let mut text = String::new();
    for Score { name, ok, got, hits, tries, line, .. } in scores {
        let rate = format!("{hits:>width$}/{tries}", width = tries.to_string().len());
        let indent = " ".repeat(rate.len() + 8);
        let author =
            if line.is_none() { format!(" {DIM}(model-written){DIM:#}") } else { String::new() };
        text += &format!("{}  {rate}  {}{author}\n", mark(*ok), one_line(name, WIDTH));
        for Counted { choice, count } in got {
            text += &format!("{indent}{count}× {}\n", chosen(choice));
            if let Some(why) = &choice.why {
                text += &format!("{indent}   {RED}{}{RED:#}\n", one_line(why, 4 * WIDTH));
            }
        }
        if let (false, Some(line)) = (ok, line) {
            text += &format!("{indent}{}\n", place(file, *line));
        }
    }
    text
}

fn chosen(Choice { tool, arguments, said, .. }: &Choice) -> String {
    let detail = match (arguments, said.as_deref()) {
        (Some(arguments), _) => arguments.as_str().to_owned(),
        (None, None | Some("")) => "and said nothing".into(),
        (None, Some(said)) => format!("but said: {said}"),
    };
    format!("{} {DIM}{}{DIM:#}", name_of(tool), one_line(&detail, WIDTH))
}

fn name_of(tool: &Option<String>) -> String {
    one_line(tool.as_deref().unwrap_or(NO_TOOL), 64)
}

pub fn confusions(all: &[Confusion]) -> String {
    let mut text = String::new();
    for Confusion { expected, chosen, count, tries } in all {
        text += &format!(
            "  {} in place of {}: {count} of {tries}\n",
            name_of(chosen),
            name_of(expected)
        );
    }
    if all.is_empty() { text } else { format!("\n{BOLD}Mistaken{BOLD:#}\n{text}") }
}

pub fn suggestions(all: &[Suggestion]) -> String {
    if all.is_empty() {
        return "\nThere is nothing to suggest.\n".into();
    }
    let mut text = String::new();
    for Suggestion { tool, before, after, cases, paraphrases, .. } in all {
        text +=
            &format!("\n{BOLD}Suggested for {tool}{BOLD:#} (model-written; no file is changed)\n");
        for (label, said) in [
            ("before", plain(before).replace('\n', " ")),
            ("after", plain(after).into_owned()),
            ("the cases", compared(cases)),
            ("unseen paraphrases", compared(paraphrases)),
        ] {
            text += &format!("  {label:20}{said}\n");
        }
    }
    text
}

fn compared(&Comparison { before, after, tries, p, within_chance }: &Comparison) -> String {
    if tries == 0 {
        return "the model wrote none, so the proposal is untested on new wordings".into();
    }
    let change = if after > before { "gain" } else { "loss" };
    let odds = if p < 0.001 { "p < 0.001".into() } else { format!("p = {p:.3}") };
    let verdict = match within_chance {
        _ if after == before => "no change".into(),
        true => format!("the {change} is within chance ({odds})"),
        false => format!("a clear {change} ({odds})"),
    };
    format!("{before}/{tries} → {after}/{tries}, {verdict}")
}

pub fn summary(plugin: &PluginName, report: &Report<Score>, spent: Spent) -> Result<()> {
    let (requests, tokens) =
        (count(spent.requests, "request"), terminal::turn::tokens(spent.tokens));
    let about = if spent.estimated { "about " } else { "" };
    let Report { passed, failed, .. } = report;
    terminal::print(format!(
        "\nEvaluated {plugin}: {passed} passed, {failed} failed; {requests}, {about}{tokens}"
    ))
}
