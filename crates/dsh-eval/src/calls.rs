//! Runs a case's call, and judges its outcome.

use dsh_host::{Call, Consent, FrontEnd, Host, OnProgress};
use dsh_tool::{Outcome, OutcomeJson, RawJson};
use serde::Serialize;

use crate::cases::CallCase;
use crate::difference::{differences, shown};

/// A row of `dsh plugin test --json`.
#[derive(Serialize)]
pub struct Verdict {
    pub name: String,
    pub ok: bool,
    /// The outcome, as `dsh tool call --json` has it.
    pub got: RawJson,
    pub line: usize,
    pub differences: Vec<String>,
}

impl CallCase {
    pub async fn run(&self, host: &Host, on_progress: Option<OnProgress>) -> Verdict {
        let call = Call::new(FrontEnd::Tool, &self.tool, Vec::from(self.arguments.as_str()));
        let outcome = host.call(Call { consent: Consent::Given, on_progress, ..call }).await;
        let (differences, got) = (self.judge(&outcome), RawJson::of(&OutcomeJson(&outcome)));
        let (name, line) = (self.name.clone(), self.line);
        Verdict { name, ok: differences.is_empty(), got, line, differences }
    }

    fn judge(&self, outcome: &Outcome) -> Vec<String> {
        let (mut found, text) = match (outcome, self.error) {
            (Ok(output), None) => {
                let expected = self.expect.iter();
                let found = expected.flat_map(|it| differences(it.root(), output.value.root()));
                (found.collect(), output.text())
            }
            (Err(error), Some(code)) if error.code == code => (Vec::new(), error.message.clone()),
            (Ok(output), Some(code)) => {
                return vec![format!(
                    "expected {code}, got the value {}",
                    shown(output.value.as_str())
                )];
            }
            (Err(error), Some(code)) => return vec![format!("expected {code}, got {error}")],
            (Err(error), None) => return vec![format!("expected a value, got {error}")],
        };
        if let Some(part) = self.contains.as_ref().filter(|part| !holds(&text, part)) {
            found.push(format!("expected {part:?} in: {}", shown(&text)));
        }
        found
    }
}

/// Within an object, a model reads a string with JSON's escapes.
fn holds(text: &str, part: &str) -> bool {
    let quoted = serde_json::json!(part).to_string();
    text.contains(part) || text.contains(&quoted[1..quoted.len() - 1])
}
