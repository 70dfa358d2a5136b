//! The other end of an errand of `dsh web`, where the page stands in for the terminal.

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::OnceLock;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_os::Stop;
use dsh_web::{Terms, Told};
use serde_json::{Value, json};
use tokio::sync::{Mutex, mpsc};

static ANSWERS: OnceLock<Mutex<mpsc::UnboundedReceiver<Terms>>> = OnceLock::new();

/// Gives the command line.
pub fn begin() -> Vec<OsString> {
    let first = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    let words: Vec<String> = serde_json::from_str(&first).unwrap_or_default();
    let (answer, answers) = mpsc::unbounded_channel();
    let _ = ANSWERS.set(answers.into());
    std::thread::spawn(move || {
        for terms in io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok()) {
            let _ = answer.send(terms);
        }
        Stop::request();
    });
    ["dsh".into()].into_iter().chain(words.into_iter().map(OsString::from)).collect()
}

pub fn is_on() -> bool {
    ANSWERS.get().is_some()
}

pub(super) fn tell(told: Told) {
    // With the server gone, stdin has ended too.
    let _ = writeln!(io::stdout(), "{}", json!(told));
}

/// The first line has the cause, and the rest is about `--help`.
pub fn tell_of_usage(error: &clap::Error) {
    if is_on() {
        let text = error.to_string();
        let cause = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
        tell(Told::Error(Diagnostic::new(cause)));
    }
}

/// Waits for the user to accept `review`. In a terminal, giving the command was that.
pub async fn ask(review: impl FnOnce() -> Value) -> Result<Option<Terms>> {
    let Some(answers) = ANSWERS.get() else { return Ok(None) };
    tell(Told::Review(review()));
    let terms = answers.lock().await.recv().await;
    terms.map(Some).ok_or_else(|| Diagnostic::new("it was not accepted"))
}
