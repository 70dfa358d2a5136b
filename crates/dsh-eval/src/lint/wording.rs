//! The findings on a tool's name and description.

use std::collections::HashSet;

use dsh_search::words::{Kind, is_unspaced, split, term};
use dsh_tool::Definition;
use serde_json::Value;

use super::finding::Finding;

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
/// What Claude Code and others put before a tool's name. All three providers take 64 characters.
const CLIENT_PREFIX: &str = "mcp__dsh__";
const LONGEST_NAME: usize = 64 - CLIENT_PREFIX.len();
/// Stems that begin alike for this long are taken for one word, as `calc` and `calculate` are.
const SHARED_START: usize = 3;

pub(super) fn name(tool: &Definition) -> Option<Finding> {
    let name = tool.name.as_str();
    if name.len() > LONGEST_NAME {
        let message = format!(
            "an MCP client puts `{CLIENT_PREFIX}` or the like before the name, and providers \
             refuse more than 64 characters: shorten it to {LONGEST_NAME}"
        );
        return Some(Finding::warning("provider", message));
    }
    let message = if name.split('_').any(str::is_empty) {
        "the name has a stray `_`: put one between words, and none at the end"
    } else if name.split('_').all(is_empty_word) {
        "the name does not say what the tool does: use a verb and a noun, as in `query_current_time`"
    } else {
        return None;
    };
    Some(Finding::warning("name", message))
}

fn is_empty_word(part: &str) -> bool {
    let word = part.trim_end_matches(|c: char| c.is_ascii_digit());
    word.len() < 2 || is_among(EMPTY_WORDS, word)
}

pub(super) fn description(tool: &Definition) -> Option<Finding> {
    let (text, words) = (&tool.description, words(&tool.description));
    // Chinese is read in overlapping pairs of characters, and has about one word to two of them.
    let count =
        words.iter().map(|word| if word.contains(is_unspaced) { 1 } else { 2 }).sum::<usize>() / 2;
    if count < FEWEST_WORDS {
        let message = "the description is too short for a model to choose by: say what the tool does, and when to call it";
        // An MCP server's words may be someone else's, and its name often says the rest.
        let is_forgiven = tool.is_relayed && count > 0;
        let finding = if is_forgiven { Finding::warning } else { Finding::error };
        return Some(finding("description", message));
    }
    if is_unrelated(tool, &words) {
        let message = "the description shares no word with the name or the parameters: say what this tool does, in their terms";
        return Some(Finding::warning("unrelated", message));
    }
    let message = "the description does not say when to call the tool: add \"Call it when …\"";
    (is_english_or_chinese(text) && !says_when(text, &words))
        .then(|| Finding::warning("description", message))
}

/// Only words of one script can be compared, so a Chinese description of a tool that is otherwise in
/// English passes.
fn is_unrelated(tool: &Definition, description: &[String]) -> bool {
    let mut texts = vec![tool.name.as_str()];
    for (name, schema) in tool.input_schema.properties() {
        let options = schema["enum"].as_array().into_iter().flatten();
        texts.push(name);
        texts.extend(options.chain([&schema["description"]]).filter_map(Value::as_str));
    }
    let (subject, said) = (telling_starts(&words(&texts.join(" "))), telling_starts(description));
    let is_latin = 2 * said.iter().filter(|start| start.is_ascii()).count() > said.len();
    subject.iter().any(|start| start.is_ascii() == is_latin) && subject.is_disjoint(&said)
}

/// How each word that tells something begins.
fn telling_starts(words: &[String]) -> HashSet<String> {
    let terms = words.iter().filter(|word| !is_empty_word(word)).map(|word| term(word));
    let telling = terms.filter(|(_, kind)| *kind != Kind::Filler);
    telling.map(|(stem, _)| stem.chars().take(SHARED_START).collect()).collect()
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

/// Lower-case words; and for a script without spaces, each pair of neighbouring characters.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    split(text, |word| words.push(word.to_owned()));
    words.retain(|word| word.chars().count() > 1 || !word.starts_with(is_unspaced));
    words
}
