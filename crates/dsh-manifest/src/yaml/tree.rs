//! From a YAML text to its nodes.
//!
//! `serde_yaml` has found the text well-formed by now, but it tells no positions, so those come
//! from a parser of events.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use dsh_tool::json::size;
use granit_parser::{
    ErrorKind, Event, Marker, Parser, ScalarStyle, Span, StrInput, StructureStyle,
};

use super::node::{Member, Node, Shape};

const MAX_DEPTH: usize = 128;

pub(super) struct Tree {
    pub root: Arc<Node>,
    pub aliases: Vec<Arc<Node>>,
}

/// Why there is no tree.
pub(super) struct Refusal {
    pub message: String,
    pub line: usize,
    /// Another spelling for a part of the text, which means the same and would be taken.
    mend: Option<(Range<usize>, String)>,
}

fn refusal(message: impl Into<String>, line: usize) -> Refusal {
    Refusal { message: message.into(), line, mend: None }
}

impl Tree {
    /// Aliases may stand for `limit` bytes in all. This parser is stricter than `serde_yaml` on a
    /// few points, where `text` is respelled for it. Each costs a parse, so `limit` bounds that too.
    pub fn of(text: &mut String, limit: usize) -> Result<Self, Refusal> {
        for _ in 0..limit / text.len().max(limit / 1000) {
            match Self::build(text, limit) {
                Err(Refusal { mend: Some((part, new)), .. }) => text.replace_range(part, &new),
                built => return built,
            }
        }
        Self::build(text, limit)
    }

    fn build(text: &str, limit: usize) -> Result<Self, Refusal> {
        let as_in_serde_yaml = granit_parser::options! { bom_inside_document_as_content: true };
        let mut builder = Builder {
            text,
            events: Parser::new_from_str_with_options(text, as_in_serde_yaml),
            cursor: 0,
            anchors: HashMap::new(),
            aliases: Vec::new(),
            aliased: 0,
            limit,
        };
        let root = builder.only_document()?;
        Ok(Self { root, aliases: builder.aliases })
    }
}

struct Builder<'a> {
    text: &'a str,
    events: Parser<'a, StrInput<'a>>,
    /// The end of what has been read. Punctuation has no events, and is found from here.
    cursor: usize,
    anchors: HashMap<usize, Arc<Node>>,
    aliases: Vec<Arc<Node>>,
    aliased: usize,
    limit: usize,
}

impl<'a> Builder<'a> {
    /// An empty document, such as the one that a closing `---` begins, does not count.
    fn only_document(&mut self) -> Result<Arc<Node>, Refusal> {
        let mut found = None;
        while let Some(event) = self.next()? {
            if !event.0.is_node() {
                continue;
            }
            let node = self.node(event, 0)?;
            let line = node.line;
            if node.plain() != Some("") && found.replace(node).is_some() {
                let message = "a `---` above this line begins a second YAML document";
                return Err(refusal(message, line));
            }
        }
        let (nothing, end) = (Shape::Scalar { text: "".into(), is_plain: true }, self.text.len());
        Ok(found.unwrap_or_else(|| Arc::new(Node::new(nothing, end..end, 1))))
    }

    fn next(&mut self) -> Result<Option<(Event<'a>, Span)>, Refusal> {
        let event = self.events.next().transpose();
        event.map_err(|error| {
            let at = offset(*error.marker());
            let blanks = self.text[..at].trim_end_matches([' ', '\t']).len()..at;
            let mend = match error.kind() {
                ErrorKind::CommentNotSeparated => Some((at..at, " ".into())),
                // Only between brackets, or `serde_yaml` would have refused it.
                ErrorKind::TabInBlockIndentation => Some((blanks, "    ".into())),
                ErrorKind::PlainScalarStartsWithDashFlowIndicator => {
                    Some((at..at + 1, "'-'".into()))
                }
                // A block of text that is announced below its key, and is indented no further.
                _ if self.text[at..].starts_with(['>', '|'])
                    && self.text[..blanks.start].ends_with('\n') =>
                {
                    Some((at..at, " ".into()))
                }
                _ => None,
            };
            Refusal { mend, ..refusal(error.info(), error.marker().line()) }
        })
    }

    /// The next node of a list or a map, unless it ends here.
    fn next_within(&mut self, is_flow: bool) -> Result<Option<(Event<'a>, Span)>, Refusal> {
        let event = self.next()?.filter(|(event, _)| event.is_node());
        if is_flow {
            self.step_over(&[',']);
            if event.is_none() {
                self.step_over(&[']', '}']);
            }
        }
        Ok(event)
    }

    fn node(&mut self, (event, at): (Event<'a>, Span), depth: usize) -> Result<Arc<Node>, Refusal> {
        let (anchor, line) = (event.anchor_id(), at.start.line());
        let (tag, span) = (event.tag().map(|tag| tag.original()), offset(at.start)..offset(at.end));
        let too_deep = || refusal(format!("values nest past the limit of {MAX_DEPTH}"), line);
        let mut node = match event {
            _ if depth > MAX_DEPTH => return Err(too_deep()),
            Event::Scalar { value, style, .. } => {
                let is_plain = match tag.as_deref() {
                    Some("!!int" | "!!float" | "!!bool" | "!!null") => true,
                    Some(_) => false,
                    None => matches!(style, ScalarStyle::Plain { .. }),
                };
                // The parser puts `~` where nothing is written.
                let is_absent = matches!(style, ScalarStyle::Plain { implicit: true, .. });
                let text = if is_absent { String::new() } else { value.into_owned() };
                let span = if is_absent { self.cursor..self.cursor } else { self.trim(span) };
                self.cursor = span.end;
                let comment = self.text[span.end..].trim_start_matches(' ').strip_prefix('#');
                let is_commented_out =
                    is_absent && comment.is_some_and(|it| it.starts_with(char::is_alphanumeric));
                Node { is_commented_out, ..Node::new(Shape::Scalar { text, is_plain }, span, line) }
            }
            Event::SequenceStart { style, .. } | Event::MappingStart { style, .. } => {
                let is_flow = style == StructureStyle::Flow;
                if is_flow && self.text[span.start..].starts_with(['[', '{']) {
                    self.cursor = span.start + 1;
                }
                let shape = match event {
                    Event::SequenceStart { .. } => Shape::List(self.items(is_flow, depth + 1)?),
                    _ => Shape::Map(self.entries(is_flow, depth + 1)?),
                };
                let span = span.start.min(self.cursor)..self.cursor;
                Node { is_flow, ..Node::new(shape, span, line) }
            }
            _ => return self.alias(event.alias_id(), span, line),
        };
        if node.depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let own = ["!", "!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map"];
        node.tag = tag.filter(|tag| !own.contains(&tag.as_str()));
        node.has_anchor |= anchor.is_some();
        let node = Arc::new(node);
        self.anchors.extend(anchor.map(|id| (id, node.clone())));
        Ok(node)
    }

    fn alias(
        &mut self,
        anchor: Option<usize>,
        span: Range<usize>,
        line: usize,
    ) -> Result<Arc<Node>, Refusal> {
        let Some(target) = anchor.and_then(|id| self.anchors.get(&id)) else {
            return Err(refusal("an alias stands inside what it refers to", line));
        };
        self.aliased += target.weight;
        if self.aliased > self.limit {
            let message = format!("YAML aliases expand past the limit of {}", size(self.limit));
            return Err(refusal(message, line));
        }
        self.cursor = span.end;
        let alias = Arc::new(Node::new(Shape::Alias(target.clone()), span, line));
        self.aliases.push(alias.clone());
        Ok(alias)
    }

    fn items(&mut self, is_flow: bool, depth: usize) -> Result<Vec<Member>, Refusal> {
        let mut items = Vec::new();
        while let Some(event) = self.next_within(is_flow)? {
            let start = if is_flow { next_token(self.text, self.cursor) } else { self.next_dash() };
            self.cursor = start + usize::from(!is_flow);
            let (head, value) = (start..self.cursor, self.node(event, depth)?);
            items.push(Member { key: "".into(), is_merge: false, head, line: value.line, value });
        }
        Ok(items)
    }

    fn entries(&mut self, is_flow: bool, depth: usize) -> Result<Vec<Member>, Refusal> {
        let mut entries = Vec::new();
        while let Some(event) = self.next_within(is_flow)? {
            let written = self.node(event, depth)?;
            let (head, line) = (written.span.clone(), written.line);
            let key = written.text().ok_or_else(|| refusal("a key must be text", line))?.to_owned();
            self.step_over(&[':']);
            let event = self.next()?.ok_or_else(|| refusal("a key has no value", line))?;
            let (value, is_merge) = (self.node(event, depth)?, written.plain() == Some("<<"));
            if is_merge && !can_be_merged(&value) {
                return Err(refusal(
                    "`<<` takes a map or a list of maps, as in `<<: *defaults`",
                    line,
                ));
            }
            entries.push(Member { key, is_merge, head, line, value });
        }
        Ok(entries)
    }

    fn step_over(&mut self, punctuation: &[char]) {
        let at = next_token(self.text, self.cursor);
        if self.text[at..].starts_with(punctuation) {
            self.cursor = at + 1;
        }
    }

    /// Anchors, tags and `---` may come before it.
    fn next_dash(&self) -> usize {
        let mut at = next_token(self.text, self.cursor);
        while let Some(length) = self.text[at..].find(BLANKS) {
            if &self.text[at..at + length] == "-" {
                return at;
            }
            at = next_token(self.text, at + length);
        }
        self.cursor
    }

    /// A block of text, begun with `|` or `>`, takes in the start of the line after it.
    fn trim(&self, span: Range<usize>) -> Range<usize> {
        match self.text[..span.end].trim_end_matches(' ').strip_suffix('\n') {
            Some(before) => span.start.min(before.len())..before.len(),
            None => span,
        }
    }
}

const BLANKS: [char; 3] = [' ', '\t', '\n'];

/// Where the blanks and comments that begin at `from` end.
pub(super) fn next_token(text: &str, from: usize) -> usize {
    let mut rest = text[from..].trim_start_matches(BLANKS);
    while rest.starts_with('#') {
        rest = rest.trim_start_matches(|c| c != '\n').trim_start_matches(BLANKS);
    }
    text.len() - rest.len()
}

fn can_be_merged(value: &Node) -> bool {
    let is_map = |node: &Node| matches!(node.target().shape, Shape::Map(_));
    value.is_null() || value.one_or_many().into_iter().all(is_map)
}

fn offset(marker: Marker) -> usize {
    marker.byte_offset().expect("a parser of a string counts bytes")
}
