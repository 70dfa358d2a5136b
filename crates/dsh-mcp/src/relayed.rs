//! What of a bridged server's a client may be sent.

use std::sync::atomic::{AtomicU64, Ordering};

use dsh_host::{Account, Charge};
use dsh_tool::json::Census;
use dsh_tool::{CallError, Code};
use dsh_wire::{Abilities, Ability, LogLevel};
use rmcp::model::{JsonObject, ServerNotification};
use serde::Deserialize;
use serde_json::Value;

/// How many notifications may wait for a slow client before the oldest are dropped.
pub(crate) const BACKLOG: usize = 1024;

/// For a client that may be none of those so far.
pub(crate) fn new_id() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

/// A client is asked only what it has declared.
pub(crate) fn check(requests: &JsonObject, abilities: Abilities) -> Result<(), CallError> {
    let mut needs = requests.values().map(Ability::needed_by);
    match needs.find(|need| !need.is_some_and(|need| abilities.has(need))) {
        None => Ok(()),
        Some(need) => {
            let what = need.map_or("that request", Ability::words);
            Err(Code::Denied.error(format!("the client does not offer {what}")))
        }
    }
}

pub(crate) fn out_of_reach() -> CallError {
    Code::Denied.error("the client cannot be asked just now")
}

/// `floor` is the lowest level of log that the client takes, if it takes any.
pub(crate) fn admit(
    notification: Value,
    abilities: Abilities,
    floor: Option<LogLevel>,
    account: &Account,
) -> Option<(ServerNotification, Charge)> {
    let is_wanted = match notification["method"].as_str()? {
        "notifications/message" => {
            LogLevel::deserialize(&notification["params"]["level"]).ok()? >= floor?
        }
        "notifications/elicitation/complete" => abilities.has(Ability::Links),
        method => method == "notifications/resources/updated",
    };
    let bytes = is_wanted.then(|| Census::of(notification.to_string().as_bytes()).tree_bytes)?;
    Some((serde_json::from_value(notification).ok()?, account.try_take(bytes).ok()?))
}
