//! An MCP server under a flood, and a client that never holds a whole reply as a tree.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdin, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::{Dsh, Plugin, assert_mentions, deadline, wait_until};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Stdio,
    Http,
}

/// Its profile has `hog`, a lab, and the lab `other`, which stands by. Dropping it kills the server.
pub struct Siege {
    /// A mebibyte, or as much less as the limits have been made smaller.
    pub mib: usize,
    pub dsh: Dsh,
    server: Child,
    way: Way,
    last_id: AtomicUsize,
    /// The beginnings of the flood's replies, and of the bystander's.
    replies: [Mutex<Receiver<String>>; 2],
    post: Arc<Post>,
}

enum Way {
    Stdio(Mutex<ChildStdin>),
    Http(String),
}

struct Post {
    replies: [Sender<String>; 2],
    is_deaf: AtomicBool,
    is_over: AtomicBool,
}

/// How the server has fared.
pub struct Toll {
    pub idle_kib: usize,
    pub peak_kib: usize,
    /// Of the calls to the other plugin, which went on throughout.
    pub worst_wait: Duration,
}

const BYSTANDER: &str = r#""id":"bystander""#;

impl Siege {
    /// Every limit on bytes is a `fraction` of its default, and so is every flood.
    pub fn start(transport: Transport, fraction: usize) -> Self {
        let (dsh, mib) = (Dsh::with(Plugin::c("hog", "hog")), (1 << 20) / fraction);
        dsh.add(Plugin::lab("lab")).success();
        dsh.add(Plugin::prefixed("other")).success();
        if fraction > 1 {
            let [args, result, all] = [16, 64, 320].map(|count| count * mib);
            dsh.limit(&format!("argsBytes: {args}, resultBytes: {result}, bytesInFlight: {all}"));
        }
        let mut command = dsh.command(["mcp"]);
        if transport == Transport::Http {
            command.args(["--http", "127.0.0.1:0", "--no-auth"]);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = command.spawn().unwrap();
        let mut stdout = BufReader::new(server.stdout.take().unwrap());
        let [flood, bystander] = [mpsc::channel(), mpsc::channel()];
        let (is_deaf, is_over) = Default::default();
        let post = Arc::new(Post { replies: [flood.0, bystander.0], is_deaf, is_over });
        let way = match transport {
            Transport::Stdio => {
                let post = post.clone();
                thread::spawn(move || while post.deliver(&mut stdout) {});
                Way::Stdio(server.stdin.take().unwrap().into())
            }
            Transport::Http => {
                let line = stdout.lines().next().unwrap().unwrap();
                Way::Http(line.split('/').nth(2).expect(&line).into())
            }
        };
        let replies = [flood.1.into(), bystander.1.into()];
        let siege = Self { mib, dsh, server, way, last_id: 0.into(), replies, post };
        let hello = r#""protocolVersion":"2025-11-25","capabilities":{"elicitation":{}},"clientInfo":{"name":"siege","version":"1"}"#;
        siege.request("initialize", hello);
        assert_mentions(&siege.reply(), "serverInfo");
        siege.request("tools/list", "");
        assert_mentions(&siege.reply(), r#""tools":[{"#);
        siege
    }

    /// Any failure of the other plugin's calls is a panic.
    pub fn endure(self, flood: fn(&Self)) -> Toll {
        self.stand_by();
        let idle_kib = peak_kib(self.server.id());
        let worst_wait = thread::scope(|scope| {
            let flood = scope.spawn(|| flood(&self));
            let mut worst = Duration::ZERO;
            while !flood.is_finished() {
                worst = worst.max(self.stand_by());
                thread::sleep(Duration::from_millis(5));
            }
            flood.join().unwrap();
            worst
        });
        Toll { idle_kib, peak_kib: peak_kib(self.server.id()), worst_wait }
    }

    /// On stdio the time starts once the line is written, and leaves out a client's own deafness.
    fn stand_by(&self) -> Duration {
        let is_deaf = || matches!(self.way, Way::Stdio(_)) && self.post.is_deaf.load(SeqCst);
        self.send(BYSTANDER, "tools/call", r#""name":"other_version""#);
        let (mut start, replies) = (Instant::now(), self.replies[1].lock().unwrap());
        loop {
            if let Ok(reply) = replies.recv_timeout(Duration::from_millis(10)) {
                assert_mentions(&reply, r#""text":"1""#);
                return start.elapsed();
            }
            assert!(start.elapsed() < deadline(), "the other plugin's call never ended");
            start = if is_deaf() { Instant::now() } else { start };
        }
    }

    pub fn call(&self, tool: &str, args: &str) {
        let members =
            format!(r#""name":"{tool}","_meta":{{"progressToken":1}},"arguments":{args}"#);
        self.request("tools/call", &members);
    }

    pub fn request(&self, method: &str, members: &str) {
        self.send(&format!(r#""id":{}"#, self.last_id.fetch_add(1, SeqCst)), method, members);
    }

    fn send(&self, id: &str, method: &str, members: &str) {
        let line =
            format!(r#"{{"jsonrpc":"2.0",{id},"method":"{method}","params":{{{members}}}}}"#)
                + "\n";
        let address = match &self.way {
            Way::Stdio(stdin) => return stdin.lock().unwrap().write_all(line.as_bytes()).unwrap(),
            Way::Http(address) => address,
        };
        let length = line.len();
        let head = format!(
            "POST /mcp HTTP/1.0\r\nHost: {address}\r\nContent-Type: application/json\r\nContent-Length: {length}\r\n\r\n"
        );
        let (mut socket, post) = (TcpStream::connect(address).unwrap(), self.post.clone());
        let is_bystander = id == BYSTANDER;
        thread::spawn(move || -> io::Result<()> {
            socket.write_all(head.as_bytes())?;
            socket.write_all(line.as_bytes())?;
            drop(line);
            post.wait_for_hearing(is_bystander);
            let mut start = String::new();
            (&socket).take(1000).read_to_string(&mut start)?;
            io::copy(&mut socket, &mut io::sink())?;
            let _ = post.replies[usize::from(is_bystander)].send(start);
            Ok(())
        });
    }

    /// The beginning of the flood's next reply.
    #[track_caller]
    pub fn reply(&self) -> String {
        self.replies[0].lock().unwrap().recv_timeout(deadline()).expect("a reply")
    }

    /// Whether the flood's client leaves its replies unread.
    pub fn set_deaf(&self, is_deaf: bool) {
        self.post.is_deaf.store(is_deaf, SeqCst);
    }

    /// Waits until the lab has answered so many calls of `big`, whether or not the client reads.
    pub fn wait_for_lab(&self, calls: usize) {
        let answered = || self.dsh.journal().iter().filter(|line| *line == "big").count();
        wait_until("the lab's answers", || answered() == calls);
    }
}

/// The most memory that a process has had resident.
pub fn peak_kib(process: u32) -> usize {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

impl Post {
    fn wait_for_hearing(&self, is_bystander: bool) {
        while !is_bystander && self.is_deaf.load(SeqCst) && !self.is_over.load(SeqCst) {
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Passes on the beginning of one line. Says whether there was one.
    fn deliver(&self, stdout: &mut impl BufRead) -> bool {
        let mut start = String::new();
        let _ = stdout.take(1000).read_line(&mut start);
        self.wait_for_hearing(false);
        if !start.ends_with('\n') && stdout.skip_until(b'\n').unwrap_or(0) == 0 {
            return false;
        }
        self.replies[usize::from(start.contains(BYSTANDER))].send(start).is_ok()
    }
}

impl Drop for Siege {
    fn drop(&mut self) {
        self.post.is_over.store(true, SeqCst);
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
