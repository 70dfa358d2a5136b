use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_log::{Found, Query, Reader, Row};
use dsh_os::Stop;
use dsh_tool::ToolGlob;
use dsh_tool::json::SMALL;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use crate::invocation::Invocation;
use crate::terminal::{self, Cell, DIM, GREEN, RED, Table};

/// As many as a person looks through.
const USUAL_LIMIT: usize = 100;
const POLL: Duration = Duration::from_millis(100);
const HEADING: [&str; 7] = ["TIME", "CALLER", "TOOL", "PLUGIN", "OUTCOME", "MS", ""];

#[derive(Args)]
pub struct Log {
    /// Only the calls of the last 30m, 2h or 7d, or those since a date such as 2026-12-01
    #[arg(long, value_name = "AGE", value_parser = time_ago)]
    since: Option<Timestamp>,
    /// Only the calls of the tools that match, such as 'git_*'
    #[arg(long, value_name = "GLOB")]
    tool: Option<ToolGlob>,
    /// Only the calls of this token, MCP client or front end
    #[arg(long, value_name = "NAME")]
    caller: Option<String>,
    /// Only the latest N [default: 100, or all with --since or --json]
    #[arg(long, short = 'n', value_name = "N")]
    limit: Option<usize>,
    /// Go on printing calls as they end; with --json, an object to a line
    #[arg(long, short)]
    follow: bool,
}

fn time_ago(text: &str) -> Result<Timestamp, &'static str> {
    let now = Timestamp::now().to_zoned_datetime(TimeZone::system());
    let ago = || Some(now.checked_sub(text.parse::<Span>().ok()?.abs()).ok()?.timestamp());
    let local = || now.time_zone().to_timestamp(text.parse::<DateTime>().ok()?).ok();
    let time = text.parse().ok().or_else(ago).or_else(local);
    time.ok_or("give an age such as 30m, 2h or 7d, or a date such as 2026-12-01")
}

impl Log {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let profile = dsh.profile_in_use()?;
        let settings = dsh.read_profile(&profile)?.log;
        if settings.days() == 0 {
            let warning = Diagnostic::new(format!("profile {profile} keeps no log"));
            let hint = format!("run `dsh profile set --unset log.days{}`", profile.option());
            terminal::warn(&warning.hint(hint));
        }
        let Self { since, tool, caller, limit, follow } = self;
        let usual = if dsh.json || since.is_some() { usize::MAX } else { USUAL_LIMIT };
        let mut reader = Reader::open(&dsh.home, &profile, settings, Query { since, tool, caller });
        let found = reader.read(limit.unwrap_or(usual))?;
        for warning in &found.warnings {
            terminal::warn(warning);
        }
        if found.has_more && limit.is_none() {
            terminal::note(format!("The latest {usual} calls; `--since` or `--limit` gives more"));
        }
        match (dsh.json, follow) {
            (true, false) => print_array(&found),
            (false, false) if found.rows().next().is_none() => {
                terminal::print(format!("The log of profile {profile} has no such calls"))
            }
            (false, false) => table_of(Table::with_heading(&HEADING), &found).print(),
            (_, true) => keep_printing(reader, found, dsh.json).await,
        }
    }
}

async fn keep_printing(mut reader: Reader, mut found: Found, is_json: bool) -> Result<()> {
    let (mut stop, mut table) = (Stop::listen()?, Table::with_heading(&HEADING));
    loop {
        if is_json {
            for row in found.rows() {
                terminal::print(serde_json::to_string(&row)?)?;
            }
        } else {
            let next = table_of(table, &found);
            next.print()?;
            table = next.continued();
        }
        if tokio::time::timeout(POLL, stop.requested()).await.is_ok() {
            return Ok(());
        }
        found = reader.read(usize::MAX)?;
        for warning in &found.warnings {
            terminal::warn(warning);
        }
    }
}

/// A row to a line, and never all of them at once, since there may be millions.
fn print_array(found: &Found) -> Result<()> {
    let (mut text, mut rows) = (String::from("["), found.rows().peekable());
    while let Some(row) = rows.next() {
        text += "\n  ";
        text += &serde_json::to_string(&row)?;
        text += if rows.peek().is_some() { "," } else { "\n" };
        if text.len() > SMALL {
            terminal::print_styled(&terminal::plain(&std::mem::take(&mut text)))?;
        }
    }
    terminal::print(text + "]")
}

fn table_of(mut table: Table, found: &Found) -> Table {
    let zone = TimeZone::system();
    for row in found.rows() {
        let time = Timestamp::from_millisecond(row.at as i64).unwrap_or_default();
        table.row([
            Cell::new(zone.to_datetime(time).strftime("%F %T")),
            Cell::new(shown(&row, row.caller)),
            Cell::new(row.tool),
            Cell::new(row.plugin.unwrap_or("-")),
            Cell::styled(row.outcome, if row.outcome == "OK" { GREEN } else { RED }),
            Cell::new(format!("{:.1}", row.micros as f64 / 1000.0)),
            Cell::styled(remarks(&row), DIM),
        ]);
    }
    table
}

/// A name that a client has given itself is in quotes, so that it cannot pass for a token's.
fn shown(row: &Row<'_>, name: &str) -> String {
    let line = terminal::one_line(name, 60);
    if row.token.is_none() && row.client == Some(name) { format!("\"{line}\"") } else { line }
}

fn remarks(row: &Row<'_>) -> String {
    let remarks = [
        row.parent.map(|parent| format!("from {parent}")),
        row.approved_by.map(|person| format!("approved by {}", shown(row, person))),
        row.arguments.map(|json| terminal::one_line(json, 80)),
    ];
    Vec::from_iter(remarks.into_iter().flatten()).join(", ")
}
