//! A model's server on loopback. It speaks the format that a request's path asks for, and is as
//! strict about a history as that format's real API.

mod checks;
mod http;
mod quirk;
mod reply;
mod request;
mod writers;

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::Value;

use super::wait_until;

pub use http::read_request;
pub use quirk::Quirk;
pub use reply::Reply;
pub use request::{Format, Request};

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

fn serve(socket: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let request = read_request(&socket)?;
    let format = request.format();
    let reply = state.lock().unwrap().answer(request);
    let is_held = || state.lock().is_ok_and(|state| !state.is_released && !state.is_dropped);
    http::respond(socket, reply.written_in(format), is_held)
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
        let fault = checks::check(&request).err();
        let mut quirks = self.quirks.iter();
        let refusal = fault.or(quirks.find_map(|quirk| quirk.refusal(&request, &self.requests)));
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
