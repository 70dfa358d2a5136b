//! Hides secrets in an outcome. A value is edited as text, so all else in it stays as it was written.

use std::sync::Arc;

use dsh_sdk::hook::{Outcome, Revision, ToolResult};
use dsh_sdk::prelude::*;
use dsh_sdk::serde_json::value::RawValue;
use dsh_sdk::tokio::task;

use crate::escapes::Span;
use crate::secrets::Secrets;

const MASK: &str = "[masked]";
/// A larger result is searched on another thread, so that it holds up no other call.
const SMALL_BYTES: usize = 64 * 1024;

pub async fn revise(secrets: Arc<Secrets>, result: ToolResult) -> Result<Revision> {
    if result.size() <= SMALL_BYTES {
        return revision(&secrets, &result);
    }
    task::spawn_blocking(move || revision(&secrets, &result)).await?
}

fn revision(secrets: &Secrets, result: &ToolResult) -> Result<Revision> {
    let text = match result.outcome()? {
        Outcome::Success(success) => match in_json(secrets, success.value.get()) {
            // The new value replaces the text too.
            Some(json) => return success.replace_value(RawValue::from_string(json)?),
            None => success.text.and_then(|text| in_text(secrets, &text)),
        },
        Outcome::Failure(failure) => {
            // A new message takes the details away with the old one.
            let leaks = failure.details.is_some_and(|it| in_json(secrets, it.get()).is_some());
            in_text(secrets, &failure.message).or(leaks.then_some(failure.message))
        }
    };
    Ok(text.map_or(Revision::Keep, Revision::Text))
}

/// `None` if it has no secret.
fn in_text(secrets: &Secrets, text: &str) -> Option<String> {
    let mut edited = Edited::new(text);
    for span in secrets.find(text) {
        edited.replace(span, MASK);
    }
    edited.finish()
}

/// As [`in_text`], for valid JSON: its strings, its keys and its numbers.
fn in_json(secrets: &Secrets, json: &str) -> Option<String> {
    let (bytes, mut edited) = (json.as_bytes(), Edited::new(json));
    let (mut next, mut keys) = (0, 0);
    while let Some(skipped) = bytes[next..].iter().position(|it| b"\"-0123456789".contains(it)) {
        let start = next + skipped;
        if bytes[start] != b'"' {
            let digits = bytes[start..].iter().take_while(|it| b"+-.eE0123456789".contains(it));
            next = start + digits.count();
            if secrets.is_in_number(&json[start..next]) {
                edited.replace(start..next, &format!("\"{MASK}\""));
            }
            continue;
        }
        let inside = start + 1..closing_quote(json, start);
        next = inside.end + 1;
        let is_key = json[next..].trim_start().starts_with(':');
        for span in secrets.find_in_string(&json[inside.clone()]) {
            let span = inside.start + span.start..inside.start + span.end;
            if is_key {
                // Two keys that became the same would lose one of their values.
                keys += 1;
                edited.replace(span, &format!("[masked {keys}]"));
            } else {
                edited.replace(span, MASK);
            }
        }
    }
    edited.finish()
}

fn closing_quote(json: &str, opening: usize) -> usize {
    let mut at = opening + 1;
    loop {
        match json.as_bytes()[at] {
            b'"' => return at,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// A text with replacements, made from left to right. It is copied only if there is one.
struct Edited<'a> {
    old: &'a str,
    new: String,
    copied: usize,
}

impl<'a> Edited<'a> {
    fn new(old: &'a str) -> Self {
        Self { old, new: String::new(), copied: 0 }
    }

    fn replace(&mut self, span: Span, with: &str) {
        self.new.extend([&self.old[self.copied..span.start], with]);
        self.copied = span.end;
    }

    fn finish(self) -> Option<String> {
        (self.copied > 0).then(|| self.new + &self.old[self.copied..])
    }
}
