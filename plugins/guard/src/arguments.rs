//! Finds the texts and the paths in a call's arguments, at any depth.
//!
//! A guard knows no tool's parameters, so an argument counts unless its name shows that it should not.

use std::borrow::Cow;

use dsh_sdk::prelude::*;
use percent_encoding::percent_decode_str;

/// Arguments that mention paths without using them: writing `.env` into `.gitignore` is harmless.
const PROSE: [&str; 13] = [
    "body",
    "content",
    "description",
    "message",
    "new_string",
    "newText",
    "old_string",
    "oldText",
    "pattern",
    "prompt",
    "query",
    "text",
    "title",
];
/// Arguments whose words may each be a path.
const COMMANDS: [&str; 4] = ["args", "cmd", "command", "script"];

/// A text, after the name of the argument that it is in.
type Found<'a> = (&'a str, Cow<'a, str>);

/// For a pattern. With any `names`, only those in the arguments of these names.
pub fn texts<'a>(arguments: &'a Value, names: &[String]) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    walk("", arguments, names, &mut |name, value| match value {
        Value::String(text) => found.push((name, text.into())),
        Value::Number(_) | Value::Bool(_) => found.push((name, value.to_string().into())),
        // A command may come as its words.
        Value::Array(items) if items.len() > 1 => {
            let words: Option<Vec<_>> = items.iter().map(Value::as_str).collect();
            found.extend(words.map(|words| (name, words.join(" ").into())));
        }
        _ => {}
    });
    found
}

/// As [`texts`], for whatever may be a path.
pub fn paths<'a>(arguments: &'a Value, names: &[String]) -> Vec<Found<'a>> {
    let mut found: Vec<Found> = Vec::new();
    walk("", arguments, names, &mut |name, value| match value {
        Value::String(_) if names.is_empty() && PROSE.contains(&name) => {}
        Value::String(text) => {
            found.push((name, text.into()));
            found.extend(path_of_url(text).map(|path| (name, path.into())));
            if COMMANDS.contains(&name) {
                found.extend(words(text).into_iter().map(|word| (name, word.into())));
            }
        }
        // Some tools take a map from paths to contents.
        Value::Object(fields) if !name.is_empty() => {
            found.extend(fields.keys().map(|key| (name, key.into())));
        }
        _ => {}
    });
    found.retain(|(_, path)| !path.is_empty());
    found
}

/// Visits each value that is in an argument with one of the `names`, or with none, every value.
fn walk<'a>(
    name: &'a str,
    value: &'a Value,
    names: &[String],
    visit: &mut impl FnMut(&'a str, &'a Value),
) {
    let is_wanted = names.is_empty() || names.iter().any(|it| it.eq_ignore_ascii_case(name));
    if is_wanted {
        visit(name, value);
    }
    let names = if is_wanted { &[] } else { names };
    for item in value.as_array().into_iter().flatten() {
        walk(name, item, names, visit);
    }
    for (name, field) in value.as_object().into_iter().flatten() {
        walk(name, field, names, visit);
    }
}

fn path_of_url(text: &str) -> Option<String> {
    let (_, rest) =
        text.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let path = match rest.strip_prefix("//") {
        Some(host_and_path) => &host_and_path[host_and_path.find('/')?..],
        None => rest,
    };
    Some(percent_decode_str(path.split(['?', '#']).next()?).decode_utf8_lossy().into_owned())
}

/// A command's words, roughly as a shell would see them, and then those inside its quotes, which
/// may be another command.
fn words(command: &str) -> Vec<String> {
    let command = command.replace("${HOME}", "~").replace("$HOME", "~");
    let command = command.replace("${PWD}", ".").replace("$PWD", ".");
    let parts = |c: char| c.is_whitespace() || ";&|<>()`=,@".contains(c);
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    let mut letters = command.chars();
    while let Some(letter) = letters.next() {
        match (letter, quote) {
            ('\'' | '"', None) => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            ('\\', None) => word.extend(letters.next()),
            (_, None) if parts(letter) => words.push(std::mem::take(&mut word)),
            _ => word.push(letter),
        }
    }
    words.push(word);
    let inner = words.iter().flat_map(|word| word.split(|c| parts(c) || c == '\'' || c == '"'));
    let mut all: Vec<_> = inner.map(str::to_owned).collect();
    all.extend(words);
    all.sort_unstable();
    all.dedup();
    all
}
