//! The script of one response, which can be written in any format.

use serde_json::{Value, json};

use super::http::{Chunk, Response};
use super::request::Format;
use super::writers::{self, Step};

/// One response, built from its parts in order.
#[derive(Clone)]
pub struct Reply {
    status: u16,
    content_type: String,
    headers: String,
    parts: Vec<Part>,
    is_whole: bool,
    /// The sizes of its HTTP chunks, over and over. With none, each part is a chunk.
    sizes: Vec<usize>,
}

#[derive(Clone)]
enum Part {
    Step(Step),
    /// The body of a failed request, with this message.
    Error(String),
    Verbatim(Chunk),
}

/// Whole replies.
impl Reply {
    pub fn text(text: &str) -> Self {
        Self::stream().say(text).end("stop")
    }

    pub fn call(name: &str, args: Value) -> Self {
        Self::calls([(name, args)])
    }

    pub fn calls<'a>(calls: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let mut reply = Self::stream();
        for (index, (name, args)) in calls.into_iter().enumerate() {
            reply = reply.invoke(&format!("call_{index}"), name, &args.to_string());
        }
        reply.end("tool_calls")
    }

    /// A call of `run_code`.
    pub fn code(code: &str) -> Self {
        Self::call("run_code", json!({ "code": code, "description": "Runs a program" }))
    }

    pub fn error(status: u16, message: &str) -> Self {
        Self::status(status, "application/json").part(Part::Error(message.to_owned()))
    }
}

/// Parts that every format has.
impl Reply {
    /// A stream with nothing in it yet.
    pub fn stream() -> Self {
        Self::status(200, "text/event-stream")
    }

    pub fn say(self, text: &str) -> Self {
        self.step(Step::Say(text.to_owned()))
    }

    pub fn think(self, text: &str) -> Self {
        self.step(Step::Think(text.to_owned()))
    }

    /// Ends a thought with its signature. With no thought before it, it is redacted reasoning.
    pub fn seal(self, seal: &str) -> Self {
        self.step(Step::Seal(seal.to_owned()))
    }

    /// A call, with its arguments as they are written.
    pub fn invoke(self, id: &str, name: &str, arguments: &str) -> Self {
        self.step(Step::Call { id: id.into(), name: name.into(), arguments: arguments.into() })
    }

    /// An error inside the stream, of the kind that an overloaded server sends.
    pub fn fail(self, message: &str) -> Self {
        self.step(Step::Fail(message.to_owned()))
    }

    /// Ends the reply, which has used 10 tokens in and 5 out.
    pub fn end(self, reason: &str) -> Self {
        self.end_with(reason, json!({ "prompt_tokens": 10, "completion_tokens": 5 }))
    }

    /// Both are given as chat completions have them, and are translated for the other formats.
    pub fn end_with(self, reason: &str, usage: Value) -> Self {
        self.step(Step::End { reason: reason.to_owned(), usage })
    }

    /// Sends one JSON value in place of the stream.
    pub fn whole(self) -> Self {
        Self { is_whole: true, content_type: "application/json".into(), ..self }
    }

    fn step(self, step: Step) -> Self {
        self.part(Part::Step(step))
    }

    fn part(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }
}

/// Parts that are sent as they are, whatever the format.
impl Reply {
    pub fn status(status: u16, content_type: &str) -> Self {
        let (content_type, headers) = (content_type.to_owned(), String::new());
        Self { status, content_type, headers, parts: vec![], is_whole: false, sizes: vec![] }
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers += &format!("{name}: {value}\r\n");
        self
    }

    pub fn call_delta(self, call: Value) -> Self {
        self.delta(json!({ "tool_calls": [call] }))
    }

    pub fn delta(self, delta: Value) -> Self {
        self.chunk(json!({ "choices": [{ "index": 0, "delta": delta }] }))
    }

    pub fn chunk(self, chunk: Value) -> Self {
        self.raw(format!("data: {chunk}\n\n"))
    }

    pub fn raw(self, bytes: impl Into<Vec<u8>>) -> Self {
        self.part(Part::Verbatim(Chunk::Bytes(bytes.into())))
    }

    /// Stays silent here until the model is released.
    pub fn hold(self) -> Self {
        self.repeat("")
    }

    /// Like [`Reply::hold`], but sends comments all the while.
    pub fn keep_alive(self) -> Self {
        self.repeat(": keep-alive\n\n")
    }

    /// Like [`Reply::hold`], but sends `filler` all the while.
    pub fn repeat(self, filler: &'static str) -> Self {
        self.part(Part::Verbatim(Chunk::Hold(filler)))
    }

    /// Sends the same bytes in HTTP chunks of the sizes that `size` gives.
    pub fn cut(self, size: impl FnMut() -> usize) -> Self {
        Self { sizes: std::iter::repeat_with(size).take(1024).collect(), ..self }
    }
}

impl Reply {
    pub(super) fn written_in(self, format: Format) -> Response {
        let Self { status, content_type, headers, .. } = &self;
        let start = format!("HTTP/1.1 {status} Mock\r\nConnection: close\r\n");
        let head = format!("{start}Content-Type: {content_type}\r\n{headers}");
        let chunks = self.chunks(format);
        let chunks = if self.sizes.is_empty() { chunks } else { recut(chunks, &self.sizes) };
        Response { head, chunks }
    }

    fn chunks(&self, format: Format) -> Vec<Chunk> {
        let steps = self.parts.iter().filter_map(|part| match part {
            Part::Step(step) => Some(step),
            _ => None,
        });
        let mut writer = writers::new(format, &steps.collect::<Vec<_>>());
        let mut chunks = Vec::new();
        for part in &self.parts {
            chunks.push(match part {
                Part::Step(step) => Chunk::Bytes(writer.events(step).into()),
                Part::Error(message) => {
                    Chunk::Bytes(writer.error(self.status, message).to_string().into())
                }
                Part::Verbatim(chunk) => chunk.clone(),
            });
        }
        if self.is_whole { vec![Chunk::Bytes(writer.whole().into())] } else { chunks }
    }
}

fn recut(chunks: Vec<Chunk>, sizes: &[usize]) -> Vec<Chunk> {
    let bytes = chunks.into_iter().flat_map(|chunk| match chunk {
        Chunk::Bytes(bytes) => bytes,
        Chunk::Hold(_) => panic!("a held reply cannot be cut"),
    });
    let (mut bytes, mut sizes, mut chunks) = (bytes.peekable(), sizes.iter().cycle(), Vec::new());
    while let (Some(_), Some(&size)) = (bytes.peek(), sizes.next()) {
        chunks.push(Chunk::Bytes(bytes.by_ref().take(size).collect()));
    }
    chunks
}
