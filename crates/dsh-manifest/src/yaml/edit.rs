//! Changes a YAML text only where its values change. No comment is ever deleted.

use std::ops::Range;

use serde_json::{Map, Value};

use super::node::{Member, Node, Shape};
use super::tree::{Tree, next_token};
use super::write;

pub(super) enum Edited {
    Done(String),
    /// Nothing has changed yet, but the aliases that would have shared in the change are now
    /// spelled out.
    Unshared(String),
}

/// `old` is what the text says now. It may lack keys that the text has, which are then left alone.
pub(super) fn apply(text: &str, tree: &Tree, old: &Value, new: &Value) -> Edited {
    let mut editor = Editor { text, splices: Vec::new(), changed: Vec::new(), gone: Vec::new() };
    let root = &*tree.root;
    if !editor.change_within(root, old, new) {
        editor.splices.push((root.span.clone(), write::lines(new, 0)));
    }
    let shared = tree.aliases.iter().filter(|alias| editor.affects(alias));
    let unshared: Vec<_> = shared.map(|it| (it.span.clone(), write::spelled_out(it))).collect();
    match unshared.is_empty() {
        true => Edited::Done(spliced(text, editor.splices)),
        false => Edited::Unshared(spliced(text, unshared)),
    }
}

/// A part of the text, and what takes its place.
type Splice = (Range<usize>, String);

fn spliced(text: &str, mut splices: Vec<Splice>) -> String {
    // Of two insertions at one place, the inner was made first, and stays first.
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut result, mut done) = (String::new(), 0);
    for (range, replacement) in splices {
        result += &text[done..range.start.max(done)];
        result += &replacement;
        done = range.end.max(done);
    }
    result + &text[done..]
}

struct Editor<'a> {
    text: &'a str,
    splices: Vec<Splice>,
    /// The nodes that have something changed within them.
    changed: Vec<&'a Node>,
    /// The members that were removed or replaced.
    gone: Vec<Range<usize>>,
}

/// Finding what has changed.
impl<'a> Editor<'a> {
    fn affects(&self, alias: &Node) -> bool {
        let is_changed = |node: &Node| self.changed.iter().any(|it| std::ptr::eq(*it, node));
        let is_gone = |node: &Node| {
            self.gone.iter().any(|gone| gone.start <= node.span.start && node.span.end <= gone.end)
        };
        let target = alias.target();
        is_changed(alias) || !is_gone(alias) && (is_changed(target) || is_gone(target))
    }

    fn change(&mut self, parent: &Node, member: &'a Member, old: &Value, new: &Value) {
        if old != new && !self.change_within(&member.value, old, new) {
            self.replace(parent, member, new);
        }
    }

    /// Returns whether the node could stay, with only its members changed.
    fn change_within(&mut self, node: &'a Node, old: &Value, new: &Value) -> bool {
        match (&node.shape, old, new) {
            (Shape::Alias(_), _, Value::Object(_) | Value::Array(_)) => self.changed.push(node),
            _ if node.members().is_empty() => return false,
            (Shape::Map(_), _, Value::Object(new)) if !new.is_empty() => {
                self.change_map(node, old.as_object().unwrap_or(&Map::new()), new);
            }
            (Shape::List(items), Value::Array(old), Value::Array(new))
                if !new.is_empty() && old.len() == items.len() =>
            {
                self.change_list(node, old, new);
            }
            _ => return false,
        }
        true
    }

    fn change_map(&mut self, map: &'a Node, old: &Map<String, Value>, new: &Map<String, Value>) {
        self.changed.push(map);
        let Shape::Map(members) = &map.shape else { return };
        let (entries, mut added) = (map.entries(), Vec::new());
        let is_own = |member: &&&Member| members.as_ptr_range().contains(&(**member as *const _));
        for (key, value) in new.iter().filter(|(key, value)| old.get(*key) != Some(value)) {
            match (entries.get(key.as_str()).filter(is_own), old.get(key)) {
                (Some(member), Some(old)) => self.change(map, member, old, value),
                (Some(member), None) if self.change_within(&member.value, &Value::Null, value) => {}
                (Some(member), None) => self.replace(map, member, value),
                (None, _) if map.is_flow => added.push(write::flow_entry(key, value)),
                (None, _) => added.push(write::entry(key, value, self.indent_of(map))),
            }
        }
        let is_removed = |key: &str| old.contains_key(key) && !new.contains_key(key);
        self.remove_merged(map, &is_removed);
        let removed: Vec<_> =
            members.iter().map(|it| !it.is_merge && is_removed(&it.key)).collect();
        self.remove_and_add(map, &removed, added);
    }

    /// A key that is removed must not come back through `<<`.
    fn remove_merged(&mut self, map: &'a Node, is_removed: &dyn Fn(&str) -> bool) {
        for Member { value, .. } in map.members().iter().filter(|member| member.is_merge) {
            for source in value.one_or_many() {
                let keys = source.entries().into_keys().filter(|key| is_removed(key));
                let old: Map<_, _> = keys.map(|key| (key.to_owned(), Value::Null)).collect();
                if !old.is_empty() {
                    self.changed.push(value);
                    self.change_map(source, &old, &Map::new());
                }
            }
        }
    }

    /// An item is known by its `name`, if it has one.
    fn change_list(&mut self, list: &'a Node, old: &[Value], new: &[Value]) {
        fn identity(item: &Value) -> &Value {
            item.get("name").unwrap_or(item)
        }
        self.changed.push(list);
        let (mut new, mut removed) = (new.iter().peekable(), Vec::new());
        for (member, old) in list.members().iter().zip(old) {
            let kept = new.next_if(|new| identity(new) == identity(old));
            if let Some(new) = kept {
                self.change(list, member, old, new);
            }
            removed.push(kept.is_none());
        }
        let indent = self.indent_of(list);
        let written =
            |item| if list.is_flow { write::flow(item) } else { write::item(item, indent) };
        self.remove_and_add(list, &removed, new.map(written).collect());
    }
}

/// Changing the text.
impl Editor<'_> {
    fn replace(&mut self, parent: &Node, member: &Member, new: &Value) {
        let Member { head, value, .. } = member;
        self.gone.push(head.end..value.span.end);
        let (is_entry, indent) = (matches!(parent.shape, Shape::Map(_)), self.indent_of(parent));
        if parent.is_flow {
            let colon = if is_entry { ": " } else { "" };
            let comments = self.flow_comments(member);
            let text = format!("{colon}{}{comments}", write::flow(new));
            return self.splices.push((head.end..value.span.end, text));
        }
        let end = self.line_end(value.span.end);
        let mut text = format!("{}{}", if is_entry { ":" } else { "" }, write::beside(new));
        for comment in self.comments(member, end) {
            let before = self.text[..comment.start].trim_end_matches([' ', '\t']).len();
            text += &match self.text[head.end..comment.start].contains('\n') {
                true => format!("\n{:indent$}{}", "", &self.text[comment]),
                false => self.text[before..comment.end].to_owned(),
            };
        }
        let below =
            if is_entry { write::below_key(new, indent) } else { write::lines(new, indent + 2) };
        self.splices.push((head.end..end + 1, format!("{text}\n{below}")));
    }

    /// `removed` has a place for each member. What is `added` comes after them.
    fn remove_and_add(&mut self, parent: &Node, removed: &[bool], added: Vec<String>) {
        let members = parent.members();
        for (member, _) in members.iter().zip(removed).filter(|(_, is_removed)| **is_removed) {
            self.gone.push(member.head.start..member.value.span.end);
            match parent.is_flow {
                true => self.remove_from_brackets(member),
                false => self.remove_lines(member),
            }
        }
        if !parent.is_flow {
            let end = self.end_of_block(parent);
            return self.splices.push((end..end, added.concat()));
        }
        let Some(last) = removed.iter().rposition(|is_removed| !is_removed) else {
            let start = parent.span.start + 1;
            return self.splices.push((start..start, added.join(", ")));
        };
        let end = members[last].value.span.end;
        self.splices.push((end..end, added.iter().map(|text| format!(", {text}")).collect()));
        if last + 1 < members.len() {
            self.remove_comma(end);
        }
    }

    fn remove_from_brackets(&mut self, member: &Member) {
        let end = member.value.span.end;
        self.splices.push((member.head.start..end, self.flow_comments(member)));
        self.remove_comma(end);
    }

    fn remove_comma(&mut self, after: usize) {
        let at = next_token(self.text, after);
        if let Some(rest) = self.text[at..].strip_prefix(',') {
            // A comment needs a space before it.
            let has_space = rest.starts_with(' ') && !rest.trim_start().starts_with('#');
            self.splices.push((at..at + 1 + usize::from(has_space), String::new()));
        }
    }

    fn remove_lines(&mut self, member: &Member) {
        let (start, end) = (member.head.start, self.line_end(member.value.span.end));
        let indent = self.column(start);
        let comments = self.comments(member, end).into_iter();
        let left: String =
            comments.map(|it| format!("{:indent$}{}\n", "", &self.text[it])).collect();
        let splice = match self.text[start - indent..start].trim().is_empty() {
            true => (start - indent..end + 1, left),
            // It shares its line with the dash of an outer list.
            false => (start - 1..end + 1, format!("\n{left}")),
        };
        self.splices.push(splice);
    }

    fn flow_comments(&self, member: &Member) -> String {
        let line = |comment: Range<usize>| {
            format!(" {}\n{}", &self.text[comment], " ".repeat(self.column(member.head.start)))
        };
        self.comments(member, 0).into_iter().map(line).collect()
    }

    /// The comments within a member, and after it up to `end`. They are all that can have a `#`
    /// between two scalars.
    fn comments(&self, member: &Member, end: usize) -> Vec<Range<usize>> {
        let (mut spans, mut comments) = (Vec::new(), Vec::new());
        scalars_of(member, &mut spans);
        let end = end.max(member.value.span.end);
        spans.push(end..end);
        let mut at = member.head.start;
        for span in spans {
            while let Some(found) = self.text.get(at..span.start).and_then(|gap| gap.find('#')) {
                comments.push(at + found..self.line_end(at + found));
                at = self.line_end(at + found);
            }
            at = at.max(span.end);
        }
        comments
    }

    /// The start of the line after a list or a map. Comments that are indented further are part of it.
    fn end_of_block(&self, block: &Node) -> usize {
        let (mut end, indent) = (self.line_end(block.span.end) + 1, self.indent_of(block));
        for line in self.text[end..].split_inclusive('\n') {
            let rest = line.trim_start_matches(' ');
            if !rest.starts_with('#') || line.len() - rest.len() <= indent {
                break;
            }
            end += line.len();
        }
        end
    }

    /// It has no meaning between brackets, where finding it could mean searching one long line.
    fn indent_of(&self, parent: &Node) -> usize {
        let first = parent.members().first().filter(|_| !parent.is_flow);
        first.map_or(0, |first| self.column(first.head.start))
    }

    fn column(&self, at: usize) -> usize {
        at - self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len() - 1, |length| at + length)
    }
}

fn scalars_of(Member { head, value, .. }: &Member, spans: &mut Vec<Range<usize>>) {
    spans.push(head.clone());
    match &value.shape {
        Shape::Scalar { .. } | Shape::Alias(_) => spans.push(value.span.clone()),
        Shape::List(members) | Shape::Map(members) => {
            for member in members {
                scalars_of(member, spans);
            }
        }
    }
}
