//! An entry's `envFile`. The clients fill nothing into its values, as libraries for such files do.

use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};

use crate::input::read_text;

const QUOTES: [char; 3] = ['"', '\'', '`'];

pub fn read(file: &Path) -> Result<Vec<(String, String)>> {
    let (text, mut variables) = (read_text(file)?, Vec::new());
    for (index, line) in text.lines().map(str::trim).enumerate() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        variables.push(variable_in(line).ok_or_else(|| {
            let hint = "write NAME=VALUE on one line, with \\n in double quotes for a line's end";
            Diagnostic::new("this is not a variable").at_line(file, index + 1).hint(hint)
        })?);
    }
    Ok(variables)
}

fn variable_in(line: &str) -> Option<(String, String)> {
    let (name, value) = line.strip_prefix("export ").unwrap_or(line).split_once('=')?;
    let name = Some(name.trim()).filter(|name| !name.is_empty() && !name.contains(' '))?;
    let value = match value.trim_start().chars().next().filter(|first| QUOTES.contains(first)) {
        Some(quote) => {
            let rest = &value.trim_start()[1..];
            let is_end = |at: &usize| {
                let after = rest[at + 1..].trim_start();
                after.is_empty() || after.starts_with('#')
            };
            let inner = &rest[..rest.match_indices(quote).map(|(at, _)| at).find(is_end)?];
            match quote {
                '"' => inner.replace("\\n", "\n").replace("\\\"", "\""),
                _ => inner.into(),
            }
        }
        None => value.split(" #").next().unwrap_or_default().trim().into(),
    };
    Some((name.into(), value))
}
