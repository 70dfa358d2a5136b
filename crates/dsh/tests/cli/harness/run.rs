use std::fmt;
use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use super::{deadline, wait_until, wait_within};

/// A command that has been started. Dropping it kills it, so a failed test leaves nothing behind.
pub struct Running {
    command: String,
    child: Child,
    stdout: Capture,
    stderr: Capture,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self {
            command: format!("{:?}", command.get_args().collect::<Vec<_>>()),
            stdout: Capture::start(child.stdout.take().unwrap()),
            stderr: Capture::start(child.stderr.take().unwrap()),
            child,
        }
    }

    pub fn send(&mut self, input: impl AsRef<[u8]>) {
        // A command may refuse its input without reading it all; its output then tells.
        let _ = self.child.stdin.as_mut().unwrap().write_all(input.as_ref());
    }

    /// Waits for `text` on stdout or stderr.
    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        wait_until(text, || self.stdout.text().contains(text) || self.stderr.text().contains(text));
    }

    /// The latest whole line on stderr that has `text`, once there is one.
    #[track_caller]
    pub fn line_with(&self, text: &str) -> String {
        let find = || {
            let printed = self.stderr.text();
            let mut lines = printed.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            lines.rfind(|line| line.contains(text)).map(|line| line.trim_end().to_owned())
        };
        wait_until(text, || find().is_some());
        find().unwrap()
    }

    #[track_caller]
    pub fn first_line(&self) -> String {
        wait_until("a line", || self.stdout.has_ended() || self.stdout.text().contains('\n'));
        let line = self.stdout.text().lines().next().map(str::to_owned);
        line.unwrap_or_else(|| panic!("{} printed only: {}", self.command, self.stderr.text()))
    }

    /// What it has printed so far.
    pub fn stdout(&self) -> String {
        self.stdout.text()
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Closes stdin, and waits for the command and for whatever holds its output open.
    #[track_caller]
    pub fn finish(self) -> Run {
        self.finish_within(deadline())
    }

    #[track_caller]
    pub fn finish_within(mut self, limit: Duration) -> Run {
        drop(self.child.stdin.take());
        wait_within(limit, &format!("{:.200} to end", self.command), || {
            let drained = self.stdout.has_ended() && self.stderr.has_ended();
            drained && self.child.try_wait().unwrap().is_some()
        });
        Run {
            command: self.command.clone(),
            status: self.child.wait().unwrap(),
            stdout: self.stdout.text(),
            stderr: self.stderr.text(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What has come through a pipe so far.
pub(super) struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                shared.lock().unwrap().extend_from_slice(&chunk[..count]);
            }
        });
        Self { bytes, reader }
    }

    pub fn has_ended(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}

/// A command that has ended. Its assertions chain.
#[must_use = "assert how the command ended"]
pub struct Run {
    pub(super) command: String,
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn of(command: &mut Command) -> Self {
        Running::start(command).finish()
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.status.code(), Some(code), "{self}");
        self
    }

    #[track_caller]
    pub fn success(&self) -> &Self {
        self.exits(0)
    }

    /// Exit status 1, with an `error:` line and `cause` on stderr.
    #[track_caller]
    pub fn fails_with(&self, cause: &str) -> &Self {
        self.exits(1).warns("error:").warns(cause)
    }

    /// `text` is on stderr.
    #[track_caller]
    pub fn warns(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "expected {text:?} on stderr of {self}");
        self
    }

    /// `text` is on stdout or stderr.
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.has(text), "expected {text:?} from {self}");
        self
    }

    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Self {
        assert!(!self.has(text), "did not expect {text:?} from {self}");
        self
    }

    /// The whole of stdout, as JSON.
    #[track_caller]
    pub fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(json) => json,
            Err(error) => panic!("stdout is not JSON ({error}) in {self}"),
        }
    }

    /// The value of a successful outcome.
    #[track_caller]
    pub fn value(&self) -> Value {
        let mut outcome = self.success().json();
        assert_eq!(outcome["ok"], true, "{self}");
        outcome["value"].take()
    }

    /// The message of an outcome that failed with `code`.
    #[track_caller]
    pub fn error(&self, code: &str) -> String {
        let outcome = self.exits(1).json();
        assert!(outcome["ok"] == false && outcome["error"]["code"] == code, "not {code}: {self}");
        outcome["error"]["message"].as_str().unwrap().to_owned()
    }

    fn has(&self, text: &str) -> bool {
        self.stdout.contains(text) || self.stderr.contains(text)
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { command, status, stdout, stderr } = self;
        write!(f, "{command:.400} ({status})\n-- stdout\n{stdout:.3000}\n-- stderr\n{stderr:.3000}")
    }
}
