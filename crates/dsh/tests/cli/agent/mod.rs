//! A model that calls the tools. Every mock also checks each history that it is sent.

mod chat;
mod code;
mod compaction;
mod formats;
mod images;
mod model_command;
mod providers;
mod refusals;
mod retries;
mod sessions;
mod streams;
mod turns;

use serde_json::Value;

use crate::harness::{Dsh, Model, Plugin, Reply, Run};

/// A user whose profile has the lab, and a model that gives these replies.
fn lab(script: impl IntoIterator<Item = Reply>) -> (Dsh, Model) {
    let (dsh, model) = (Dsh::with(Plugin::lab("lab")), Model::new(script));
    dsh.use_model(&model, "");
    (dsh, model)
}

fn done() -> Reply {
    Reply::text("done")
}

/// The report of a turn that succeeds.
#[track_caller]
fn ask(dsh: &Dsh) -> Value {
    dsh.run(["run", "--json", "go"]).success().json()
}

fn chat(dsh: &Dsh, lines: &str) -> Run {
    let mut chat = dsh.spawn(["chat"]);
    chat.send(lines);
    chat.finish()
}

/// The latest session's entries of one kind.
#[track_caller]
pub fn entries(dsh: &Dsh, kind: &str) -> Vec<Value> {
    let all = stored(dsh)["entries"].take();
    all.as_array().unwrap().iter().filter(|entry| entry["kind"] == kind).cloned().collect()
}

/// The id of the session that was used last.
#[track_caller]
fn latest(dsh: &Dsh) -> String {
    dsh.run(["session", "list", "--json"]).success().json()[0]["id"].as_str().unwrap().into()
}

#[track_caller]
fn resume(dsh: &Dsh, options: &[&str]) -> Run {
    dsh.run(["run", "again", "--session", &latest(dsh)].iter().chain(options))
}

/// The latest session, as `session show --json` prints it.
#[track_caller]
fn stored(dsh: &Dsh) -> Value {
    dsh.run(["session", "show", "--json", &latest(dsh)]).success().json()
}

/// Whether any of dsh's files holds `text`.
fn is_on_disk(dsh: &Dsh, text: &str) -> bool {
    let holds = |file| String::from_utf8_lossy(&std::fs::read(file).unwrap()).contains(text);
    dsh.files("home").into_iter().any(holds)
}

fn count(dsh: &Dsh, journal_line: &str) -> usize {
    dsh.journal().iter().filter(|line| *line == journal_line).count()
}
