//! What a page of the docs shows: its code blocks, and the commands in them.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::harness::repository;

/// Stands for any text within a line or, on a line of its own, for any number of lines.
const GAP: &str = "…";

pub struct Block {
    pub language: String,
    pub text: String,
    /// The code span that ends the paragraph before it, as in "Save this as `tools.py`:".
    pub file: Option<String>,
}

/// A command of a `console` block, with the output that is shown for it.
pub struct Step {
    pub command: String,
    pub shown: String,
}

/// The code blocks of `page`, a path in the repository.
pub fn blocks(page: &str) -> Vec<Block> {
    let markdown = fs::read_to_string(repository().join(page)).unwrap();
    let mut events = Parser::new(&markdown);
    let (mut blocks, mut file) = (Vec::new(), None);
    while let Some(event) = events.next() {
        match event {
            Event::Code(span) => file = Some(span.to_string()),
            Event::Text(text) if matches!(&*text, ":" | "：") => {}
            Event::End(TagEnd::Paragraph) => {}
            Event::Start(Tag::CodeBlock(kind)) => {
                let language = match kind {
                    CodeBlockKind::Fenced(language) => language.to_string(),
                    CodeBlockKind::Indented => String::new(),
                };
                let mut text = String::new();
                while let Some(Event::Text(piece)) = events.next() {
                    text += &piece;
                }
                blocks.push(Block { language, text, file: file.take() });
            }
            _ => file = None,
        }
    }
    blocks
}

/// A command follows `$ `, and goes on in the next line after a backslash.
pub fn steps(console: &str) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for line in console.lines() {
        if let Some(command) = line.strip_prefix("$ ") {
            steps.push(Step { command: command.to_owned(), shown: String::new() });
            continue;
        }
        let step = steps.last_mut().unwrap_or_else(|| panic!("no command has printed: {line}"));
        if step.command.ends_with('\\') {
            step.command += &format!("\n{line}");
        } else {
            step.shown += &format!("{line}\n");
        }
    }
    steps
}

/// Whether `printed` is all that is `shown` and no more, apart from its gaps.
pub fn agrees(shown: &str, printed: &str) -> bool {
    let [shown, printed] = [shown, printed].map(|it| Vec::from_iter(it.lines().map(str::trim_end)));
    lines_agree(&shown, &printed)
}

fn lines_agree(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        ([], _) => printed.is_empty(),
        ([GAP, rest @ ..], _) => (0..=printed.len()).any(|at| lines_agree(rest, &printed[at..])),
        ([line, rest @ ..], [first, later @ ..]) => {
            line_agrees(line, first) && lines_agree(rest, later)
        }
        (_, []) => false,
    }
}

fn line_agrees(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once(GAP) else { return shown == printed };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    // Spaces after a gap may only line up the columns of a table.
    let rest = rest.trim_start();
    (0..=printed.len()).filter_map(|at| printed.get(at..)).any(|end| line_agrees(rest, end))
}

#[test]
fn only_a_gap_excuses_a_difference() {
    assert!(agrees("in … ms\n…\nlast\n", "in 12 ms\n那\nmore\nlast\n"));
    assert!(agrees("…\nonly\n…\n", "only\n"));
    assert!(!agrees("first\n", "first\nmore\n"));
    assert!(!agrees("first\nmore\n", "first\n"));
    assert!(!agrees("in … ms\n", "in 12 ms or so\n"));
    assert!(!agrees("in … ms\n", "in 12\n ms\n"));
    assert!(!agrees("…\nb\n…\na\n", "a\nb\n"));
}
