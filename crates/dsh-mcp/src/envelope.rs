//! Takes a client's message apart, so that only a small part of it is ever read as a tree.

use std::fmt;

use dsh_os::off_thread_if;
use dsh_tool::json::{Census, SMALL, size};
use rmcp::ErrorData;
use rmcp::model::RequestId;
use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Value, json};

const MAX_ENVELOPE: usize = 1 << 20;
const MAX_VALUES: usize = 20_000;
const MAX_BATCH: usize = 100;
/// How many trees rmcp makes of one message.
const COPIES: usize = 4;

pub(crate) enum Opened {
    One(Parted),
    Batch(Vec<Vec<u8>>),
}

pub(crate) struct Parted {
    /// The message, with `{}` for its arguments. It may not be JSON.
    pub envelope: Vec<u8>,
    pub arguments: Option<Vec<u8>>,
}

/// About what an envelope takes in rmcp's hands.
pub(crate) fn tree_bytes(envelope: &[u8]) -> usize {
    COPIES * Census::of(envelope).tree_bytes
}

/// Fails with the reply that refuses it. Only the 2025-03-26 revision has batches.
pub(crate) async fn open(message: Vec<u8>, takes_batches: bool) -> Result<Opened, Value> {
    off_thread_if(message.len() > SMALL, move || {
        let message = without_bom(message);
        match takes_batches && message.trim_ascii_start().starts_with(b"[") {
            true => split(&message).map(Opened::Batch),
            false => part(message).map(Opened::One),
        }
    })
    .await
}

/// The same, for a message of a batch.
pub(crate) async fn open_one(message: Vec<u8>) -> Result<Parted, Value> {
    off_thread_if(message.len() > SMALL, || part(message)).await
}

pub(crate) fn refusal(id: impl serde::Serialize, error: ErrorData) -> Value {
    json!({ "jsonrpc": "2.0", "id": id, "error": error })
}

pub(crate) fn unreadable(error: &serde_json::Error) -> ErrorData {
    ErrorData::parse_error(format!("cannot read the message: {error}"), None)
}

fn without_bom(mut message: Vec<u8>) -> Vec<u8> {
    const BOM: &[u8] = "\u{feff}".as_bytes();
    if message.starts_with(BOM) {
        message.drain(..BOM.len());
    }
    message
}

#[derive(Default, Deserialize)]
struct Outline<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    params: Option<Params<'a>>,
}

#[derive(Deserialize)]
struct Params<'a> {
    #[serde(borrow)]
    arguments: Option<&'a RawValue>,
}

fn part(mut message: Vec<u8>) -> Result<Parted, Value> {
    // Whoever reads a small envelope says what is wrong with it.
    let (Outline { id, params }, fault) = match serde_json::from_slice(&message) {
        Ok(outline) => (outline, None),
        Err(error) => (Outline::default(), Some(error).filter(|error| !error.is_data())),
    };
    let arguments = params.and_then(|params| params.arguments).map(RawValue::get);
    let span = arguments.filter(|text| text.starts_with('{')).map(|text| {
        let start = text.as_ptr().addr() - message.as_ptr().addr();
        start..start + text.len()
    });
    let (before, after) = match &span {
        Some(span) => (&message[..span.start], &message[span.end..]),
        None => (&message[..], &[][..]),
    };
    let envelope = (before.len() + after.len() <= MAX_ENVELOPE)
        .then(|| [before, if span.is_some() { b"{}" } else { b"" }, after].concat());
    // Each value takes a byte at least.
    let is_plain = |it: &Vec<u8>| it.len() <= MAX_VALUES || Census::of(it).values <= MAX_VALUES;
    let Some(envelope) = envelope.filter(is_plain) else {
        let id = id.map(RawValue::get).filter(|id| id.len() < SMALL);
        let id = id.and_then(|id| serde_json::from_str::<RequestId>(id).ok());
        return Err(refusal(id, fault.as_ref().map_or_else(too_large, unreadable)));
    };
    // The arguments keep the buffer, so that they are not copied.
    let arguments = span.map(|span| {
        message.truncate(span.end);
        message.drain(..span.start);
        message
    });
    Ok(Parted { envelope, arguments })
}

fn too_large() -> ErrorData {
    let limit = format!("{} or {MAX_VALUES} values", size(MAX_ENVELOPE));
    let cause = format!("apart from a tool's arguments, a message may not exceed {limit}");
    ErrorData::invalid_request(cause, None)
}

fn split(batch: &[u8]) -> Result<Vec<Vec<u8>>, Value> {
    let mut reader = serde_json::Deserializer::from_slice(batch);
    let messages = reader.deserialize_seq(Messages).and_then(|all| reader.end().map(|()| all));
    messages.map_err(|error| match error.is_data() {
        true => refusal((), ErrorData::invalid_request(error.to_string(), None)),
        false => refusal((), unreadable(&error)),
    })
}

/// Stops at the limit, where a `Vec` would first take millions.
struct Messages;

impl<'a> Visitor<'a> for Messages {
    type Value = Vec<Vec<u8>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a batch of 1 to {MAX_BATCH} messages")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut messages = Vec::new();
        while messages.len() <= MAX_BATCH
            && let Some(message) = items.next_element::<&RawValue>()?
        {
            messages.push(message.get().into());
        }
        match messages.len() {
            1..=MAX_BATCH => Ok(messages),
            count => Err(de::Error::invalid_length(count, &self)),
        }
    }
}
