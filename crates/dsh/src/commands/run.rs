use std::io::IsTerminal;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use dsh_agent::{Ending, InnerCall, Record, TurnEvent, TurnObserver};
use dsh_host::FrontEnd;
use dsh_tool::{OutcomeJson, RawJson};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use crate::conversation::{Conversation, Options};
use crate::exit::{Interrupted, Usage};
use crate::invocation::Invocation;
use crate::terminal::turn::TurnView;
use crate::{input, terminal};

#[derive(Args)]
pub struct Run {
    /// What to ask, or - to read it from stdin
    pub prompt: String,
    #[command(flatten)]
    options: Options,
}

impl Run {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let prompt = if self.prompt == "-" { input::read_text("-".as_ref())? } else { self.prompt };
        if prompt.trim().is_empty() {
            return Err(Usage("the prompt is empty".into()).into());
        }
        Conversation::hold(dsh, self.options, FrontEnd::Run, async |talk| {
            answer(dsh, talk, prompt).await
        })
        .await
    }
}

async fn answer(dsh: &Invocation, talk: &mut Conversation, prompt: String) -> Result<()> {
    // A pipe gets the answer alone, without what the model says along the way.
    let streams = !dsh.json && std::io::stdout().is_terminal();
    let (view, calls) = (TurnView::new(streams), Arc::new(Mutex::new(Calls::default())));
    let (shown, noted, is_json) = (view.observer(), calls.clone(), dsh.json);
    let observer: TurnObserver = Arc::new(move |event| {
        if is_json {
            noted.lock().note(&event);
        }
        shown(event);
    });
    let ending = talk.turn(prompt, &observer).await;
    let session = &talk.session.summary.id;
    view.finish(talk.session.is_stored().then(|| format!("session {session}, {}", talk.label)));
    let answer = match &ending {
        Ok(Ending::Answered(reply)) => Some(reply.text.as_str()),
        _ => None,
    };
    if dsh.json {
        let report = Report {
            session,
            answer,
            calls: &calls.lock().rows,
            is_cut: matches!(&ending, Ok(Ending::Answered(reply)) if reply.is_cut),
            error: ending.as_ref().err().map(|error| error.message.as_str()),
        };
        terminal::unless_closed(terminal::print_json(&report))?;
    } else if let Some(answer) = answer.filter(|_| !streams) {
        terminal::print(answer)?;
    }
    match ending? {
        Ending::Answered(_) => Ok(()),
        Ending::Cancelled => Err(Interrupted.into()),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    session: &'a str,
    answer: Option<&'a str>,
    calls: &'a [Row],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_cut: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    arguments: RawJson,
    /// Those that a program has made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    calls: Vec<InnerCall>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Box<RawValue>>,
}

/// The `calls` of the JSON report, in the order that the model made them.
#[derive(Default)]
struct Calls {
    rows: Vec<Row>,
    /// Where the latest reply's begin.
    start: usize,
}

impl Calls {
    fn note(&mut self, event: &TurnEvent<'_>) {
        match event {
            TurnEvent::Recorded(Record::Assistant(reply)) => {
                self.start = self.rows.len();
                self.rows.extend(reply.calls.iter().map(|call| {
                    let as_text = |_| RawJson::from(&json!(call.arguments));
                    let arguments = call.parse_arguments().unwrap_or_else(as_text);
                    Row { name: call.name.clone(), arguments, calls: Vec::new(), outcome: None }
                }));
            }
            TurnEvent::Recorded(Record::Inner { index, call }) => {
                self.rows[self.start + index].calls.push(call.clone());
            }
            TurnEvent::Finished { index, outcome, .. } => {
                self.rows[self.start + index].outcome = to_raw_value(&OutcomeJson(outcome)).ok();
            }
            _ => {}
        }
    }
}
