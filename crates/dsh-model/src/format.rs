//! What a wire format does: it writes a request's body, and reads the reply.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use crate::outgoing::{ImageLimits, Outgoing};
use crate::{Draft, MAX_IMAGE_BYTES, ModelObserver};

pub(crate) trait Format: Sync {
    /// In base64 the total stays below DeepSeek's 48 MiB.
    fn image_limits(&self) -> ImageLimits {
        ImageLimits { each: MAX_IMAGE_BYTES as u64, total: 30 << 20 }
    }

    /// The same request must give the same bytes, and a longer history the same beginning, or
    /// providers' caches miss.
    fn body(&self, request: Outgoing<'_>) -> Vec<u8>;

    fn reader(&self) -> Box<dyn Reader>;

    /// The headers of each request, the key's among them.
    fn headers(&self, key: Option<&str>) -> Vec<(&'static str, String)> {
        Vec::from_iter(key.map(|key| ("authorization", format!("Bearer {key}"))))
    }
}

/// Reads one reply.
pub(crate) trait Reader: Send {
    fn event(&mut self, event: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) -> Heard;

    /// Takes the answer of a server that does not stream, and returns whether it was a reply.
    fn whole(&mut self, body: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) -> bool;

    /// What must go back with the finished reply, if its text and calls are not all of it.
    fn native(self: Box<Self>) -> Option<Value>;
}

pub(crate) enum Heard {
    /// The event shows only that the connection is alive.
    Nothing,
    More,
    /// The reply is whole, and only its token counts may follow.
    Last,
    /// Nothing follows.
    End,
    /// The server has given up, with this error object.
    Error(Value),
}

/// `fields`, and then the `history` under its `key`, so that a longer one changes only the end.
pub(crate) fn body_with(
    mut fields: Map<String, Value>,
    key: &str,
    history: &[impl Serialize],
) -> Vec<u8> {
    #[derive(Serialize)]
    struct Body<'a, T> {
        #[serde(flatten)]
        fields: Map<String, Value>,
        #[serde(flatten)]
        history: std::collections::BTreeMap<&'a str, T>,
    }
    fields.shift_remove(key);
    let body = Body { fields, history: [(key, history)].into() };
    serde_json::to_vec(&body).expect("a body serializes")
}

/// A long history is slow to hold as one tree, so each part is written as soon as it is made.
pub(crate) fn written(part: &impl Serialize) -> Box<RawValue> {
    to_raw_value(part).expect("a part serializes")
}

/// Empty if it is no string.
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Empty if it is no array.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Adds a delta to a string, or begins one.
pub(crate) fn append(string: &mut Value, more: &str) {
    match string {
        Value::String(string) => *string += more,
        other => *other = more.into(),
    }
}
