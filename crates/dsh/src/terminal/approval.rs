//! Asks the user about a call.

use std::io::{IsTerminal, stderr, stdin};
use std::sync::Arc;

use dsh_host::{Approver, Petition, StandingApprovals, Verdict};
use dsh_os::read_typed_line;

use super::log;
use super::text::{BOLD, YELLOW, eprint_styled};

/// Gives `None` unless someone is at the terminal.
pub fn approver(standing: Arc<StandingApprovals>) -> Option<Approver> {
    if !stdin().is_terminal() || !stderr().is_terminal() {
        return None;
    }
    Some(Arc::new(move |petition| {
        let standing = standing.clone();
        Box::pin(async move { standing.decide(petition, ask).await })
    }))
}

async fn ask(petition: Petition) -> Verdict {
    let Petition { tool, plugin, arguments, .. } = &petition;
    let _quiet = log::hold();
    let question = format!(
        "\x1b[2K{YELLOW}?{YELLOW:#} Run {BOLD}{tool}{BOLD:#}, of {plugin}?\n{arguments}\n\
         [y] once  [c] for this conversation  [n] deny: "
    );
    let answer = read_typed_line(|| eprint_styled(&question)).await;
    match answer.unwrap_or_default().trim().to_lowercase().as_str() {
        "y" | "yes" => Verdict::Once,
        "c" => Verdict::Conversation,
        _ => Verdict::Deny,
    }
}
