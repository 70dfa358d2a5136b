use std::collections::BTreeSet;

use anyhow::Result;
use clap::Subcommand;
use dsh_agent::{Remark, Reply, Session, SessionEntry, SessionStore, Stopped};
use serde_json::json;

use crate::invocation::Invocation;
use crate::terminal::turn::{call_line, outcome_line};
use crate::terminal::{self, BOLD, Cell, DIM, Table, one_line, plain};

#[derive(Subcommand)]
pub enum Command {
    /// List the sessions, the latest first
    #[command(visible_alias = "ls")]
    List,
    /// Print a session's messages and calls
    Show { id: String },
    /// Delete sessions, and the files that they keep
    #[command(visible_alias = "rm")]
    Remove {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<String>,
    },
}

impl Command {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let store = SessionStore::open(&dsh.home).await?;
        match self {
            Self::List => list(dsh, &store).await,
            Self::Show { id } => show(dsh, &Session::load(&store, &id).await?),
            Self::Remove { ids } => remove(dsh, &store, &ids).await,
        }
    }
}

async fn list(dsh: &Invocation, store: &SessionStore) -> Result<()> {
    let sessions = store.list().await?;
    if dsh.json {
        return terminal::print_json(&sessions);
    }
    if sessions.is_empty() {
        return terminal::print("There are no sessions. Start one with `dsh chat` or `dsh run`.");
    }
    let mut table = Table::with_heading(&["SESSION", "PROFILE", "LAST USED", "FIRST PROMPT"]);
    for session in &sessions {
        let used = jiff::Timestamp::from_millisecond(session.updated)?
            .to_zoned_datetime(jiff::tz::TimeZone::system());
        let used = Cell::styled(used.strftime("%F %R"), DIM);
        table.row([
            Cell::new(&session.id),
            Cell::new(&session.profile),
            used,
            Cell::new(one_line(&session.title, 60)),
        ]);
    }
    table.print()
}

fn show(dsh: &Invocation, session: &Session) -> Result<()> {
    if dsh.json {
        return terminal::print_json(&json!(session));
    }
    let (id, profile) = (plain(&session.summary.id), plain(&session.summary.profile));
    let mut lines = vec![format!("Session {id}, profile {profile}")];
    for entry in &session.entries {
        match entry {
            SessionEntry::User { text, images } => {
                lines.push(format!("\n{BOLD}> {}{BOLD:#}", plain(text)));
                lines.extend(
                    images.iter().map(|image| remark(&session.copy_of(image).to_string_lossy())),
                );
            }
            SessionEntry::Context { plugin, text } => {
                lines.push(remark(&format!("{plugin} adds: {}", one_line(text, 100))));
            }
            SessionEntry::Assistant(reply) => describe(reply, &mut lines),
            SessionEntry::Remark(said) => {
                lines.push(remark(&said.in_words().message));
                if let Remark::Summary { text, .. } = said {
                    lines.push(remark(text));
                }
            }
            SessionEntry::Stopped(Stopped { reason, .. }) => {
                lines.push(remark(reason.as_deref().unwrap_or("stopped")))
            }
            SessionEntry::Unknown { .. } => {
                lines.push(remark("a record that this dsh cannot read"))
            }
        }
    }
    terminal::print_styled(&(lines.join("\n") + "\n"))
}

fn describe(reply: &Reply, lines: &mut Vec<String>) {
    lines.extend((!reply.text.is_empty()).then(|| plain(&reply.text).into_owned()));
    for call in &reply.calls {
        lines.push(call_line(call));
        lines.extend(call.inner.iter().map(|inner| {
            format!("  {}", outcome_line(&inner.name, &inner.outcome, inner.span.ms))
        }));
        lines.push(match &call.result {
            Some(result) => outcome_line(&call.name, &result.outcome, result.span.ms),
            None => remark("no result"),
        });
    }
}

fn remark(text: &str) -> String {
    format!("{DIM}({}){DIM:#}", plain(text))
}

async fn remove(dsh: &Invocation, store: &SessionStore, ids: &[String]) -> Result<()> {
    let ids: BTreeSet<_> = ids.iter().collect();
    for id in &ids {
        store.find(id).await?;
    }
    let mut removed = Vec::new();
    for id in ids {
        removed.push(store.remove(id).await?);
    }
    if dsh.json {
        return terminal::print_json(&removed);
    }
    for session in &removed {
        terminal::print(format!("Removed session {}", session.id))?;
    }
    Ok(())
}
