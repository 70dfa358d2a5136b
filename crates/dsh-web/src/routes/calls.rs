//! The call log, and what it says of each tool over time.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use axum::extract::State;
use axum::response::Response;
use dsh_log::{Found, Query, Reader, Row};
use dsh_os::off_thread;
use dsh_tool::ToolGlob;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::app::{InProfile, Shared};
use crate::body::{Asked, respond};
use crate::error::{Result, describe};

/// The latest so many count, since each is held in memory.
const MAX_ROWS: usize = 100_000;
const ROWS_SHOWN: usize = 200;
const NAMES_SHOWN: usize = 50;
const STEPS: usize = 48;

#[derive(Deserialize)]
pub(super) struct Filter {
    /// How far back to go.
    minutes: Option<u32>,
    tool: Option<ToolGlob>,
    caller: Option<String>,
    /// `OK`, a code, or `FAILED` for any code.
    outcome: Option<String>,
}

/// The calls of one tool, in all or in one step of time.
#[derive(Default, Serialize)]
struct Tally {
    calls: usize,
    errors: usize,
    /// In milliseconds.
    median: Option<f64>,
    p95: Option<f64>,
}

pub(super) async fn list(
    State(app): Shared,
    InProfile(served): InProfile,
    Asked(Filter { minutes, tool, caller, outcome }): Asked<Filter>,
) -> Result<Response> {
    let (options, settings) = (served.options.clone(), served.read().await?.log);
    let now = Timestamp::now().as_millisecond() as u64;
    let period = now.saturating_sub(u64::from(minutes.unwrap_or(60).max(1)) * 60_000)..now;
    let query =
        Query { since: Timestamp::from_millisecond(period.start as i64).ok(), tool, caller };
    let read =
        move || Reader::open(&options.home, &options.profile, settings, query).read(MAX_ROWS);
    let _turn = app.showing.lock().await;
    let found = off_thread(read).await?;
    respond(&app, move || {
        let mut shown = summary(&found, outcome.as_deref(), period);
        shown["days"] = settings.days().into();
        shown
    })
    .await
}

fn summary(found: &Found, outcome: Option<&str>, period: Range<u64>) -> Value {
    let is_wanted = |row: &Row<'_>| match outcome {
        Some("FAILED") => has_failed(row),
        _ => outcome.is_none_or(|outcome| row.outcome == outcome),
    };
    let rows = Vec::from_iter(found.rows().filter(is_wanted));
    let mut by_tool = HashMap::<_, Vec<_>>::new();
    for row in &rows {
        by_tool.entry(row.tool).or_default().push(row);
    }
    let mut tools = Vec::from_iter(by_tool);
    tools.sort_by_key(|(name, rows)| (Reverse(rows.len()), *name));
    let plot = |(name, rows): &(&str, Vec<&Row<'_>>)| {
        let mut steps = vec![Vec::new(); STEPS];
        for row in rows {
            let step =
                row.at.saturating_sub(period.start) * STEPS as u64 / (period.end - period.start);
            steps[(step as usize).min(STEPS - 1)].push(*row);
        }
        let steps = Vec::from_iter(steps.iter().map(|it| Tally::of(it)));
        json!({ "tool": name, "all": Tally::of(rows), "steps": steps })
    };
    let callers = BTreeSet::from_iter(rows.iter().map(|row| row.caller));
    json!({
        "from": period.start,
        "to": period.end,
        "total": rows.len(),
        "isCut": found.has_more,
        "rows": Vec::from_iter(rows.iter().rev().take(ROWS_SHOWN)),
        "toolCount": tools.len(),
        "tools": Vec::from_iter(tools.iter().take(NAMES_SHOWN).map(plot)),
        "callers": Vec::from_iter(callers.into_iter().take(NAMES_SHOWN)),
        "warnings": Vec::from_iter(found.warnings.iter().map(describe)),
    })
}

/// A call that is to be made again with its approval has not.
fn has_failed(row: &Row<'_>) -> bool {
    !["OK", "ASKED"].contains(&row.outcome)
}

impl Tally {
    fn of(rows: &[&Row<'_>]) -> Self {
        let mut times = Vec::from_iter(rows.iter().map(|row| row.micros));
        times.sort_unstable();
        let rank = |percent: usize| {
            Some(*times.get((times.len() * percent).div_ceil(100).checked_sub(1)?)? as f64 / 1000.0)
        };
        let errors = rows.iter().filter(|row| has_failed(row)).count();
        Self { calls: rows.len(), errors, median: rank(50), p95: rank(95) }
    }
}
