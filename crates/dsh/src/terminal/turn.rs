//! A turn as it happens: the model's text on stdout, and its calls and token use on stderr.

use std::collections::BTreeMap;
use std::sync::Arc;

use dsh_agent::{Record, Remark, ToolCall, TurnEvent, TurnObserver};
use dsh_diagnostic::Diagnostic;
use dsh_model::{ModelEvent, Usage};
use parking_lot::Mutex;
use serde_json::Value;

use super::log;
use super::messages::warn;
use super::progress::{self, ProgressLine};
use super::text::{BOLD, DIM, GREEN, RED, one_line, plain, print_styled};

pub struct TurnView(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    streams: bool,
    /// Whether the model's text has left the cursor in the middle of a line.
    is_mid_line: bool,
    /// What is being waited for, while that is on the terminal.
    status: Option<ProgressLine>,
    running: BTreeMap<usize, String>,
    usage: Option<Usage>,
}

impl TurnView {
    pub fn new(streams: bool) -> Self {
        Self(Arc::new(Mutex::new(State { streams, ..State::default() })))
    }

    pub fn observer(&self) -> TurnObserver {
        let state = self.0.clone();
        Arc::new(move |event| state.lock().show(event))
    }

    pub fn finish(self, remark: Option<String>) {
        let mut state = self.0.lock();
        state.end_line();
        let remarks: Vec<_> = state.usage.map(tokens).into_iter().chain(remark).collect();
        if !remarks.is_empty() {
            state.line(format!("{DIM}{}{DIM:#}", plain(&remarks.join("; "))));
        }
        log::flush();
    }
}

impl State {
    fn show(&mut self, event: TurnEvent<'_>) {
        match event {
            TurnEvent::Model(ModelEvent::Asking) => self.set_status("waiting for the model"),
            TurnEvent::Model(ModelEvent::Reasoning(_)) if !self.is_mid_line => {
                self.set_status("thinking")
            }
            TurnEvent::Model(ModelEvent::Text(text)) if self.streams => {
                self.status = None;
                log::flush();
                let _ = print_styled(&plain(text));
                self.is_mid_line = !text.ends_with('\n');
            }
            TurnEvent::Model(ModelEvent::Retrying { cause, wait }) => {
                self.end_line();
                let pause = (!wait.is_zero()).then(|| format!(" in {:.1} s", wait.as_secs_f64()));
                warn(&Diagnostic::new(format!(
                    "{cause}; trying again{}",
                    pause.unwrap_or_default()
                )));
            }
            TurnEvent::Recorded(Record::Assistant(reply)) => {
                self.end_line();
                self.usage = Usage::sum(self.usage, reply.usage);
                if reply.is_cut && reply.calls.is_empty() {
                    self.line(format!("{DIM}(the reply ends early){DIM:#}"));
                } else if reply.text.is_empty() && reply.calls.is_empty() {
                    self.line(format!("{DIM}(the reply is empty){DIM:#}"));
                }
                for (index, call) in reply.calls.iter().enumerate() {
                    self.line(call_line(call));
                    self.running.insert(index, one_line(&call.name, 64));
                }
                self.show_running();
            }
            TurnEvent::Summarising => self.set_status("summarising the conversation"),
            TurnEvent::Recorded(Record::Remark(remark)) => {
                self.end_line();
                if let Remark::Summary { usage, .. } = remark {
                    self.usage = Usage::sum(self.usage, *usage);
                }
                match remark {
                    Remark::Shortened { .. } | Remark::Summary { .. } => {
                        self.line(format!("{DIM}({}){DIM:#}", remark.in_words()))
                    }
                    _ => warn(&remark.in_words()),
                }
            }
            TurnEvent::Progress { index, progress } => {
                let name = self.running.get(&index).cloned().unwrap_or_default();
                self.set_status(&format!("{name} {}", progress::describe(&progress)));
            }
            TurnEvent::Recorded(Record::Inner { call, .. }) => {
                self.line(format!("  {}", outcome_line(&call.name, &call.outcome, call.span.ms)));
                self.show_running();
            }
            TurnEvent::Recorded(Record::Result { index, result }) => {
                let name = self.running.remove(index).unwrap_or_default();
                self.line(outcome_line(&name, &result.outcome, result.span.ms));
                self.show_running();
            }
            _ => {}
        }
    }

    fn show_running(&mut self) {
        if !self.running.is_empty() {
            let names: Vec<_> = self.running.values().cloned().collect();
            self.set_status(&format!("running {}", names.join(", ")));
        }
    }

    fn set_status(&mut self, text: &str) {
        self.status = self.status.take().or_else(ProgressLine::open);
        if let Some(line) = &self.status {
            line.show(&format!("{DIM}{}{DIM:#}", one_line(text, 72)));
        }
    }

    fn end_line(&mut self) {
        self.status = None;
        if std::mem::take(&mut self.is_mid_line) {
            let _ = print_styled("\n");
        }
    }

    fn line(&mut self, styled: String) {
        self.status = None;
        log::write(styled + "\n");
    }
}

pub fn tokens(Usage { input, output, cached }: Usage) -> String {
    let cached = if cached > 0 { format!(" ({cached} cached)") } else { String::new() };
    format!("{input} tokens in{cached}, {output} out")
}

pub fn call_line(call: &ToolCall) -> String {
    let args =
        call.parse_arguments().map_or_else(|_| call.arguments.as_str().into(), |it| it.to_value());
    let purpose = args["description"].as_str().filter(|_| args["code"].is_string());
    let args = one_line(&purpose.map_or_else(|| args.to_string(), str::to_owned), 100);
    format!("→ {BOLD}{}{BOLD:#} {DIM}{args}{DIM:#}", one_line(&call.name, 64))
}

pub fn outcome_line(name: &str, outcome: &Value, ms: u64) -> String {
    let text = |key| outcome["error"][key].as_str().unwrap_or_default();
    let (mark, summary) = match outcome.get("value") {
        _ if outcome["ok"] != true => {
            (format!("{RED}✗{RED:#}"), format!("{}: {}", text("code"), text("message")))
        }
        value => (
            format!("{GREEN}✓{GREEN:#}"),
            value.map_or("(a large result)".into(), Value::to_string),
        ),
    };
    format!("{mark} {} {DIM}{ms} ms  {}{DIM:#}", one_line(name, 64), one_line(&summary, 100))
}
