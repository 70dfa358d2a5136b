//! Formulas in LaTeX, as MathML. They are taken out before the Markdown is parsed, which would read
//! their `_`, `*` and `\` as its own. Its parser's way with them knows no `\(` or `\[`, which most
//! models write.

use std::ops::Range;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use pulldown_cmark::{Event, Options, Parser, Tag};

/// A noncharacter, on each side of a formula's number.
const MARK: char = '\u{fdd1}';
/// The converter recurses, so a longer formula stays text.
const MAX_BYTES: usize = 1500;
const DELIMITERS: [(&str, &str, MathDisplay); 4] = [
    ("$$", "$$", MathDisplay::Block),
    ("\\[", "\\]", MathDisplay::Block),
    ("\\(", "\\)", MathDisplay::Inline),
    ("$", "$", MathDisplay::Inline),
];

pub(super) struct Formula<'a> {
    /// With its delimiters.
    written: &'a str,
    latex: &'a str,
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

/// Where there is code or a link, in which `$` is only that.
fn literals(markdown: &str, options: Options) -> Vec<Range<usize>> {
    let is_literal = |event: &Event<'_>| {
        matches!(
            event,
            Event::Code(_) | Event::Start(Tag::CodeBlock(_) | Tag::Link { .. } | Tag::Image { .. })
        )
    };
    let events = Parser::new_ext(markdown, options).into_offset_iter();
    events.filter(|(event, _)| is_literal(event)).map(|(_, place)| place).collect()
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
    (is_formula && !latex.trim().is_empty() && !latex.contains("\n\n")).then_some(Formula {
        written,
        latex,
        display,
    })
}

pub(super) fn put_in<'a>(events: Vec<Event<'a>>, formulas: &[Formula<'a>]) -> Vec<Event<'a>> {
    let mut all = Vec::new();
    for event in events {
        match event {
            Event::Text(text) if text.contains(MARK) => {
                for (index, part) in text.split(MARK).enumerate() {
                    let number = part.parse::<usize>().ok().filter(|_| index % 2 == 1);
                    all.push(match number.and_then(|number| formulas.get(number)) {
                        Some(formula) => formula.render(),
                        None => Event::Text(part.to_owned().into()),
                    });
                }
            }
            other => all.push(other),
        }
    }
    all
}

impl<'a> Formula<'a> {
    /// One that cannot be converted is shown as it was written.
    fn render(&self) -> Event<'a> {
        let converter = LatexToMathML::new(MathCoreConfig::default()).expect("it has no macros");
        let converted = converter.convert_with_local_state(self.latex, self.display).ok();
        // A label or a reference would name, or lead to, a part of the page.
        match converted.filter(|it| !it.mathml.contains(" href=") && !it.mathml.contains(" id=")) {
            Some(it) => Event::InlineHtml(it.mathml.replace(" style=\"", " data-style=\"").into()),
            None => Event::Code(self.written.into()),
        }
    }
}
