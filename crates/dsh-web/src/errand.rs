//! One of dsh's own commands, run for the page in a process of its own. So the page adds a plugin
//! exactly as a terminal does, and nothing that an installer does can hold up the host.
//!
//! The child reads its command line from stdin, where no other user can see a secret in it, and then
//! the [`Terms`] of each review. It writes a [`Told`] to each line of stdout. It stops when stdin ends.

use std::process::Stdio;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::Options;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout};
use tokio::time::timeout;

/// The one argument of such a child.
pub const ERRAND_ARG: &str = "__errand";
/// How long a child that is cancelled has, to clear up after itself.
const GRACE: Duration = Duration::from_secs(10);
/// Past this, a line of its programs is passed on in parts.
const LONG_LINE: usize = 4 << 10;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Told {
    /// What it is doing, or what a program of its has printed.
    Note(String),
    /// How far a step has come. The next takes its place.
    Progress(String),
    Warning(Diagnostic),
    /// What is about to be installed. None of its code runs until there are [`Terms`].
    Review(Value),
    /// What `--json` prints.
    Result(Value),
    Error(Diagnostic),
}

/// What the user has chosen, in accepting a review.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Terms {
    pub sandbox: bool,
    pub allow_build: bool,
    pub settings: Map<String, Value>,
    /// For an import: whether to install what `npx` and `uvx` would fetch, and the servers to leave.
    pub install: bool,
    pub skipped: Vec<String>,
}

pub(crate) struct Errand {
    child: Child,
    stdin: Option<ChildStdin>,
    stdout: Lines<BufReader<ChildStdout>>,
    /// `None` once it has ended.
    stderr: Option<BufReader<ChildStderr>>,
    /// As much of its next line as has come.
    line: Vec<u8>,
}

impl Errand {
    /// `words` follow `dsh`. It acts on the profile and in the workspace of `host`.
    pub async fn start(host: &Options, words: Vec<String>) -> Result<Self> {
        let workspace = host.workspace.folder()?;
        let mut all = vec!["--json".into(), format!("--profile={}", host.profile)];
        all.push(format!("--workspace={}", workspace.display()));
        all.extend(words);
        let mut command = dsh_os::own_program();
        // Git would ask for a password on the server's terminal, where nobody looks.
        command.arg(ERRAND_ARG).env("GIT_TERMINAL_PROMPT", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child =
            command.spawn().map_err(|error| Diagnostic::new(error).context("cannot run dsh"))?;
        let stdin = child.stdin.take();
        let stdout = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        let mut errand = Self {
            stdin,
            stdout,
            stderr: child.stderr.take().map(BufReader::new),
            child,
            line: Vec::new(),
        };
        errand.say(&all).await;
        Ok(errand)
    }

    /// Runs one that asks for no review, and gives its result and its warnings.
    pub async fn run(host: &Options, words: Vec<String>) -> Result<(Value, Vec<Diagnostic>)> {
        let mut errand = Self::start(host, words).await?;
        let (mut result, mut warnings, mut error) = (None, Vec::new(), None);
        while let Some(told) = errand.next().await {
            match told {
                Told::Result(value) => result = Some(value),
                Told::Warning(warning) => warnings.push(warning),
                Told::Error(cause) => error = Some(cause),
                _ => {}
            }
        }
        let ending = errand.end(drop).await;
        match result {
            Some(result) => Ok((result, warnings)),
            None => Err(error.unwrap_or(ending)),
        }
    }

    /// Gives `None` at its end. It may be dropped, and nothing is lost.
    pub async fn next(&mut self) -> Option<Told> {
        loop {
            let stderr = self.stderr.as_mut();
            tokio::select! {
                biased;
                Some(printed) = async { stderr?.fill_buf().await.ok() } => {
                    let piece = printed.split_inclusive(is_line_end).next().unwrap_or_default();
                    self.line.extend(piece);
                    let (length, is_whole) = (piece.len(), piece.last().is_none_or(is_line_end));
                    match length {
                        0 => self.stderr = None,
                        _ => self.stderr.as_mut()?.consume(length),
                    }
                    if is_whole || self.line.len() > LONG_LINE {
                        let line = std::mem::take(&mut self.line);
                        return Some(Told::Note(String::from_utf8_lossy(line.trim_ascii_end()).into()));
                    }
                }
                line = self.stdout.next_line() => {
                    let line = line.ok()??;
                    return Some(serde_json::from_str(&line).unwrap_or(Told::Note(line)));
                }
            }
        }
    }

    /// If the child has gone, its end tells of that.
    pub async fn say(&mut self, message: &impl Serialize) {
        if let Some(stdin) = &mut self.stdin {
            let _ = stdin.write_all(format!("{}\n", json!(message)).as_bytes()).await;
        }
    }

    /// Stops it if it still runs, and passes on what it has yet to tell. Gives the error for one that
    /// has told of no other.
    pub async fn end(mut self, mut hear: impl FnMut(Told)) -> Diagnostic {
        self.stdin = None;
        let rest = async {
            while let Some(told) = self.next().await {
                hear(told);
            }
            self.child.wait().await
        };
        let status = match timeout(GRACE, rest).await {
            Ok(status) => status,
            Err(_) => self.child.kill().await.and(self.child.wait().await),
        };
        let status = status.map_or_else(|error| error.to_string(), |status| status.to_string());
        Diagnostic::new(format!("the command has ended with no result ({status})"))
    }
}

/// A program that draws its progress ends each state with `\r`.
fn is_line_end(byte: &u8) -> bool {
    b"\r\n".contains(byte)
}
