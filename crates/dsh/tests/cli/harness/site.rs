//! A web server on loopback that tells what it was asked. It serves as an HTTP proxy too, for which
//! every host is itself, and every tunnel leads to that port of this machine.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Site {
    pub address: SocketAddr,
    heads: Arc<Mutex<Vec<String>>>,
}

impl Site {
    /// It answers a request with its body, or else with `hello`.
    pub fn start() -> Self {
        Self::at("127.0.0.1")
    }

    pub fn at(address: &str) -> Self {
        let listener = TcpListener::bind((address, 0)).unwrap();
        let site = Self { address: listener.local_addr().unwrap(), heads: Arc::default() };
        let heads = site.heads.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let heads = heads.clone();
                thread::spawn(move || serve(client, &heads));
            }
        });
        site
    }

    pub fn port(&self) -> u16 {
        self.address.port()
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// The head of each request since this was last asked, in lower case.
    pub fn asked(&self) -> Vec<String> {
        std::mem::take(&mut self.heads.lock().unwrap())
    }
}

fn serve(mut client: TcpStream, heads: &Mutex<Vec<String>>) -> io::Result<()> {
    let mut reader = BufReader::new(client.try_clone()?);
    let lines = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    heads.lock().unwrap().push(head.clone());
    if let Some(target) = head.strip_prefix("connect ").and_then(|rest| rest.split(' ').next()) {
        let port: u16 = target.rsplit(':').next().unwrap().parse().unwrap();
        let server = TcpStream::connect(("127.0.0.1", port))?;
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        return tunnel(reader, client, server);
    }
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body)?;
    let body = if body.is_empty() { b"hello".into() } else { body };
    let head = "HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-type: text/plain";
    write!(client, "{head}\r\ncontent-length: {}\r\n\r\n", body.len())?;
    client.write_all(&body)
}

/// Joins a proxy's client, which is read through `reader`, to a server, until the server has gone.
pub fn tunnel(
    mut reader: impl Read + Send + 'static,
    mut client: TcpStream,
    mut server: TcpStream,
) -> io::Result<()> {
    let mut onward = server.try_clone()?;
    thread::spawn(move || io::copy(&mut reader, &mut onward));
    // A reset is an end too, and `reader` would keep the client waiting.
    let _ = io::copy(&mut server, &mut client);
    client.shutdown(Shutdown::Both)
}
