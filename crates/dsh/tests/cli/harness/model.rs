//! A chat-completions server on loopback, as strict about history as the real API.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::wait_until;

/// Gives its replies in order. Dropping it fails the test if it was ever sent a malformed history.
pub struct Model {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

type Decide = Box<dyn Fn(&Request) -> Reply + Send + Sync>;

#[derive(Default)]
struct State {
    script: VecDeque<Reply>,
    /// Answers once the script has run out.
    decide: Option<Decide>,
    pages: BTreeMap<String, Value>,
    quirks: Vec<Quirk>,
    requests: Vec<Request>,
    gets: Vec<Request>,
    faults: Vec<String>,
    is_released: bool,
    is_dropped: bool,
}

/// What only some providers refuse. A refused request uses up no reply.
#[derive(Clone, Copy)]
pub enum Quirk {
    DemandsReasoning,
    RejectsReasoning,
    TextOnly,
}

#[derive(Clone)]
pub struct Request {
    pub method: String,
    pub path: String,
    /// By lower-case name.
    pub headers: BTreeMap<String, String>,
    pub body: Value,
    /// The body as it was sent.
    pub bytes: Vec<u8>,
}

impl Model {
    pub fn new(script: impl IntoIterator<Item = Reply>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let model = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        model.then(script);
        let state = model.state.clone();
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                if state.lock().unwrap().is_dropped {
                    break;
                }
                let state = state.clone();
                thread::spawn(move || serve(socket, &state));
            }
        });
        model
    }

    /// One that decides by what it is asked. Replies added by [`Model::then`] come first.
    pub fn answering(decide: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let model = Self::new([]);
        model.state().decide = Some(Box::new(decide));
        model
    }

    /// Answers a GET of `path`, as in `/v1/models`. Unless `path` has a query, any query will do.
    pub fn serves(&self, path: &str, page: Value) {
        self.state().pages.insert(path.to_owned(), page);
    }

    pub fn with(self, quirk: Quirk) -> Self {
        self.state().quirks.push(quirk);
        self
    }

    /// Adds to the script.
    pub fn then(&self, script: impl IntoIterator<Item = Reply>) {
        self.state().script.extend(script);
    }

    /// For `--base-url`.
    pub fn url(&self) -> String {
        format!("http://{}/v1", self.address)
    }

    /// Lets every [`Reply::hold`] go on, now and later.
    pub fn release(&self) {
        self.state().is_released = true;
    }

    /// Every GET, served or not.
    pub fn gets(&self) -> Vec<Request> {
        self.state().gets.clone()
    }

    /// Every request but a GET.
    pub fn requests(&self) -> Vec<Request> {
        self.state().requests.clone()
    }

    #[track_caller]
    pub fn last(&self) -> Request {
        self.state().requests.last().cloned().expect("a request")
    }

    #[track_caller]
    pub fn wait_for_requests(&self, count: usize) {
        wait_until("a request to the model", || self.state().requests.len() >= count);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        self.state().is_dropped = true;
        // Wakes the listener, so that it sees that.
        let _ = TcpStream::connect(self.address);
        let faults = self.state().faults.clone();
        assert!(faults.is_empty() || thread::panicking(), "the model refused: {faults:?}");
    }
}

impl Request {
    pub fn messages(&self) -> &[Value] {
        items(&self.body["messages"])
    }

    /// As in `user assistant tool`.
    pub fn roles(&self) -> String {
        self.messages().iter().map(|message| text(&message["role"])).collect::<Vec<_>>().join(" ")
    }

    /// The text of each tool message.
    pub fn results(&self) -> Vec<String> {
        let results = self.messages().iter().filter(|message| message["role"] == "tool");
        results.map(|message| text(&message["content"]).to_owned()).collect()
    }

    /// The names of the tools on offer.
    pub fn tools(&self) -> Vec<&str> {
        items(&self.body["tools"]).iter().map(|tool| text(&tool["function"]["name"])).collect()
    }

    /// The URL of each image.
    pub fn images(&self) -> Vec<&str> {
        let parts = self.messages().iter().flat_map(|message| items(&message["content"]));
        parts.filter_map(|part| part["image_url"]["url"].as_str()).collect()
    }
}

/// One response, built from its parts in order.
#[derive(Clone)]
pub struct Reply {
    head: String,
    parts: Vec<Part>,
}

#[derive(Clone)]
enum Part {
    Bytes(Vec<u8>),
    /// Repeats these bytes until the model is released.
    Hold(&'static str),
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
        let reply = calls.into_iter().enumerate().fold(Self::stream(), |reply, (index, call)| {
            let function = json!({ "name": call.0, "arguments": call.1.to_string() });
            let id = format!("call_{index}");
            reply.call_delta(json!({ "index": index, "id": id, "function": function }))
        });
        reply.end("tool_calls")
    }

    /// A call of `run_code`.
    pub fn code(code: &str) -> Self {
        Self::call("run_code", json!({ "code": code, "description": "Runs a program" }))
    }

    pub fn error(status: u16, message: &str) -> Self {
        let body = json!({ "error": { "message": message } });
        Self::status(status, "application/json").raw(body.to_string())
    }
}

/// Replies in parts.
impl Reply {
    /// A stream with nothing in it yet.
    pub fn stream() -> Self {
        Self::status(200, "text/event-stream")
    }

    pub fn status(status: u16, content_type: &str) -> Self {
        let reply = Self { head: format!("HTTP/1.1 {status} Mock\r\n"), parts: Vec::new() };
        reply.header("Connection", "close").header("Content-Type", content_type)
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.head += &format!("{name}: {value}\r\n");
        self
    }

    pub fn say(self, text: &str) -> Self {
        self.delta(json!({ "content": text }))
    }

    pub fn think(self, text: &str) -> Self {
        self.delta(json!({ "reasoning_content": text }))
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

    pub fn raw(mut self, bytes: impl Into<Vec<u8>>) -> Self {
        self.parts.push(Part::Bytes(bytes.into()));
        self
    }

    /// Stays silent here until [`Model::release`].
    pub fn hold(self) -> Self {
        self.repeat("")
    }

    /// Like [`Reply::hold`], but sends comments all the while.
    pub fn keep_alive(self) -> Self {
        self.repeat(": keep-alive\n\n")
    }

    /// Like [`Reply::hold`], but sends `filler` all the while.
    pub fn repeat(mut self, filler: &'static str) -> Self {
        self.parts.push(Part::Hold(filler));
        self
    }

    /// Ends the reply, which has used 10 tokens in and 5 out.
    pub fn end(self, reason: &str) -> Self {
        self.end_with(reason, json!({ "prompt_tokens": 10, "completion_tokens": 5 }))
    }

    pub fn end_with(self, reason: &str, usage: Value) -> Self {
        self.chunk(json!({ "choices": [{ "index": 0, "delta": {}, "finish_reason": reason }] }))
            .chunk(json!({ "choices": [], "usage": usage }))
            .raw("data: [DONE]\n\n")
    }

    /// Sends the same bytes in HTTP chunks of the sizes that `size` gives.
    pub fn cut(self, mut size: impl FnMut() -> usize) -> Self {
        let bytes = self.parts.iter().flat_map(|part| match part {
            Part::Bytes(bytes) => bytes.clone(),
            Part::Hold(_) => panic!("a held reply cannot be cut"),
        });
        let (mut bytes, mut parts) = (bytes.peekable(), Vec::new());
        while bytes.peek().is_some() {
            parts.push(Part::Bytes(bytes.by_ref().take(size()).collect()));
        }
        Self { parts, ..self }
    }
}

fn serve(mut socket: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    socket.set_nodelay(true)?;
    let request = read_request(&socket)?;
    let Reply { head, parts } = state.lock().unwrap().answer(request);
    socket.write_all(format!("{head}Transfer-Encoding: chunked\r\n\r\n").as_bytes())?;
    let mut send = |bytes: &[u8]| match bytes.len() {
        0 => Ok(()),
        size => socket.write_all(&[format!("{size:x}\r\n").as_bytes(), bytes, b"\r\n"].concat()),
    };
    let is_held = || state.lock().is_ok_and(|state| !state.is_released && !state.is_dropped);
    for part in parts {
        match part {
            Part::Bytes(bytes) => send(&bytes)?,
            Part::Hold(filler) => {
                while is_held() {
                    send(filler.as_bytes())?;
                    thread::sleep(Duration::from_millis(5));
                }
            }
        }
    }
    socket.write_all(b"0\r\n\r\n")
}

pub fn read_request(socket: &TcpStream) -> io::Result<Request> {
    let mut reader = BufReader::new(socket);
    let mut lines = (&mut reader).lines().map_while(Result::ok);
    let start = lines.next().ok_or(io::ErrorKind::UnexpectedEof)?;
    let header = |line: String| {
        line.split_once(':').map(|(name, value)| (name.to_lowercase(), value.trim().to_owned()))
    };
    let headers: BTreeMap<_, _> = lines.map_while(header).collect();
    let mut bytes = vec![0; headers.get("content-length").map_or(0, |size| size.parse().unwrap())];
    reader.read_exact(&mut bytes)?;
    let [method, path] = [0, 1].map(|at| start.split(' ').nth(at).unwrap_or_default().to_owned());
    let body = serde_json::from_slice(&bytes).unwrap_or_default();
    Ok(Request { method, path, headers, body, bytes })
}

impl State {
    fn answer(&mut self, request: Request) -> Reply {
        if request.method == "GET" {
            let bare = request.path.split('?').next().unwrap_or_default();
            let page = self.pages.get(&request.path).or(self.pages.get(bare)).map(Value::to_string);
            self.gets.push(request);
            return match page {
                Some(page) => Reply::status(200, "application/json").raw(page),
                None => Reply::error(404, "no such page"),
            };
        }
        let fault = check(&request).err();
        let refusal = fault.or(self.quirks.iter().find_map(|quirk| quirk.refusal(&request)));
        let body = || request.body.to_string();
        self.faults.extend(fault.map(|fault| format!("{fault}: {:.2000}", body())));
        let reply = match refusal {
            Some(message) => Some(Reply::error(400, message)),
            None => self.script.pop_front().or_else(|| Some(self.decide.as_ref()?(&request))),
        };
        self.requests.push(request);
        reply.unwrap_or(Reply::error(400, "the script has run out"))
    }
}

impl Quirk {
    fn refusal(self, request: &Request) -> Option<&'static str> {
        let mut replies = request.messages().iter().filter(|it| it["role"] == "assistant");
        match self {
            Self::DemandsReasoning => replies
                .any(|reply| !request.tools().is_empty() && !reply["reasoning_content"].is_string())
                .then_some("The `reasoning_content` in the thinking mode must be passed back"),
            Self::RejectsReasoning => replies
                .any(|reply| reply.get("reasoning_content").is_some())
                .then_some("property 'reasoning_content' is unsupported"),
            Self::TextOnly => (!request.images().is_empty())
                .then_some("unknown variant `image_url`, expected `text`"),
        }
    }
}

fn check(request: &Request) -> Result<(), &'static str> {
    require(request.path.ends_with("/chat/completions"), "no such path")?;
    require(request.body["tools"] != json!([]), "`tools` is empty")?;
    let mut open = Vec::new();
    for message in request.messages() {
        let role = text(&message["role"]);
        require(open.is_empty() || role == "tool", "a call has no tool message")?;
        require(!message["content"].is_array() || role == "user", "parts outside a user message")?;
        match role {
            "system" | "user" => require(!message["content"].is_null(), "no content")?,
            "assistant" => open = check_reply(message)?,
            "tool" => {
                require(message["content"].is_string(), "a tool message has no text")?;
                let call = open.iter().position(|&id| message["tool_call_id"] == id);
                open.remove(call.ok_or("a tool message answers no call")?);
            }
            _ => return Err("unknown role"),
        }
    }
    require(open.is_empty(), "a call has no tool message")?;
    let last = request.messages().last().ok_or("no messages")?;
    require(last["role"] != "assistant", "the last message is the assistant's")
}

/// Gives the ids of its calls.
fn check_reply(message: &Value) -> Result<Vec<&str>, &'static str> {
    require(message["tool_calls"] != json!([]), "`tool_calls` is empty")?;
    let mut ids = Vec::new();
    for call in items(&message["tool_calls"]) {
        let (id, name) = (text(&call["id"]), text(&call["function"]["name"]));
        require(!id.is_empty() && !ids.contains(&id), "a call has no id of its own")?;
        require(call["type"] == "function", "a call has no type")?;
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        require(is_plain && (1..=64).contains(&name.len()), "a call has a bad name")?;
        let args = serde_json::from_str::<Value>(text(&call["function"]["arguments"]));
        require(args.is_ok_and(|args| args.is_object()), "arguments are not a JSON object")?;
        ids.push(id);
    }
    require(!ids.is_empty() || !text(&message["content"]).is_empty(), "no content and no calls")?;
    Ok(ids)
}

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    holds.then_some(()).ok_or(fault)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
