//! What can be told from definitions alone about how well a model will use them.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde_json::Value;

use crate::problem::join;
use crate::{CommandDefinition, Definition, Registration, ToolName};

/// Words that say nothing of what a tool does.
const EMPTY_WORDS: &str = "a action b bar baz call data demo do example exec execute f fn foo func \
    function get handle handler it main my new process run sample stuff t temp test thing tmp tool x";
/// Words that introduce an occasion.
const OCCASIONS: &str = "when whenever if before after once useful";
/// After these, `if` and `when` begin the tool's answer instead.
const FINDING_OUT: &str = "check checks determine determines report reports tell tells test tests";
/// A bare 调用 or 使用 is as often what the tool itself does.
const CHINESE_OCCASIONS: &str = "时调用 時調用 时使用 時使用 时用 時用 时可 時可 时请 時請 时， 時， \
    时候 時候 前调用 前調用 后调用 後調用 前使用 后使用 後使用 当用户 當用戶 用户要 用戶要 用户问 \
    用戶問 如果 需要 询问 詢問 想要 适用 適用 适合 適合 场景 場景";
const FEWEST_WORDS: usize = 5;
/// In characters, since Chinese has no spaces.
const SHORTEST_PURPOSE: usize = 10;
/// The share of words that two descriptions must have in common to be confused.
const ALIKE: f64 = 0.8;

/// A row of `dsh plugin check --json`. Its message says how to fix it.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub rule: &'static str,
    pub level: Severity,
    pub tool: Option<ToolName>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

pub fn lint(tools: &[&Definition]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (tool, twin) in tools.iter().zip(twins(tools)) {
        let twin = twin.map(|twin| {
            warning(format!("its description is much like that of `{twin}`: say what sets them apart, or merge them"))
        });
        let results = [
            ("name", name(tool)),
            ("description", description(tool)),
            ("output", output(tool)),
            ("distinct", twin),
        ];
        let undescribed = undescribed(tool.input_schema.as_json()).into_iter().map(|path| {
            (
                "parameters",
                Some(warning(format!(
                    "`{path}` has no description: say what to pass, with an example"
                ))),
            )
        });
        findings.extend(results.into_iter().chain(undescribed).filter_map(|(rule, result)| {
            result.map(|(level, message)| Finding {
                rule,
                level,
                tool: Some(tool.name.clone()),
                message,
            })
        }));
    }
    findings
}

/// For all that is not a tool.
pub fn lint_handlers(handlers: &[Registration]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut warn = |rule, message| {
        findings.push(Finding { rule, level: Severity::Warning, tool: None, message })
    };
    for handler in handlers {
        match handler {
            Registration::Hook(hook) => {
                for glob in hook.tools.iter().flatten().filter(|glob| !glob.may_match()) {
                    warn(
                        "hook",
                        format!(
                            "`{glob}` can match no tool: a tool's name has only a-z, 0-9 and _"
                        ),
                    );
                }
            }
            Registration::Skill(skill) if skill.description.chars().count() < SHORTEST_PURPOSE => {
                warn(
                    "skill",
                    format!(
                        "a model cannot tell when to load `{}`: say in its description what it is for",
                        skill.name
                    ),
                );
            }
            Registration::Command(command) => {
                let name = command.name.as_str();
                if CommandDefinition::BUILT_IN.contains(&name) {
                    warn("command", format!("chat has a `/{name}` of its own: rename this one"));
                }
                if command.description.trim().is_empty() {
                    warn("command", format!("`/{name}` has no description: give one for `/help`"));
                }
            }
            _ => {}
        }
    }
    findings
}

type Verdict = (Severity, String);

fn warning(message: impl Into<String>) -> Verdict {
    (Severity::Warning, message.into())
}

fn name(tool: &Definition) -> Option<Verdict> {
    let mut parts = tool.name.as_str().split('_');
    if parts.clone().any(str::is_empty) {
        return Some(warning(
            "the name has a stray `_`: put one between words, and none at the end",
        ));
    }
    let is_empty = |part: &str| {
        let word = part.trim_end_matches(|c: char| c.is_ascii_digit());
        word.len() < 2 || is_among(EMPTY_WORDS, word)
    };
    parts.all(is_empty).then(|| warning("the name does not say what the tool does: use a verb and a noun, as in `query_current_time`"))
}

fn description(tool: &Definition) -> Option<Verdict> {
    let words = words(&tool.description);
    // Chinese is read in overlapping pairs of characters, and has about one word to two of them.
    let count =
        words.iter().map(|word| if word.contains(is_unspaced) { 1 } else { 2 }).sum::<usize>() / 2;
    if count < FEWEST_WORDS {
        let message = "the description is too short for a model to choose by: say what the tool does, and when to call it";
        return Some((Severity::Error, message.into()));
    }
    (is_english_or_chinese(&tool.description) && !says_when(&tool.description, &words)).then(|| {
        warning("the description does not say when to call the tool: add \"Call it when …\"")
    })
}

fn says_when(text: &str, words: &[String]) -> bool {
    let earlier = [""].into_iter().chain(words.iter().map(String::as_str));
    let is_cue = |(earlier, word): (&str, &String)| {
        is_among(OCCASIONS, word) && !is_among(FINDING_OUT, earlier)
            || is_among("use call", earlier) && is_among("it this for to", word)
    };
    earlier.zip(words).any(is_cue) || CHINESE_OCCASIONS.split(' ').any(|cue| text.contains(cue))
}

/// By its script. There are no cues to look for in another.
fn is_english_or_chinese(text: &str) -> bool {
    let letters = text.chars().filter(|letter| letter.is_alphabetic());
    let others = letters.clone().filter(|c| !matches!(c, 'A'..='z' | '\u{3400}'..='\u{9fff}'));
    others.count() * 4 <= letters.count()
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

/// Without a schema, only calling the tool could tell.
fn output(tool: &Definition) -> Option<Verdict> {
    let is_text = tool.output_schema.as_ref()?.as_json()["type"] == "string";
    is_text.then(|| warning("it returns plain text: return an object with named fields, which a model can reason over"))
}

/// The paths of the properties that have no description. A shared type is looked at only once.
fn undescribed(root: &Value) -> Vec<String> {
    let shared = ["$defs", "definitions"].into_iter().filter_map(|key| root[key].as_object());
    let shared = shared.flatten().flat_map(|(name, schema)| undescribed_in(root, schema, name));
    undescribed_in(root, root, "").into_iter().chain(shared).collect()
}

fn undescribed_in(root: &Value, schema: &Value, path: &str) -> Vec<String> {
    let is_described =
        |schema: &Value| schema["description"].as_str().is_some_and(|text| !text.trim().is_empty());
    let mut paths = Vec::new();
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        let path = join(path, name);
        let target = property["$ref"].as_str().and_then(|to| root.pointer(to.strip_prefix('#')?));
        // A constant leaves the model nothing to choose.
        if !(is_described(property)
            || target.is_some_and(is_described)
            || property.get("const").is_some())
        {
            paths.push(path.clone());
        }
        paths.extend(undescribed_in(root, property, &path));
    }
    if let Some(items) = schema.get("items") {
        paths.extend(undescribed_in(root, items, &format!("{path}[]")));
    }
    let branches = ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array());
    paths.extend(branches.flatten().flat_map(|branch| undescribed_in(root, branch, path)));
    paths
}

/// For each tool, an earlier one whose description has nearly the same words.
fn twins<'a>(tools: &[&'a Definition]) -> Vec<Option<&'a ToolName>> {
    /// Bounds the work when thousands of descriptions are made of the same few words.
    const CANDIDATES: usize = 32;

    let sets: Vec<HashSet<_>> =
        tools.iter().map(|tool| words(&tool.description).into_iter().collect()).collect();
    let mut uses = HashMap::<_, usize>::new();
    sets.iter().flatten().for_each(|word| *uses.entry(word).or_default() += 1);
    let mut holders = HashMap::<_, Vec<usize>>::new();
    let twin_of = |index: usize| {
        let set = &sets[index];
        // Two sets that are alike must share one of their rarest words.
        let mut rarest: Vec<_> = set.iter().collect();
        rarest.sort_by_key(|word| (uses[word], *word));
        rarest.truncate((set.len() as f64 * (1.0 - ALIKE)).ceil() as usize + 1);
        let is_alike = |&&other: &&usize| {
            let shared = set.intersection(&sets[other]).count();
            shared as f64 >= ALIKE * (set.len() + sets[other].len() - shared) as f64
        };
        let mut candidates =
            rarest.iter().filter_map(|word| holders.get(word)).flatten().take(CANDIDATES);
        let twin = candidates.find(is_alike).map(|&other| &tools[other].name);
        rarest.into_iter().for_each(|word| holders.entry(word).or_default().push(index));
        twin
    };
    (0..sets.len()).map(twin_of).collect()
}

/// Lower-case words; and for a script without spaces, each pair of neighbouring characters.
fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for phrase in text.to_lowercase().split(|c: char| !c.is_alphanumeric()) {
        let letters: Vec<_> = phrase.chars().collect();
        for run in letters.chunk_by(|&a, &b| is_unspaced(a) == is_unspaced(b)) {
            let size = if is_unspaced(run[0]) { run.len().min(2) } else { run.len() };
            words.extend(run.windows(size).map(String::from_iter));
        }
    }
    words
}

fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{9fff}')
}
