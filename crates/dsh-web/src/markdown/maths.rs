//! Finds the formulas in a text. They are taken out before the Markdown is parsed, which would read
//! their `_`, `*` and `\` as its own. Its parser's way with them knows no `\(` or `\[`, which most
//! models write.

use std::ops::Range;

use linkify::LinkFinder;
use math_core::MathDisplay;
use pulldown_cmark::{Event, Options, Parser, Tag};

use super::links::is_harmless;
use super::mathml::{self, MAX_BYTES};

/// A noncharacter, on each side of a formula's number.
const MARK: char = '\u{fdd1}';
const DELIMITERS: [(&str, &str, MathDisplay); 4] = [
    ("$$", "$$", MathDisplay::Block),
    ("\\[", "\\]", MathDisplay::Block),
    ("\\(", "\\)", MathDisplay::Inline),
    ("$", "$", MathDisplay::Inline),
];

pub(super) struct Formula<'a> {
    /// With its delimiters.
    written: &'a str,
    latex: String,
    display: MathDisplay,
}

/// The text with a mark in place of each formula, and those.
pub(super) fn take_out(markdown: &str, options: Options) -> (String, Vec<Formula<'_>>) {
    let (mut text, mut formulas, mut done) = (String::new(), Vec::new(), 0);
    let end = markdown.len()..markdown.len();
    for literal in literals(markdown, options).into_iter().chain([end]) {
        let mut rest = &markdown[done..literal.start.max(done)];
        while let Some(at) = rest.find(['$', '\\', MARK]) {
            text += &rest[..at];
            rest = &rest[at..];
            let skipped = match formula_at(rest) {
                Some(formula) => {
                    text += &format!("{MARK}{}{MARK}", formulas.len());
                    formulas.push_mut(formula).written.len()
                }
                None if rest.starts_with(MARK) => MARK.len_utf8(),
                None => {
                    let is_pair = ["\\\\", "\\$", "$$"].iter().any(|pair| rest.starts_with(pair));
                    text += &rest[..1 + usize::from(is_pair)];
                    1 + usize::from(is_pair)
                }
            };
            rest = &rest[skipped..];
        }
        text += rest;
        text += &markdown[literal.start.max(done)..literal.end.max(done)].replace(MARK, "");
        done = literal.end.max(done);
    }
    (text, formulas)
}

/// What no formula may reach into or across: code, a URL, and the start of a table's cell.
fn literals(markdown: &str, options: Options) -> Vec<Range<usize>> {
    let mut finder = LinkFinder::new();
    let mut all =
        Vec::from_iter(finder.url_can_be_iri(false).links(markdown).map(|it| it.start()..it.end()));
    for (event, place) in Parser::new_ext(markdown, options).into_offset_iter() {
        match event {
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => all.push(place),
            // What only looks like a link is common in a formula, as in `f[x](y)`.
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })
                if is_harmless(&dest_url) =>
            {
                all.push(place)
            }
            Event::Start(Tag::TableCell) => all.push(place.start..place.start),
            _ => {}
        }
    }
    all.sort_by_key(|place| place.start);
    all
}

fn formula_at(text: &str) -> Option<Formula<'_>> {
    let (open, close, display) =
        DELIMITERS.into_iter().find(|(open, ..)| text.starts_with(open))?;
    let within = &text[open.len()..text.floor_char_boundary(MAX_BYTES)];
    let latex = &within[..within.find(close)?];
    let (written, after) = text.split_at(open.len() + latex.len() + close.len());
    let is_formula = match open {
        // Not so in "$5 and $10", "$5-$10" or "$HOME/$USER".
        "$" => {
            latex.trim() == latex
                && !latex.contains('\n')
                && !after.starts_with(|c: char| c.is_ascii_alphanumeric() || "{(".contains(c))
        }
        // Markdown's own way to write a bracket, as in `\[1\]`.
        "\\[" => latex.contains(|c| " \n\\^_=+".contains(c)),
        _ => true,
    };
    let is_whole = !latex.trim().is_empty() && !latex.contains("\n\n");
    (is_formula && is_whole).then(|| Formula { written, latex: unquoted(latex), display })
}

/// In a quotation, each line after the first starts with that quotation's mark.
fn unquoted(latex: &str) -> String {
    let is_quoted = latex.split('\n').skip(1).all(|line| line.trim_start().starts_with('>'));
    match latex.split_once('\n').filter(|_| is_quoted) {
        Some((first, rest)) => {
            let lines = rest.lines().map(|line| line.trim_start_matches(['>', ' ']));
            format!("{first} {}", Vec::from_iter(lines).join(" "))
        }
        None => latex.into(),
    }
}

/// One that cannot be converted is shown as it was written.
pub(super) fn put_in<'a>(events: Vec<Event<'a>>, formulas: &[Formula<'a>]) -> Vec<Event<'a>> {
    let converted =
        mathml::convert(&Vec::from_iter(formulas.iter().map(|it| (&*it.latex, it.display))));
    let mut all = Vec::new();
    for event in events {
        match event {
            Event::Text(text) if text.contains(MARK) => {
                for (index, part) in text.split(MARK).enumerate() {
                    let number = part.parse::<usize>().ok().filter(|_| index % 2 == 1);
                    all.push(match number.and_then(|at| formulas.get(at).zip(converted.get(at))) {
                        Some((_, Some(mathml))) => Event::InlineHtml(mathml.clone().into()),
                        Some((formula, None)) => Event::Code(formula.written.into()),
                        None => Event::Text(part.to_owned().into()),
                    });
                }
            }
            other => all.push(other),
        }
    }
    all
}
