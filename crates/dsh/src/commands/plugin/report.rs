//! How `test` and `eval` tell of their cases.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::terminal::{DIM, GREEN, RED, count, plain};

/// What they print with `--json`.
#[derive(Serialize)]
pub struct Report<T> {
    pub passed: usize,
    pub failed: usize,
    pub cases: Vec<T>,
}

impl<T> Report<T> {
    pub fn of(cases: Vec<T>, is_ok: impl Fn(&T) -> bool) -> Self {
        let passed = cases.iter().filter(|case| is_ok(case)).count();
        Self { passed, failed: cases.len() - passed, cases }
    }

    pub fn verdict(&self) -> Result<()> {
        anyhow::ensure!(self.failed == 0, "{} failed", count(self.failed, "case"));
        Ok(())
    }
}

/// `ok` or `FAIL`, in four columns.
pub fn mark(is_ok: bool) -> String {
    if is_ok { format!("{GREEN}ok{GREEN:#}  ") } else { format!("{RED}FAIL{RED:#}") }
}

/// Where a case is written.
pub fn place(file: &Path, line: usize) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let file = file.strip_prefix(here).unwrap_or(file).to_string_lossy();
    format!("{DIM}-->{DIM:#} {}, line {line}", plain(&file))
}
