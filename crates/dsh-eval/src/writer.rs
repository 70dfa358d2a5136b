//! What the model is asked to write: prompts, paraphrases and descriptions. Each is plain text, which
//! even a small model can give.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use dsh_code::Offer;
use dsh_diagnostic::{Diagnostic, Result};
use dsh_tool::Definition;

use crate::cases::PromptCase;
use crate::examiner::Examiner;
use crate::score::Score;

/// For each tool.
const DRAFTS: usize = 4;
/// For each case. With five, even one case's gain can be told from chance.
const PARAPHRASES: usize = 5;
/// How many requests, or rival tools, are shown as examples.
const EXAMPLES: usize = 8;

pub async fn draft_prompts(
    examiner: &Examiner<'_>,
    tools: &[Arc<Definition>],
) -> Result<Vec<PromptCase>> {
    let order = |tool: &Arc<Definition>| {
        format!(
            "An assistant has this tool.\n\n{}\n\nWrite {DRAFTS} different messages that a user \
             might type, each of which needs the tool. Use everyday words and real values, and do \
             not name the tool. Reply with one message on each line, and nothing else.",
            portrait(tool)
        )
    };
    let replies = examiner.write("Drafting prompts", tools.iter().map(order).collect()).await?;
    let (mut drafts, mut seen) = (Vec::new(), HashSet::new());
    for (tool, reply) in tools.iter().zip(replies) {
        let draft = |say| PromptCase::by_model(say, Some(tool.name.to_string()), None);
        let new = lines(&reply).filter(|say| seen.insert(say.to_lowercase()));
        drafts.extend(new.take(DRAFTS).map(draft));
    }
    if drafts.is_empty() {
        return Err(Diagnostic::new("the model has drafted no prompts").hint("write some yourself"));
    }
    Ok(drafts)
}

/// The model sees no tool here, so it cannot echo a description.
pub(crate) async fn paraphrase(
    examiner: &Examiner<'_>,
    cases: &[PromptCase],
) -> Result<Vec<PromptCase>> {
    let order = |case: &PromptCase| {
        format!(
            "Reword the message below in {PARAPHRASES} different ways. Keep its meaning, its \
             language, and every name and number. Do not answer it. Reply with one rewording on \
             each line, and nothing else.\n\nMessage: {}",
            case.say
        )
    };
    let replies = examiner.write("Paraphrasing", cases.iter().map(order).collect()).await?;
    let mut seen: HashSet<_> = cases.iter().map(|case| case.say.trim().to_lowercase()).collect();
    let mut fresh = Vec::new();
    for (case, reply) in cases.iter().zip(replies) {
        let new = lines(&reply).filter(|say| seen.insert(say.to_lowercase())).take(PARAPHRASES);
        fresh.extend(
            new.map(|say| PromptCase::by_model(say, case.tool.clone(), case.arguments.clone())),
        );
    }
    Ok(fresh)
}

/// A description for each of `tools`, in the light of the `scores` of `cases`. It may be empty.
pub(crate) async fn describe(
    examiner: &Examiner<'_>,
    offer: &Offer,
    tools: &[&Arc<Definition>],
    cases: &[PromptCase],
    scores: &[Score],
) -> Result<Vec<String>> {
    let orders = tools.iter().map(|tool| order_for(tool, offer, cases, scores));
    let replies = examiner.write("Writing descriptions", orders.collect()).await?;
    Ok(replies.iter().map(|reply| paragraph(reply)).collect())
}

fn order_for(tool: &Definition, offer: &Offer, cases: &[PromptCase], scores: &[Score]) -> String {
    let name = tool.name.as_str();
    let (mut wanted, mut unwanted, mut rivals) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (case, score) in cases.iter().zip(scores).filter(|(_, score)| score.blames(name)) {
        if case.tool.as_deref() == Some(name) { &mut wanted } else { &mut unwanted }
            .push(case.say.clone());
        rivals.extend(score.got.iter().map(|it| &it.choice.tool).chain([&case.tool]).flatten());
    }
    let is_rival = |other: &&Arc<Definition>| {
        other.name != tool.name && rivals.contains(&other.name.to_string())
    };
    let rivals =
        offer.tools.iter().filter(is_rival).map(|it| format!("{}: {}", it.name, it.description));
    let mut order = format!(
        "An assistant chooses tools by their descriptions. It has this one.\n\n{}",
        portrait(tool)
    );
    for (heading, examples) in [
        ("It should call the tool for these messages, but got them wrong:", wanted),
        ("It called the tool for these messages, but should not have:", unwanted),
        ("It confuses the tool with these others:", rivals.collect()),
    ] {
        if !examples.is_empty() {
            order += &format!(
                "\n\n{heading}\n- {}",
                examples[..examples.len().min(EXAMPLES)].join("\n- ")
            );
        }
    }
    format!(
        "{order}\n\nWrite a better description of {name}, in two sentences. Say what it does, and \
         then which kinds of request it should be called for, so that it covers the messages above \
         without copying them. Reply with the description, and nothing else."
    )
}

fn portrait(Definition { name, description, input_schema, .. }: &Definition) -> String {
    format!("Name: {name}\nDescription: {description}\nParameters: {}", input_schema.as_json())
}

/// A reply's lines, without the introduction, numbers and quotes that models add unasked.
fn lines(reply: &str) -> impl Iterator<Item = String> {
    let bare = reply.lines().map(|line| {
        let line = line.trim();
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let marks = if unnumbered == line { ["- ", "* ", "• "] } else { [". ", ") ", "、"] };
        unquoted(marks.iter().find_map(|mark| unnumbered.strip_prefix(mark)).unwrap_or(line))
    });
    bare.filter(|line| !line.is_empty() && !line.ends_with([':', '：']) && !line.starts_with("```"))
}

/// A reply on one line, without any "Here is the description:".
fn paragraph(reply: &str) -> String {
    let is_preface =
        |start: &str| start.to_lowercase().contains("description") && !start.contains('.');
    let body =
        reply.split_once(':').filter(|(start, _)| is_preface(start)).map_or(reply, |it| it.1);
    unquoted(&Vec::from_iter(body.split_whitespace()).join(" "))
}

fn unquoted(text: &str) -> String {
    let inner = text.trim().strip_prefix(['"', '“']).and_then(|it| it.strip_suffix(['"', '”']));
    inner.unwrap_or(text.trim()).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_description_keeps_all_its_words() {
        for (reply, description) in [
            ("Greets. Call it for:\n- hello\n- welcome", "Greets. Call it for: - hello - welcome"),
            ("Here is a better description:\n\n\"Greets.\"\n", "Greets."),
            ("Edits a description. Call it for: typos", "Edits a description. Call it for: typos"),
        ] {
            assert_eq!(paragraph(reply), description);
        }
    }

    #[test]
    fn a_list_is_read_however_it_is_marked() {
        let reply = "Here you are:\n```\n1. \"Add 2\"\n2) 3 plus 4\n\n- 5 - 1\n3、“几点”\n1.5 plus 2\n7 - 2?\n```";
        let expected = ["Add 2", "3 plus 4", "5 - 1", "几点", "1.5 plus 2", "7 - 2?"];
        assert_eq!(Vec::from_iter(lines(reply)), expected);
    }
}
