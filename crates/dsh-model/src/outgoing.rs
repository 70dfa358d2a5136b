//! A request as its server can take it: the work that every format would otherwise repeat.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_profile::{Api, Model};
use dsh_tool::json::size;
use dsh_tool::{Definition, RawJson};
use serde_json::{Map, Value, json};

use crate::dialect::Dialect;
use crate::{Content, Exchange, Image, Message, Part, Request, parse_arguments};

/// Servers refuse these in a request that has no tools.
const TOOL_OPTIONS: [&str; 2] = ["tool_choice", "parallel_tool_calls"];

pub(crate) struct Outgoing<'a> {
    pub dialect: Dialect,
    /// The model's name, and the profile's options.
    pub fields: Map<String, Value>,
    pub max_tokens: Option<NonZeroU32>,
    pub system: &'a str,
    pub tools: &'a [Arc<Definition>],
    pub history: Vec<Said<'a>>,
}

pub(crate) enum Said<'a> {
    User(Shown),
    Reply {
        text: &'a str,
        reasoning: &'a str,
        /// Null unless this model has written it.
        native: &'a Value,
        calls: Vec<SentCall>,
    },
}

pub(crate) struct SentCall {
    pub id: String,
    pub name: String,
    /// An object.
    pub arguments: RawJson,
    pub result: Shown,
    pub has_failed: bool,
}

#[derive(Default)]
pub(crate) struct Shown {
    pub text: String,
    pub images: Vec<Encoded>,
}

pub(crate) struct Encoded {
    pub media_type: &'static str,
    pub base64: String,
}

/// In bytes. The newest images are sent, up to the `total`.
#[derive(Clone, Copy)]
pub(crate) struct ImageLimits {
    pub each: u64,
    pub total: u64,
}

/// What has become of a request's images.
pub(crate) struct Images {
    limits: Option<ImageLimits>,
    pub sent_bytes: u64,
    /// Whether the model has yet to answer the message at hand.
    are_new: bool,
    /// Why a new one was left out.
    pub unseen: Option<String>,
}

impl Encoded {
    pub fn url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, self.base64)
    }
}

impl<'a> Outgoing<'a> {
    /// This reads the images, so it is not for the host's thread. `identity` is the model's.
    pub fn new(
        request: &'a Request,
        settings: &Model,
        identity: &str,
        dialect: Dialect,
        limits: ImageLimits,
    ) -> (Self, Images) {
        let limits = dialect.images.then_some(limits);
        let mut images = Images { limits, sent_bytes: 0, are_new: true, unseen: None };
        let mut takes_natives = dialect.natives;
        // Backwards, so that the newest images are the ones that fit.
        let said = |message: &'a Message| match message {
            Message::User(content) => Said::User(images.show(content)),
            Message::Assistant { text, reasoning, native, calls } => {
                let calls = calls.iter().map(|call| sent_call(call, &mut images)).collect();
                images.are_new = false;
                let own = native.as_ref().filter(|it| takes_natives && it.model == identity);
                takes_natives &= !own.is_some_and(|it| it.is_first);
                Said::Reply {
                    text,
                    reasoning,
                    native: own.map_or(&Value::Null, |it| &it.parts),
                    calls,
                }
            }
        };
        let mut history = Vec::from_iter(request.messages.iter().rev().map(said));
        history.reverse();
        match dialect.api {
            Api::Responses | Api::Anthropic => make_ids_plain(&mut history, 64),
            Api::Chat if dialect.is_openai => make_ids_plain(&mut history, 40),
            // Kimi, for one, reads meaning into the ids that it has made.
            Api::Chat => {}
        }
        let (system, tools) = (&request.system, &request.tools);
        let (fields, max_tokens) = (fields_of(request, settings), request.max_tokens);
        (Self { dialect, fields, max_tokens, system, tools, history }, images)
    }
}

fn fields_of(request: &Request, settings: &Model) -> Map<String, Value> {
    let mut fields = Map::from_iter([("stream".into(), json!(true))]);
    fields.extend(settings.options.clone());
    fields.extend(settings.name.as_ref().map(|name| ("model".into(), json!(name))));
    if request.tools.is_empty() {
        fields.retain(|key, _| !TOOL_OPTIONS.contains(&key.as_str()));
    }
    fields
}

/// Servers parse the history's arguments and names, and refuse the whole request over a bad one.
fn sent_call(Exchange { call, result, has_failed }: &Exchange, images: &mut Images) -> SentCall {
    let arguments = parse_arguments(&call.arguments).ok().filter(RawJson::is_object);
    SentCall {
        id: call.id.clone(),
        name: format!("{:_<1.64}", call.name.replace(|c| !is_plain(c), "_")),
        arguments: arguments.unwrap_or_else(|| RawJson::from(&json!({}))),
        result: images.show(result),
        has_failed: *has_failed,
    }
}

/// Another model may have used other characters, or the same id in each reply.
fn make_ids_plain(history: &mut [Said<'_>], longest: usize) {
    let mut taken = HashSet::new();
    for said in history {
        let Said::Reply { calls, .. } = said else { continue };
        for SentCall { id, .. } in calls {
            if !(1..=longest).contains(&id.len()) || !id.chars().all(is_plain) || taken.contains(id)
            {
                *id = format!("call_dsh_{}", taken.len());
            }
            taken.insert(id.clone());
        }
    }
}

fn is_plain(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

impl Images {
    /// The text says why an image is left out.
    fn show(&mut self, content: &Content) -> Shown {
        let mut shown = Shown::default();
        for part in content {
            match part {
                Part::Text(more) => shown.text += more,
                Part::Image { path, size } => match self.read(path, *size) {
                    Ok(image) => shown.images.push(image),
                    Err(reason) => {
                        shown.text += &format!("\n[an image is not shown: {reason}]");
                        if self.are_new {
                            self.unseen = Some(reason);
                        }
                    }
                },
            }
        }
        shown
    }

    fn read(&mut self, path: &Path, bytes: u64) -> Result<Encoded, String> {
        let limits = self.limits.ok_or("this model takes text only")?;
        if bytes > limits.each {
            return Err(format!("this model takes none above {}", size(limits.each as usize)));
        }
        if self.sent_bytes + bytes > limits.total {
            return Err("newer images fill the request".into());
        }
        let image = Image::read(path).map_err(|error| error.message)?;
        self.sent_bytes += bytes;
        Ok(Encoded { media_type: image.media_type, base64: BASE64_STANDARD.encode(image.bytes) })
    }
}
