//! HTML as text, with headings, lists, links and code marked as in Markdown.

use html5gum::StartTag;
use reqwest::Url;

use crate::elements::{self, Event, attribute, is_block};

const LINES: &[&str] = &["br", "caption", "dd", "div", "dt", "figcaption", "li", "summary"];
const MAX_INDENT: usize = 8;
const MAX_COLSPAN: usize = 32;
/// Each short link would repeat a long base, so that a small page could make a vast text.
const MAX_URL_BYTES: usize = 2048;
const MAX_LINKS: usize = 10_000;

pub struct Page {
    pub title: Option<String>,
    pub text: String,
}

pub fn render(html: &str, url: &Url) -> Page {
    let mut writer = Writer { base: short(url.clone()), ..Writer::default() };
    elements::walk(html, |event| match event {
        Event::Open(name, tag) => writer.open(name, tag),
        Event::Close(name) => writer.close(name),
        Event::Text(text) => writer.write(text),
    });
    let title = writer.title.split_whitespace().collect::<Vec<_>>().join(" ");
    let title = title[..title.floor_char_boundary(1024)].to_owned();
    Page { title: Some(title).filter(|title| !title.is_empty()), text: writer.text }
}

/// What is owed before the next word. Of several, the widest is written.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    None,
    Space,
    Line,
    Paragraph,
}

#[derive(Default)]
struct Writer {
    text: String,
    title: String,
    base: Option<Url>,
    gap: Gap,
    /// Starts the next word's line, so that an empty heading or item leaves no trace.
    marker: String,
    /// The starts of the spans that have no word yet.
    starts: String,
    /// For each open span, such as a link, what starts and ends it.
    spans: Vec<(String, String)>,
    links: usize,
    /// For each open list, the number of its next item if it is ordered.
    lists: Vec<Option<i32>>,
    /// For each open cell, how many columns it takes.
    cells: Vec<usize>,
    is_in_title: bool,
    is_in_pre: bool,
}

impl Writer {
    fn open(&mut self, name: &str, tag: &StartTag<()>) {
        let attribute = |name| attribute(tag, name);
        let number = |name| attribute(name).and_then(|value| value.trim().parse::<i32>().ok());
        self.separate(name);
        match name {
            "title" => self.is_in_title = true,
            "base" => self.base = self.resolve(attribute("href").as_deref()).or(self.base.take()),
            "a" => match self.resolve(attribute("href").as_deref()) {
                Some(url) => self.start_span("[".into(), format!("]({url})")),
                None => self.start_span(String::new(), String::new()),
            },
            "del" | "s" | "strike" => self.start_span("~~".into(), "~~".into()),
            "sub" | "sup" => self.start_span(format!("<{name}>"), format!("</{name}>")),
            "td" | "th" => {
                self.cells.push((number("colspan").unwrap_or(1).max(1) as usize).min(MAX_COLSPAN));
                // The cell before it in the row has written the bar between them.
                if self.gap >= Gap::Line || !self.text.ends_with('|') {
                    self.bar();
                }
            }
            "img" => self.write(&format!(" {} ", attribute("alt").unwrap_or_default())),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.marker = "#".repeat(name[1..].parse().unwrap_or(1)) + " ";
            }
            "ul" | "ol" => self.lists.push((name == "ol").then(|| number("start").unwrap_or(1))),
            "li" => self.marker = self.next_item(number("value")),
            "pre" if !self.is_in_pre => {
                self.gap = Gap::Paragraph;
                self.word("```\n");
                self.is_in_pre = true;
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "title" => self.is_in_title = false,
            "a" | "del" | "s" | "strike" | "sub" | "sup" => self.end_span(),
            "td" | "th" => {
                for _ in 0..self.cells.pop().unwrap_or(1) {
                    self.gap = Gap::Space;
                    self.bar();
                }
            }
            "li" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.marker.clear(),
            "ul" | "ol" => _ = self.lists.pop(),
            "pre" if self.is_in_pre => {
                self.text += if self.text.ends_with('\n') { "```" } else { "\n```" };
                (self.is_in_pre, self.gap) = (false, Gap::Paragraph);
            }
            _ => {}
        }
        self.separate(name);
    }

    fn separate(&mut self, name: &str) {
        let gap = match name {
            "ul" | "ol" if self.lists.is_empty() => Gap::Paragraph,
            _ if is_block(name) => Gap::Paragraph,
            _ if LINES.contains(&name) => Gap::Line,
            "button" => Gap::Space,
            _ => Gap::None,
        };
        self.gap = self.gap.max(match name {
            "tr" => Gap::Line,
            // A row stays on one line.
            _ if !self.cells.is_empty() && !self.is_in_pre => gap.min(Gap::Space),
            _ => gap,
        });
    }

    fn bar(&mut self) {
        self.word("|");
        self.gap = Gap::Space;
    }

    fn start_span(&mut self, start: String, end: String) {
        self.starts += &start;
        self.spans.push((start, end));
    }

    /// A span without words leaves no trace.
    fn end_span(&mut self) {
        let (start, end) = self.spans.pop().unwrap_or_default();
        match self.starts.strip_suffix(&start) {
            Some(outer) => self.starts.truncate(outer.len()),
            None => self.text += &end,
        }
    }

    fn next_item(&mut self, value: Option<i32>) -> String {
        let indent = "  ".repeat(self.lists.len().saturating_sub(1).min(MAX_INDENT));
        let Some(Some(next)) = self.lists.last_mut() else { return indent + "- " };
        let number = value.unwrap_or(*next);
        *next = number.saturating_add(1);
        format!("{indent}{number}. ")
    }

    /// Only links that lead to another page are worth their length.
    fn resolve(&mut self, href: Option<&str>) -> Option<Url> {
        let href = href.filter(|href| !href.starts_with('#') && self.links < MAX_LINKS)?;
        self.links += 1;
        let url = Url::options().base_url(self.base.as_ref()).parse(href).ok()?;
        short(url).filter(|url| matches!(url.scheme(), "http" | "https" | "mailto"))
    }

    fn write(&mut self, text: &str) {
        if self.is_in_title {
            return self.title.push_str(text);
        }
        if self.is_in_pre {
            return self.word(text);
        }
        for (index, word) in text.split(char::is_whitespace).enumerate() {
            if index > 0 {
                self.gap = self.gap.max(Gap::Space);
            }
            if !word.is_empty() {
                self.word(word);
            }
        }
    }

    fn word(&mut self, word: &str) {
        self.text += match std::mem::take(&mut self.gap) {
            _ if self.text.is_empty() => "",
            Gap::None => "",
            Gap::Space => " ",
            Gap::Line => "\n",
            Gap::Paragraph => "\n\n",
        };
        self.text += &std::mem::take(&mut self.marker);
        self.text += &std::mem::take(&mut self.starts);
        self.text += word;
    }
}

fn short(url: Url) -> Option<Url> {
    (url.as_str().len() <= MAX_URL_BYTES).then_some(url)
}
