//! The visible elements of a page, each opened and closed in order, whatever end tags it omits.
//!
//! A browser's tree builder, which the converters to Markdown use, takes time that grows with the
//! square of the nesting. Here time and memory grow only with a page's size.

use std::borrow::Cow;
use std::collections::HashMap;

use html5gum::{StartTag, Token, Tokenizer, naive_next_state};

const UNSEEN: &[&str] =
    &["iframe", "noembed", "noscript", "script", "select", "style", "svg", "template"];
const VOID: &[&str] = &[
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source",
    "track", "wbr",
];

pub enum Event<'a> {
    Open(&'a str, &'a StartTag<()>),
    Close(&'a str),
    Text(&'a str),
}

pub fn walk(html: &str, visit: impl FnMut(Event)) {
    let mut nesting = Nesting { visit, open: Vec::new(), counts: HashMap::new() };
    let mut tokens = Tokenizer::new(html);
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => {
                // `<style/>` in SVG or XHTML has no end tag to wait for.
                if let (Some(state), false) = (naive_next_state(&tag.name), tag.self_closing) {
                    tokens.set_state(state);
                }
                nesting.start(&String::from_utf8_lossy(&tag.name), &tag);
            }
            Token::EndTag(tag) => nesting.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) if nesting.is_seen() => {
                (nesting.visit)(Event::Text(&String::from_utf8_lossy(&text)));
            }
            _ => {}
        }
    }
    while nesting.pop().is_some() {}
}

pub fn attribute<'a>(tag: &'a StartTag<()>, name: &str) -> Option<Cow<'a, str>> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value))
}

/// Whether it is set apart from the text around it.
pub fn is_block(name: &str) -> bool {
    matches!(name, "article" | "aside" | "footer" | "header" | "main" | "nav" | "section")
        || matches!(name, "blockquote" | "dl" | "figure" | "form" | "hr" | "p" | "pre" | "table")
        || matches!(name, "h1" | "h2" | "h3" | "h4" | "h5" | "h6")
}

struct Nesting<F> {
    visit: F,
    /// Each open element, and whether it is seen.
    open: Vec<(String, bool)>,
    /// How many of each name are open, so that a stray end tag costs no search.
    counts: HashMap<String, usize>,
}

impl<F: FnMut(Event)> Nesting<F> {
    fn is_seen(&self) -> bool {
        self.open.last().is_none_or(|(_, is_seen)| *is_seen)
    }

    fn start(&mut self, name: &str, tag: &StartTag<()>) {
        while self.open.last().is_some_and(|(open, _)| is_ended_by(open, name)) {
            self.pop();
        }
        // `until-found` is a folded section, which a reader can open.
        let is_hidden = attribute(tag, "hidden").is_some_and(|how| how != "until-found");
        let is_seen = self.is_seen() && !is_hidden && !UNSEEN.contains(&name);
        if is_seen {
            (self.visit)(Event::Open(name, tag));
        }
        self.open.push((name.to_owned(), is_seen));
        *self.counts.entry(name.to_owned()).or_default() += 1;
        if tag.self_closing || VOID.contains(&name) {
            self.pop();
        }
    }

    fn end(&mut self, name: &str) {
        if self.counts.get(name).is_some_and(|count| *count > 0) {
            while self.pop().is_some_and(|closed| closed != name) {}
        }
    }

    fn pop(&mut self) -> Option<String> {
        let (name, is_seen) = self.open.pop()?;
        *self.counts.get_mut(&name)? -= 1;
        if is_seen {
            (self.visit)(Event::Close(&name));
        }
        Some(name)
    }
}

/// Whether the start of `next` stands for the end tag of `open`.
fn is_ended_by(open: &str, next: &str) -> bool {
    let is_row = matches!(next, "tr" | "tbody" | "tfoot" | "thead");
    let is_cell = is_row || matches!(next, "td" | "th");
    match open {
        "a" | "li" => next == open,
        "dd" | "dt" => matches!(next, "dd" | "dt"),
        "p" => {
            is_cell || is_block(next) || matches!(next, "dd" | "div" | "dt" | "li" | "ol" | "ul")
        }
        "caption" | "colgroup" | "td" | "th" => is_cell,
        "tr" => is_row,
        "tbody" | "thead" => is_row && next != "tr",
        _ => false,
    }
}
