//! Reads compact JSON where it lies.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr2;
use serde_json::{Number, Value};

/// One value of a document. It holds all the text from there on, and finds its end only if asked.
#[derive(Clone, Copy)]
pub struct Node<'a>(&'a str);

impl<'a> Node<'a> {
    /// `text` is compact JSON.
    pub(crate) fn root(text: &'a str) -> Self {
        Self(text)
    }

    /// The name of its type in JSON Schema.
    pub fn type_name(self) -> &'static str {
        match self.first() {
            b'n' => "null",
            b't' | b'f' => "boolean",
            b'"' => "string",
            b'[' => "array",
            b'{' => "object",
            _ => "number",
        }
    }

    pub(crate) fn first(self) -> u8 {
        self.0.as_bytes()[0]
    }

    pub fn json(self) -> &'a str {
        &self.0[..length_of_value(self.0.as_bytes())]
    }

    /// Where it begins within `outer`, a value that holds it.
    pub(crate) fn start_in(self, outer: Self) -> usize {
        outer.0.len() - self.0.len()
    }

    pub(crate) fn span_in(self, outer: Self) -> Range<usize> {
        let start = self.start_in(outer);
        start..start + self.json().len()
    }

    /// The value that begins `offset` bytes into this one.
    pub(super) fn at(self, offset: usize) -> Self {
        Self(&self.0[offset..])
    }

    pub(crate) fn address(self) -> usize {
        self.0.as_ptr().addr()
    }

    pub fn as_str(self) -> Option<Cow<'a, str>> {
        let quoted = (self.first() == b'"').then(|| self.json())?;
        Some(match quoted.contains('\\') {
            true => Cow::Owned(serde_json::from_str(quoted).expect("it is a string")),
            false => Cow::Borrowed(&quoted[1..quoted.len() - 1]),
        })
    }

    /// One that does not fit 64 bits is rounded.
    pub(crate) fn as_number(self) -> Option<Number> {
        matches!(self.first(), b'-' | b'0'..=b'9').then(|| self.json().parse().ok())?
    }

    /// None, unless it is an array.
    pub fn elements(self) -> Children<'a> {
        self.children_if(b'[')
    }

    /// None, unless it is an object.
    pub fn members(self) -> Members<'a> {
        Members(self.children_if(b'{'))
    }

    fn children_if(self, bracket: u8) -> Children<'a> {
        Children { rest: if self.first() == bracket { self.0 } else { "]" }, has_begun: false }
    }

    pub fn get(self, name: &str) -> Option<Self> {
        self.members().find(|(key, _)| key.name() == name).map(|(_, value)| value)
    }

    /// The text of a key.
    pub(crate) fn name(self) -> Cow<'a, str> {
        self.as_str().unwrap_or_default()
    }

    pub fn to_value(self) -> Value {
        match self.first() {
            b'n' => Value::Null,
            b't' | b'f' => (self.first() == b't').into(),
            b'"' => self.as_str().into(),
            b'[' => self.elements().map(Self::to_value).collect(),
            b'{' => self.members().map(|(key, value)| (key.name(), value.to_value())).collect(),
            _ => self.as_number().into(),
        }
    }
}

/// What lies between two brackets. An object's keys and values take turns.
pub struct Children<'a> {
    /// From the opening bracket, or else from the child that was given last.
    rest: &'a str,
    has_begun: bool,
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        if std::mem::take(&mut self.has_begun) {
            self.rest = &self.rest[length_of_value(self.rest.as_bytes())..];
        }
        if let [b']' | b'}', ..] | [_, b']' | b'}', ..] = self.rest.as_bytes() {
            return None;
        }
        (self.rest, self.has_begun) = (&self.rest[1..], true);
        Some(Node(self.rest))
    }
}

/// Each key with its value.
pub struct Members<'a>(Children<'a>);

impl<'a> Iterator for Members<'a> {
    type Item = (Node<'a>, Node<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        Some((self.0.next()?, self.0.next()?))
    }
}

fn length_of_value(text: &[u8]) -> usize {
    let (mut at, mut open) = (0, 0);
    while let Some(byte) = text.get(at) {
        match byte {
            b',' | b':' | b']' | b'}' if open == 0 => break,
            b'[' | b'{' => open += 1,
            b']' | b'}' => open -= 1,
            b'"' => at += length_of_string(&text[at..]) - 1,
            _ => {}
        }
        at += 1;
    }
    at
}

/// With both of its quotes.
pub(super) fn length_of_string(text: &[u8]) -> usize {
    let mut at = 1;
    loop {
        at += memchr2(b'"', b'\\', &text[at..]).expect("the string ends");
        if text[at] == b'"' {
            return at + 1;
        }
        at += 2;
    }
}

/// The name of a tree's type in JSON Schema.
pub fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}
