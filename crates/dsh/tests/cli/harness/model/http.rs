//! As much HTTP as one request and its response need.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use super::request::Request;

pub struct Response {
    /// The status line and the headers.
    pub head: String,
    pub chunks: Vec<Chunk>,
}

#[derive(Clone)]
pub enum Chunk {
    Bytes(Vec<u8>),
    /// Repeats these bytes until the model is released.
    Hold(&'static str),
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

pub fn respond(
    mut socket: TcpStream,
    Response { head, chunks }: Response,
    is_held: impl Fn() -> bool,
) -> io::Result<()> {
    socket.set_nodelay(true)?;
    socket.write_all(format!("{head}Transfer-Encoding: chunked\r\n\r\n").as_bytes())?;
    let mut send = |bytes: &[u8]| match bytes.len() {
        0 => Ok(()),
        size => socket.write_all(&[format!("{size:x}\r\n").as_bytes(), bytes, b"\r\n"].concat()),
    };
    for chunk in chunks {
        match chunk {
            Chunk::Bytes(bytes) => send(&bytes)?,
            Chunk::Hold(filler) => {
                while is_held() {
                    send(filler.as_bytes())?;
                    thread::sleep(Duration::from_millis(5));
                }
            }
        }
    }
    socket.write_all(b"0\r\n\r\n")
}
