//! Values as YAML text, in pieces that can be set into a file.

use serde_json::Value;

use super::node::{Member, Node, Shape};
use super::slips::{doubt, flag_of};

/// A list or a map with something in it, as whole lines. Any other value has none.
pub(super) fn lines(value: &Value, indent: usize) -> String {
    match value {
        Value::Object(map) => map.iter().map(|(key, value)| entry(key, value, indent)).collect(),
        Value::Array(items) => items.iter().map(|value| item(value, indent)).collect(),
        _ => String::new(),
    }
}

pub(super) fn entry(key: &str, value: &Value, indent: usize) -> String {
    format!("{:indent$}{}:{}\n{}", "", text(key, false), beside(value), below_key(value, indent))
}

pub(super) fn item(value: &Value, indent: usize) -> String {
    match lines(value, indent + 2).get(indent + 2..) {
        Some(lines) => format!("{:indent$}- {lines}", ""),
        None => format!("{:indent$}-{}\n", "", beside(value)),
    }
}

/// What of a value stands on the line of its key or dash.
pub(super) fn beside(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(string) => format!(" {}", text(string, false)),
        Value::Array(items) if !items.is_empty() => String::new(),
        Value::Object(map) if !map.is_empty() => String::new(),
        _ => format!(" {value}"),
    }
}

/// The rest of it, for a key at `indent`.
pub(super) fn below_key(value: &Value, indent: usize) -> String {
    lines(value, if value.is_array() { indent } else { indent + 2 })
}

/// A value as it is written between brackets.
pub(super) fn flow(value: &Value) -> String {
    match value {
        Value::String(string) => text(string, true),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(flow))),
        Value::Object(map) => format!("{{{}}}", joined(map.iter().map(|(k, v)| flow_entry(k, v)))),
        _ => value.to_string(),
    }
}

pub(super) fn flow_entry(key: &str, value: &Value) -> String {
    format!("{}: {}", text(key, true), flow(value))
}

/// A node on one line, with no anchors or aliases.
pub(super) fn spelled_out(node: &Node) -> String {
    let entry = |Member { key, is_merge, value, .. }: &Member| {
        let key = if *is_merge { key.clone() } else { text(key, true) };
        format!("{key}: {}", spelled_out(value))
    };
    let is_simple = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "+-._".contains(c));
    match &node.shape {
        _ if node.plain() == Some("") => "null".into(),
        Shape::Scalar { text, is_plain: true } if is_simple(text) || text == "~" => text.clone(),
        Shape::Scalar { text: string, .. } => text(string, true),
        Shape::List(items) => {
            format!("[{}]", joined(items.iter().map(|item| spelled_out(&item.value))))
        }
        Shape::Map(entries) => format!("{{{}}}", joined(entries.iter().map(entry))),
        Shape::Alias(target) => spelled_out(target),
    }
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// Text stays on one line, so that it can go anywhere.
fn text(text: &str, is_in_brackets: bool) -> String {
    let is_plain =
        serde_yaml::to_string(text).is_ok_and(|yaml| yaml.trim_end_matches('\n') == text);
    let is_punctuated = is_in_brackets && text.contains([',', ':', '?', '[', ']', '{', '}']);
    let is_unclear =
        text == "<<" || flag_of(text).is_some() || doubt(text, is_in_brackets).is_some();
    if is_plain && !is_punctuated && !is_unclear {
        return text.to_owned();
    }
    // JSON's strings are YAML's too, but for a few more characters that YAML wants escaped.
    let mut quoted = String::new();
    for c in Value::from(text).to_string().chars() {
        match c {
            '\u{7f}'..='\u{9f}'
            | '\u{2028}'
            | '\u{2029}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => {
                quoted += &format!("\\u{:04x}", c as u32);
            }
            _ => quoted.push(c),
        }
    }
    quoted
}
