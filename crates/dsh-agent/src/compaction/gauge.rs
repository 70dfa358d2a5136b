//! Turns dsh's estimates into a model's own tokens, by what its server last counted.

use dsh_model::tokens;

use crate::session::{Remark, Reply, Session, SessionEntry};

/// How many of the model's tokens there are to each that dsh estimates, in a request of `estimate`.
pub(super) fn rate(session: &Session, estimate: u64) -> f64 {
    let counted = |entry: &SessionEntry| match entry {
        SessionEntry::Assistant(Reply { usage: Some(usage), estimate: Some(then), .. }) => {
            Some((usage.input as f64, (*then).max(1) as f64))
        }
        _ => None,
    };
    let last = session.entries[session.model_since..].iter().rev().find_map(counted);
    // A count so far below the estimate is of a request that was cut, or is made up.
    let Some((count, then)) = last.filter(|(count, then)| count * 2.0 >= *then) else { return 1.0 };
    // The count may hold a fixed cost, such as a template's, which says nothing of new text.
    let added = (estimate as f64 - then).max(0.0);
    (count + added * (count / then).clamp(1.0, 2.0)) / (then + added)
}

/// What is known of the context from this model's having cut a prompt.
pub(super) fn context_by_cut(session: &Session) -> Option<u64> {
    let cut = |entry: &SessionEntry| match entry {
        SessionEntry::Remark(Remark::CutPrompt { tokens }) => Some(*tokens),
        _ => None,
    };
    // Ollama drops whole messages, so it may have read much less than its smallest context holds.
    Some(session.entries[session.model_since..].iter().filter_map(cut).max()?.max(2048))
}

/// How much of `context` a request may fill. `reply` is the profile's limit on the reply.
pub(super) fn for_request(context: u64, reply: Option<u64>) -> u64 {
    context - reply.unwrap_or_default().min(context / 2).max(tokens::for_reply(Some(context)))
}
