//! A report of what works and what to change, as `dsh doctor` and `dsh model check` give it.

use std::fmt::Display;

use anyhow::Result;
use dsh_diagnostic::{Diagnostic, Trouble};
use serde::Serialize;

use crate::terminal::{self, Cell, DIM, GREEN, RED, Table};

#[derive(Serialize)]
pub struct Check {
    pub check: String,
    pub ok: bool,
    pub message: String,
    /// The way forward. One that has passed may have advice too.
    pub hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Trouble>,
}

impl Check {
    pub fn passed(check: &str, message: impl Display) -> Self {
        Self { check: check.into(), ok: true, message: message.to_string(), hint: None, code: None }
    }

    pub fn failed(check: &str, message: impl Display, hint: impl Into<String>) -> Self {
        Self { ok: false, ..Self::passed(check, message).hint(hint) }
    }

    /// `otherwise` is the hint for a problem that has none of its own.
    pub fn of(check: &str, problem: &Diagnostic, otherwise: &str) -> Self {
        let hint = problem.hint.as_deref().unwrap_or(otherwise);
        Self { code: problem.code, ..Self::failed(check, problem, hint) }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

/// Prints them, and fails if any has.
pub fn report(checks: &[Check], as_json: bool) -> Result<()> {
    terminal::unless_closed(if as_json { terminal::print_json(&checks) } else { print(checks) })?;
    let failed = checks.iter().filter(|check| !check.ok).count();
    anyhow::ensure!(failed == 0, "{} did not pass", terminal::count(failed, "check"));
    Ok(())
}

fn print(checks: &[Check]) -> Result<()> {
    let mut table = Table::default();
    for Check { check, ok, message, hint, .. } in checks {
        let mark = if *ok { Cell::styled("ok", GREEN) } else { Cell::styled("FAIL", RED) };
        table.row([mark, Cell::new(check), Cell::new(message)]);
        if let Some(hint) = hint {
            table.row([Cell::new(""), Cell::new(""), Cell::styled(format!("hint: {hint}"), DIM)]);
        }
    }
    table.print()
}
