//! The state of a call that needs approval over HTTP. No replica keeps the call, so the client
//! carries a ticket: signed for that caller and that call, dated, and good once.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dsh_manifest::PluginName;
use dsh_os::off_thread;
use dsh_tool::{CallError, Code};
use ring::hmac;

use super::held::PATIENCE;

pub(super) const LAPSED: &str = "the question has lapsed, or was for another call; call again";

pub(crate) struct Tickets {
    key: hmac::Key,
    /// Has a folder for each minute, with a file for each ticket that ends then and has been used.
    spent: PathBuf,
}

/// What a ticket is for, and does not itself spell out.
pub(super) struct Purpose<'a> {
    pub caller: &'a str,
    /// Of the tool's name and the arguments.
    pub digest: &'a str,
}

struct Ticket<'a> {
    /// In seconds since 1970.
    end: u64,
    id: &'a str,
    plugin: PluginName,
}

impl Tickets {
    /// `secret` comes from the token, so it is the same on every replica. Its holder could sign a
    /// ticket too, but gains no more by that than by accepting a form.
    pub fn new(secret: &str, spent: PathBuf) -> Self {
        Self { key: hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()), spent }
    }

    pub(super) fn issue(&self, purpose: &Purpose<'_>, plugin: &str) -> Result<String, CallError> {
        let id = dsh_http::new_token().map_err(|error| Code::Denied.error(error.message))?;
        let text = format!("{}:{id}:{plugin}", now() + PATIENCE.as_secs());
        let signature = hmac::sign(&self.key, purpose.with(&text).as_bytes());
        Ok(format!("{}:{text}", hex::encode(signature)))
    }

    /// Gives the plugin whose tool the user was asked about.
    pub(super) async fn spend(
        &self,
        state: &str,
        purpose: &Purpose<'_>,
    ) -> Result<PluginName, CallError> {
        let ticket = self.read(state, purpose, now()).ok_or_else(|| Code::Denied.error(LAPSED))?;
        let (spent, end, id) = (self.spent.clone(), ticket.end, ticket.id.to_owned());
        match off_thread(move || mark(&spent, end, &id)).await {
            Ok(()) => Ok(ticket.plugin),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(Code::Denied.error("that answer has been used already; call again"))
            }
            Err(error) => {
                Err(Code::Denied.error(format!("the answer cannot be marked as used: {error}")))
            }
        }
    }

    fn read<'a>(&self, state: &'a str, purpose: &Purpose<'_>, now: u64) -> Option<Ticket<'a>> {
        let (signature, text) = state.split_once(':')?;
        hmac::verify(&self.key, purpose.with(text).as_bytes(), &hex::decode(signature).ok()?)
            .ok()?;
        let (end, rest) = text.split_once(':')?;
        let (id, plugin) = rest.split_once(':')?;
        // The id names a file, and the end says how long that stays.
        let is_plain = id.len() <= 64 && hex::decode(id).is_ok();
        let end =
            end.parse().ok().filter(|end| (now..now + 2 * PATIENCE.as_secs()).contains(end))?;
        is_plain.then_some(Ticket { end, id, plugin: plugin.parse().ok()? })
    }
}

impl Purpose<'_> {
    fn with(&self, ticket: &str) -> String {
        serde_json::json!([self.caller, self.digest, ticket]).to_string()
    }
}

fn mark(spent: &Path, end: u64, id: &str) -> io::Result<()> {
    // Well after their end, since replicas' clocks differ.
    let stale = (now() - PATIENCE.as_secs()) / 60;
    for folder in fs::read_dir(spent).into_iter().flatten().flatten() {
        if folder.file_name().to_string_lossy().parse().is_ok_and(|minute: u64| minute < stale) {
            let _ = fs::remove_dir_all(folder.path());
        }
    }
    let folder = spent.join((end / 60).to_string());
    fs::create_dir_all(&folder)?;
    File::create_new(folder.join(id)).map(drop)
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PURPOSE: Purpose<'_> = Purpose { caller: "ann", digest: "1" };

    #[test]
    fn a_ticket_expires_and_no_part_of_it_can_be_changed() {
        let tickets = Tickets::new("secret", PathBuf::new());
        let (before, state, after) = (now(), tickets.issue(&PURPOSE, "@a/b").unwrap(), now());
        assert_eq!(tickets.read(&state, &PURPOSE, before + 600).unwrap().plugin.as_str(), "@a/b");
        assert!(tickets.read(&state, &PURPOSE, after + 601).is_none());
        for at in 0..state.len() {
            let mut changed = state.clone();
            changed.replace_range(at..=at, if &state[at..=at] == "1" { "2" } else { "1" });
            assert!(tickets.read(&changed, &PURPOSE, after).is_none(), "{changed}");
        }
    }
}
