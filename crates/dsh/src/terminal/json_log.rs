//! A server's log for machines: a JSON object to a line, on stderr.

use dsh_host::{Event, Level};
use serde::Serialize;
use serde_json::{Value, json};

use super::log;
use super::text::plain;

pub fn event(event: Event) {
    let Some(told) = event.log_row() else { return };
    if told.level != Level::Debug || *log::IS_DEBUG {
        write(told.level, told.kind, json!({ "plugin": told.plugin, "text": told.text }));
    }
}

pub fn write(level: impl Serialize, event: &str, fields: Value) {
    let mut line =
        json!({ "time": jiff::Timestamp::now().to_string(), "level": level, "event": event });
    fields.as_object().into_iter().flatten().for_each(|(key, value)| line[key] = value.clone());
    log::write(format!("{}\n", plain(&line.to_string())));
}
