//! MCP servers that want OAuth.

mod flow;
mod renewal;
mod secrecy;

use std::io::Write;
use std::net::TcpStream;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::harness::{Dsh, Response, Run, Running};

const LOG_IN: &str = "run `dsh plugin login notes`";

fn request(method: &str, url: &str, body: &str) -> Response {
    let (address, path) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let mut socket = TcpStream::connect(address).unwrap();
    let head = format!("{method} /{path} HTTP/1.0\r\nhost: {address}");
    write!(socket, "{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
    Response::read(socket)
}

/// Does as the browser of a user who agrees, and gives the page that it ends on.
#[track_caller]
pub fn browse(url: &str) -> Response {
    let redirect = request("GET", url, "");
    // A header's name may be in either case.
    let location = [redirect.is(302).header("location"), redirect.header("Location")].concat();
    request("GET", &location, "")
}

/// A user of `fixtures/js/oauth.mjs`, as the plugin `notes`.
struct User {
    dsh: Dsh,
    site: String,
    _server: Running,
}

impl User {
    fn new() -> Self {
        let dsh = Dsh::new();
        dsh.write("oauth.mjs", include_str!("../../fixtures/js/oauth.mjs"));
        let server = Running::start(dsh.program("node").arg("oauth.mjs"));
        Self { dsh, site: server.first_line(), _server: server }
    }

    #[track_caller]
    fn pending() -> Self {
        let user = Self::new();
        user.add(&[]).success();
        user
    }

    #[track_caller]
    fn logged_in() -> Self {
        let user = Self::pending();
        user.log_in(&[]).success();
        user
    }

    fn add(&self, flags: &[&str]) -> Run {
        let url = format!("{}/mcp", self.site);
        self.dsh.run([&["plugin", "add", "--mcp", "notes"], flags, &["--", &url]].concat())
    }

    fn begin(&self, flags: &[&str]) -> Running {
        let mut login = self.dsh.command(["plugin", "login", "notes", "--no-open"]);
        Running::start(login.args(flags).env("APP_SECRET", "s3cret+/:"))
    }

    #[track_caller]
    fn log_in(&self, flags: &[&str]) -> Run {
        let login = self.begin(flags);
        browse(&login.first_line());
        login.finish()
    }

    #[track_caller]
    fn call(&self, tool: &str) -> Run {
        self.dsh.call(tool, json!({}))
    }

    /// Changes the server's state, and gives all of it.
    fn set(&self, changes: Value) -> Value {
        request("POST", &format!("{}/control", self.site), &changes.to_string()).json()
    }

    fn seen(&self, key: &str) -> Value {
        self.set(json!({}))[key].take()
    }

    /// A parameter of the last request for authorization.
    fn asked(&self, parameter: &str) -> Value {
        self.seen("asked").as_array().unwrap().last().unwrap()[parameter].clone()
    }

    fn files(&self) -> Vec<PathBuf> {
        let mut files = self.dsh.files("home/data/logins");
        files.retain(|file| !file.ends_with("lock"));
        files
    }
}
