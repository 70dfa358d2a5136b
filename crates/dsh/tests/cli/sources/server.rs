//! A web server on the loopback address, for downloads and as an npm registry.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Clone)]
pub enum Answer {
    Whole(Vec<u8>),
    /// Half of it, and then the connection closes.
    CutOff(Vec<u8>),
    /// Half of it, and then nothing until the client leaves.
    Stalled(Vec<u8>),
    /// A status and headers, with no body.
    Head(String),
}

type Answers = Arc<Mutex<HashMap<String, Answer>>>;

pub struct Server {
    pub url: String,
    answers: Answers,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let answers = Answers::default();
        let shared = answers.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let answers = shared.clone();
                thread::spawn(move || respond(&client, &answers));
            }
        });
        Self { url, answers }
    }

    /// Returns the URL of `path`.
    pub fn serve(&self, path: &str, answer: Answer) -> String {
        self.answers.lock().unwrap().insert(path.to_owned(), answer);
        format!("{}{path}", self.url)
    }

    #[track_caller]
    pub fn body(&self, path: &str) -> Vec<u8> {
        let Answer::Whole(body) = self.answers.lock().unwrap()[path].clone() else {
            panic!("{path} has no whole body")
        };
        body
    }
}

fn respond(mut client: &TcpStream, answers: &Answers) -> io::Result<()> {
    let lines = BufReader::new(client).lines().map_while(Result::ok);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = request.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
    let answer = answers.lock().unwrap().get(path).cloned();
    let answer = answer.unwrap_or(Answer::Head("404 Not Found".into()));
    let (body, sent) = match &answer {
        Answer::Head(head) => {
            return write!(client, "HTTP/1.1 {head}\r\nconnection: close\r\n\r\n");
        }
        Answer::Whole(body) => (body, body.len()),
        Answer::CutOff(body) | Answer::Stalled(body) => (body, body.len() / 2),
    };
    // As the public registry does, it lets npm keep an answer.
    let head = "HTTP/1.1 200 OK\r\nconnection: close\r\ncache-control: max-age=300";
    write!(client, "{head}\r\ncontent-length: {}\r\n\r\n", body.len())?;
    client.write_all(&body[..sent])?;
    if let Answer::Stalled(_) = answer {
        io::copy(&mut client, &mut io::sink())?;
    }
    Ok(())
}
