//! Starts a web server and fetches its page. The tests' `Web` polls, which would show in the times.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::measure::since;
use crate::process::Tree;

/// The same for dsh and for DeepSeek Harness.
pub const ARGS: [&str; 4] = ["web", "--port", "0", "--no-open"];

pub struct Site {
    pub server: Tree,
    address: String,
    cookie: String,
}

impl Site {
    /// Also gives the milliseconds from the start of the process until its page had been served.
    pub fn open(command: &mut Command) -> (f64, Self) {
        let start = Instant::now();
        let mut server = Tree::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
        let link = lines.find_map(|line| {
            Some(line.unwrap().split_once("http://")?.1.split_whitespace().next()?.to_owned())
        });
        let link = link.expect("the server prints its link");
        let (address, path) = link.split_once('/').unwrap_or((&link, ""));
        let mut site = Self { server, address: address.to_owned(), cookie: String::new() };
        let mut page = site.get(path);
        // dsh trades the token in its link for a cookie.
        if let Some((_, cookie)) = page.split_once("set-cookie: ") {
            site.cookie = cookie.split(';').next().unwrap().to_owned();
            page = site.get("");
        }
        let time = since(start);
        assert!(page.to_lowercase().contains("<!doctype html>"), "{page:.500}");
        (time, site)
    }

    /// The whole response, with its head.
    pub fn get(&self, path: &str) -> String {
        let Self { address, cookie, .. } = self;
        let (mut socket, mut response) = (TcpStream::connect(address).unwrap(), String::new());
        let request =
            format!("GET /{path} HTTP/1.0\r\nHost: {address}\r\nCookie: {cookie}\r\n\r\n");
        socket.write_all(request.as_bytes()).unwrap();
        socket.read_to_string(&mut response).unwrap();
        response
    }
}
