//! YAML values that know their place in a text.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

pub(super) struct Node {
    pub shape: Shape,
    pub span: Range<usize>,
    pub line: usize,
    /// Any tag but YAML's own.
    pub tag: Option<String>,
    /// Whether it is `[…]` or `{…}`.
    pub is_flow: bool,
    /// Whether it, or something in it, has an anchor.
    pub has_anchor: bool,
    /// Whether it is empty but for a comment that could be meant as a value, such as `#ff0000`.
    pub is_commented_out: bool,
    /// Its bytes and its levels, with aliases expanded.
    pub weight: usize,
    pub depth: usize,
}

pub(super) enum Shape {
    /// Only a plain scalar, which has no quotes, can be anything other than text.
    Scalar {
        text: String,
        is_plain: bool,
    },
    List(Vec<Member>),
    Map(Vec<Member>),
    Alias(Arc<Node>),
}

/// An entry of a map, or an item of a list.
pub(super) struct Member {
    /// Empty for an item.
    pub key: String,
    /// Whether it is `<<`, which stands for the entries of other maps.
    pub is_merge: bool,
    /// Where its key or its dash is.
    pub head: Range<usize>,
    pub line: usize,
    pub value: Arc<Node>,
}

impl Node {
    pub fn new(shape: Shape, span: Range<usize>, line: usize) -> Self {
        let (tag, is_flow, has_anchor, is_commented_out, depth) = Default::default();
        let mut node = Self {
            shape,
            span,
            line,
            tag,
            is_flow,
            has_anchor,
            is_commented_out,
            weight: 1,
            depth,
        };
        match &node.shape {
            Shape::Scalar { text, .. } => node.weight += text.len(),
            Shape::Alias(target) => (node.weight, node.depth) = (target.weight, target.depth),
            Shape::List(members) | Shape::Map(members) => {
                for Member { key, value, .. } in members {
                    node.weight += key.len() + value.weight;
                    node.depth = node.depth.max(value.depth + 1);
                    node.has_anchor |= value.has_anchor;
                }
            }
        }
        node
    }

    /// A copy in which each scalar has been through `change`. Its spans are those of the old text.
    pub fn with_texts(&self, change: &dyn Fn(&str) -> String) -> Self {
        let copy = |members: &[Member]| {
            let member = |Member { key, is_merge, head, line, value }: &Member| Member {
                key: key.clone(),
                is_merge: *is_merge,
                head: head.clone(),
                line: *line,
                value: Arc::new(value.with_texts(change)),
            };
            members.iter().map(member).collect()
        };
        let shape = match &self.shape {
            Shape::Scalar { text, is_plain } => {
                let changed = change(text);
                Shape::Scalar { is_plain: *is_plain && changed == *text, text: changed }
            }
            Shape::List(items) => Shape::List(copy(items)),
            Shape::Map(entries) => Shape::Map(copy(entries)),
            Shape::Alias(target) => Shape::Alias(Arc::new(target.with_texts(change))),
        };
        Self { shape, span: self.span.clone(), tag: self.tag.clone(), ..*self }
    }

    /// Itself, or what it is an alias of.
    pub fn target(&self) -> &Self {
        if let Shape::Alias(target) = &self.shape { target } else { self }
    }

    pub fn text(&self) -> Option<&str> {
        if let Shape::Scalar { text, .. } = &self.target().shape { Some(text) } else { None }
    }

    pub fn plain(&self) -> Option<&str> {
        self.text().filter(|_| matches!(self.target().shape, Shape::Scalar { is_plain: true, .. }))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.plain(), Some("" | "~" | "null" | "Null" | "NULL"))
    }

    /// The members of a list or a map, as they are written.
    pub fn members(&self) -> &[Member] {
        match &self.target().shape {
            Shape::List(members) | Shape::Map(members) => members,
            _ => &[],
        }
    }

    /// The entries of a map that count: its own, and then those that it merges in.
    pub fn entries(&self) -> IndexMap<&str, &Member> {
        let mut entries = IndexMap::new();
        let Shape::Map(members) = &self.target().shape else { return entries };
        for member in members.iter().filter(|member| !member.is_merge) {
            entries.insert(member.key.as_str(), member);
        }
        let merges = members.iter().filter(|member| member.is_merge);
        for map in merges.flat_map(|merge| merge.value.one_or_many()) {
            for (key, member) in map.entries() {
                entries.entry(key).or_insert(member);
            }
        }
        entries
    }

    /// The items of a list, or else the node alone. `<<` takes either.
    pub fn one_or_many(&self) -> Vec<&Self> {
        match &self.target().shape {
            Shape::List(items) => items.iter().map(|item| &*item.value).collect(),
            _ => vec![self],
        }
    }
}
