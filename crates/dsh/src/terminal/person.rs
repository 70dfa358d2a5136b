//! Asks the user about a call, and puts plugins' questions to them.

use std::io::{IsTerminal, stderr, stdin};
use std::sync::Arc;

use dsh_host::{Asking, Person, Petition, Question, StandingApprovals, Verdict};
use dsh_os::read_typed_line;
use serde_json::{Map, Value};

use super::text::{BOLD, YELLOW, eprint_styled, plain};
use super::{form, log};

struct AtTerminal(Arc<StandingApprovals>);

/// Gives `None` unless someone is at the terminal.
pub fn person(standing: Arc<StandingApprovals>) -> Option<Arc<dyn Person>> {
    (stdin().is_terminal() && stderr().is_terminal()).then(|| Arc::new(AtTerminal(standing)) as _)
}

impl Person for AtTerminal {
    fn approve(&self, petition: Petition) -> Asking<Verdict> {
        let standing = self.0.clone();
        Box::pin(async move { standing.decide(petition, ask).await })
    }

    fn answer(&self, question: Question) -> Asking<Option<Map<String, Value>>> {
        let standing = self.0.clone();
        Box::pin(async move {
            let _floor = standing.take_floor().await;
            let _quiet = log::hold();
            form::fill_in(&question).await
        })
    }
}

async fn ask(petition: Petition) -> Verdict {
    let Petition { tool, plugin, arguments, reasons, .. } = &petition;
    let _quiet = log::hold();
    let warnings = reasons.iter().map(|reason| format!("{YELLOW}!{YELLOW:#} {}\n", plain(reason)));
    let lasting = if reasons.is_empty() { "[c] for this conversation  " } else { "" };
    let question = format!(
        "{YELLOW}?{YELLOW:#} Run {BOLD}{tool}{BOLD:#}, of {plugin}?\n{arguments}\n{}\
         [y] once  {lasting}[n] deny: ",
        String::from_iter(warnings)
    );
    let answer = read_typed_line(|| eprint_styled(&question)).await;
    match answer.unwrap_or_default().trim().to_lowercase().as_str() {
        "y" | "yes" => Verdict::Once,
        "c" if reasons.is_empty() => Verdict::Conversation,
        _ => Verdict::Deny,
    }
}
