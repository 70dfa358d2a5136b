//! One line of the doctor's report.

use std::fmt::Display;

use dsh_diagnostic::Diagnostic;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Check {
    pub check: String,
    pub ok: bool,
    pub message: String,
    /// The way forward. One that has passed may have advice too.
    pub hint: Option<String>,
}

impl Check {
    pub fn passed(check: &str, message: impl Display) -> Self {
        Self { check: check.into(), ok: true, message: message.to_string(), hint: None }
    }

    pub fn failed(check: &str, message: impl Display, hint: impl Into<String>) -> Self {
        Self { ok: false, ..Self::passed(check, message).hint(hint) }
    }

    /// `otherwise` is the hint for a problem that has none of its own.
    pub fn of(check: &str, problem: &Diagnostic, otherwise: &str) -> Self {
        Self::failed(check, problem, problem.hint.as_deref().unwrap_or(otherwise))
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}
