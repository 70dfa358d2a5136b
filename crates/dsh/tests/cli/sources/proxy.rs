//! Downloads, models and MCP servers through a proxy. A name under `localhost` stands for another
//! machine, so that a request which missed the proxy would still stay on this one.

use std::io::{self, Read};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::*;
use crate::harness::{Model, Reply, tunnel};
use crate::mcp_http::Replica;

const FAR: &str = "far.localhost";

/// A SOCKS 5 proxy, for which every name is this machine's.
struct Socks {
    address: String,
    /// The name in each request.
    asked: Receiver<String>,
}

impl Socks {
    fn start() -> Self {
        let (listener, (tell, asked)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
        let address = listener.local_addr().unwrap().to_string();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let tell = tell.clone();
                thread::spawn(move || relay(client, &tell));
            }
        });
        Self { address, asked }
    }

    /// Runs dsh behind it, and asserts that it was used.
    #[track_caller]
    fn run(&self, dsh: &Dsh, scheme: &str, args: &[&str]) -> Run {
        let mut command = confined(dsh, BINARY);
        let run =
            Run::of(command.args(args).env("ALL_PROXY", format!("{scheme}://{}", self.address)));
        assert_eq!(self.asked.try_iter().last().as_deref(), Some(FAR), "{run}");
        run
    }
}

fn relay(mut client: TcpStream, tell: &Sender<String>) -> io::Result<()> {
    let mut reader = client.try_clone()?;
    let mut read = |count: u8| {
        let mut bytes = vec![0; count.into()];
        reader.read_exact(&mut bytes).map(|()| bytes)
    };
    let methods = read(2)?[1];
    read(methods)?;
    client.write_all(&[5, 0])?;
    let length = read(5)?[4];
    let (name, port) = (read(length)?, read(2)?);
    let _ = tell.send(String::from_utf8_lossy(&name).into());
    let server = TcpStream::connect(("127.0.0.1", u16::from_be_bytes([port[0], port[1]])))?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
    tunnel(reader, client, server)
}

#[test]
fn a_model_is_asked_through_it() {
    let (dsh, socks) = (Dsh::new(), Socks::start());
    for scheme in ["socks5h", "socks"] {
        let model = Model::new([Reply::text("from afar")]);
        let url = model.url().replace("127.0.0.1", FAR);
        socks.run(&dsh, scheme, &["run", "hi", "--base-url", &url]).success().says("from afar");
    }
}

#[test]
fn an_mcp_server_is_reached_through_it() {
    let (dsh, inner, socks) = (Dsh::new(), Dsh::with(Plugin::lab("lab")), Socks::start());
    let remote = Replica::start(&inner, "127.0.0.1:0", &["--no-auth", "--trusted-host", FAR]);
    let url = remote.url().replace("127.0.0.1", FAR);
    socks
        .run(&dsh, "socks5h", &["plugin", "add", "--mcp", "far", "--sandbox", "--", &url])
        .success();
}

#[test]
fn a_download_goes_through_it_unless_it_is_from_this_machine() {
    let (dsh, socks) = (Dsh::new(), Socks::start());
    // Only the connection is seen, since no server here has a certificate.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{FAR}:{}/lab.tgz", listener.local_addr().unwrap().port());
    // Closed with the client's greeting unread, the connection is reset.
    thread::spawn(move || listener.accept()?.0.peek(&mut [0]));
    socks.run(&dsh, "socks5h", &["plugin", "add", &url]).fails_with("the download failed");

    let mut add = plugin_command(&dsh, &format!("add {url}"));
    let unusable = format!("sock://me:hidden@{}", socks.address);
    Run::of(add.env("all_proxy", unusable)).fails_with("all_proxy is not").never_says("hidden");

    let near = Server::start().serve("/lab.tgz", Answer::Whole(pack(&dsh, lab("lab", 1))));
    let mut add = plugin_command(&dsh, &format!("add {near}"));
    Run::of(add.env("ALL_PROXY", format!("socks5h://{}", socks.address))).success();
    assert!(socks.asked.try_recv().is_err());
}
