use std::io::IsTerminal;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use dsh_agent::{Ending, Record, TurnEvent, TurnObserver};
use dsh_host::FrontEnd;
use dsh_tool::OutcomeJson;
use parking_lot::Mutex;
use serde_json::{Value, json};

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
        let mut report =
            json!({ "session": session, "answer": answer, "calls": calls.lock().rows });
        if matches!(&ending, Ok(Ending::Answered(reply)) if reply.is_cut) {
            report["isCut"] = json!(true);
        }
        ending.as_ref().err().into_iter().for_each(|error| report["error"] = json!(error.message));
        terminal::unless_closed(terminal::print_json(&report))?;
    } else if let Some(answer) = answer.filter(|_| !streams) {
        terminal::print(answer)?;
    }
    match ending? {
        Ending::Answered(_) => Ok(()),
        Ending::Cancelled => Err(Interrupted.into()),
    }
}

/// The `calls` of the JSON report, in the order that the model made them.
#[derive(Default)]
struct Calls {
    rows: Vec<Value>,
    /// Where the latest reply's begin.
    start: usize,
}

impl Calls {
    fn note(&mut self, event: &TurnEvent<'_>) {
        match event {
            TurnEvent::Recorded(Record::Assistant(reply)) => {
                self.start = self.rows.len();
                self.rows.extend(reply.calls.iter().map(|call| {
                    let arguments =
                        call.parse_arguments().unwrap_or_else(|_| json!(call.arguments));
                    json!({ "name": call.name, "arguments": arguments })
                }));
            }
            TurnEvent::Recorded(Record::Inner { index, call }) => {
                let row = &mut self.rows[self.start + index];
                match row["calls"].as_array_mut() {
                    Some(inner) => inner.push(json!(call)),
                    None => row["calls"] = json!([call]),
                }
            }
            TurnEvent::Finished { index, outcome, .. } => {
                self.rows[self.start + index]["outcome"] = json!(OutcomeJson(outcome));
            }
            _ => {}
        }
    }
}
