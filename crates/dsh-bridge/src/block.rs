//! One block of a server's content.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use dsh_tool::Label;
use rmcp::model::{Annotations, Resource};
use serde::Deserialize;
use serde_json::value::RawValue;

pub(crate) struct Block {
    pub body: Body,
    pub label: Label,
}

pub(crate) enum Body {
    /// Nothing: the result's value goes here.
    Value,
    Text(String),
    /// The block's own JSON.
    Link(String),
    File {
        media: String,
        bytes: Vec<u8>,
    },
}

/// A block of any type, or the resource in one.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Written {
    r#type: String,
    text: Option<String>,
    #[serde(alias = "blob")]
    data: Option<String>,
    mime_type: Option<String>,
    uri: Option<String>,
    resource: Option<Box<Written>>,
    annotations: Option<Box<RawValue>>,
    #[serde(rename = "_meta")]
    meta: Option<Box<RawValue>>,
}

impl Block {
    pub fn value() -> Self {
        Self { body: Body::Value, label: Label::default() }
    }

    /// A block that is malformed, or of an unknown type, becomes its JSON as text.
    pub fn read(json: &str) -> Self {
        let mut written: Written = serde_json::from_str(json).unwrap_or_default();
        // A strict client would refuse the whole result for either of these.
        let mut label = Label {
            annotations: (written.annotations.take())
                .filter(|it| serde_json::from_str::<Annotations>(it.get()).is_ok()),
            meta: written.meta.take().filter(|it| it.get().starts_with('{')),
            ..Label::default()
        };
        let kind = std::mem::take(&mut written.r#type);
        if let Some(resource) = written.resource.take().filter(|_| kind == "resource") {
            written = *resource;
            (label.uri, label.media_type) = (written.uri.take(), written.mime_type.clone());
        }
        let body = match (kind.as_str(), written.text, written.data) {
            ("text" | "resource", Some(text), _) => Body::Text(text),
            ("image" | "audio" | "resource", _, Some(data)) => file(written.mime_type, &data),
            ("resource_link", ..) if serde_json::from_str::<Resource>(json).is_ok() => {
                Body::Link(json.into())
            }
            _ => Body::Text(json.into()),
        };
        Self { body, label }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.body {
            Body::Text(text) | Body::Link(text) => Some(text),
            Body::Value | Body::File { .. } => None,
        }
    }
}

/// As browsers read base64: whether or not it is padded, wrapped in lines or in a `data:` URL.
fn file(media: Option<String>, data: &str) -> Body {
    let media = format!("{:.200}", media.as_deref().unwrap_or("application/octet-stream"));
    let base64 = data.strip_prefix("data:").and_then(|url| url.split_once(";base64,"));
    let mut base64 = base64.map_or(data, |(_, base64)| base64).to_owned();
    base64.retain(|letter| letter != '=' && !letter.is_ascii_whitespace());
    match BASE64_STANDARD_NO_PAD.decode(base64) {
        Ok(bytes) => Body::File { media, bytes },
        Err(error) => {
            Body::Text(format!("[a file of {media} is left out: it is not base64: {error}]"))
        }
    }
}
