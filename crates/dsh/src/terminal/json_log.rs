//! A server's log for machines: a JSON object to a line, on stderr.

use dsh_host::{Event, Level};
use serde::Serialize;
use serde_json::json;

use super::log;
use super::text::plain;

pub fn event(event: Event) {
    let Some(told) = event.log_row() else { return };
    if told.level != Level::Debug || *log::IS_DEBUG {
        write(told.level, told.kind, json!({ "plugin": told.plugin, "text": told.text }));
    }
}

/// `fields` is an object.
pub fn write(level: impl Serialize, event: &str, fields: impl Serialize) {
    #[derive(Serialize)]
    struct Line<'a, L, F> {
        time: String,
        level: L,
        event: &'a str,
        #[serde(flatten)]
        fields: F,
    }

    let line = Line { time: jiff::Timestamp::now().to_string(), level, event, fields };
    let text = serde_json::to_string(&line).expect("a line serializes") + "\n";
    log::write(plain(&text).into());
}
