//! What each real API answers with status 400.

mod anthropic;
mod chat;
mod responses;
mod rules;

use std::collections::BTreeSet;

use super::request::{Format, Request};
use rules::{Verdict, is_plain, require};

pub fn check(request: &Request) -> Verdict {
    let mut names = BTreeSet::new();
    for name in request.tools() {
        require(is_plain(name, 64) && names.insert(name), "a tool has no good name of its own")?;
    }
    match request.format() {
        Format::Chat => chat::check(request),
        Format::Responses => responses::check(request),
        Format::Anthropic => anthropic::check(request),
    }
}
