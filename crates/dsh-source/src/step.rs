//! Runs another program, such as a compiler, git or npm.

use std::path::Path;
use std::pin::pin;
use std::process::Stdio;
use std::{fmt, io};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_os::Descendants;
use tokio::process::Command;

use crate::ticker::tick;

/// How the steps begin that draw their own progress on a terminal.
const SHOW_THEIR_OWN: [&str; 4] = ["cargo build", "git fetch", "pip install", "uv pip install"];

/// Runs a program in `dir`. All that it prints goes to stderr, since stdout carries dsh's data.
pub(crate) async fn run_step(
    command: &mut Command,
    dir: &Path,
    shown: impl fmt::Display,
) -> Result<()> {
    run(command.stdout(io::stderr()), dir, shown).await.map(drop)
}

/// Runs a program in `dir`, and returns its stdout.
pub(crate) async fn read_step(
    command: &mut Command,
    dir: &Path,
    shown: impl fmt::Display,
) -> Result<String> {
    let printed = run(command.stdout(Stdio::piped()), dir, shown).await?;
    Ok(String::from_utf8_lossy(&printed).into_owned())
}

/// Dropping the future ends the program, and what it has started.
async fn run(command: &mut Command, dir: &Path, shown: impl fmt::Display) -> Result<Vec<u8>> {
    command.current_dir(dir).stdin(Stdio::null()).kill_on_drop(true);
    let output = async {
        let child = command.spawn()?;
        let (id, waiting) = (child.id(), pin!(child.wait_with_output()));
        // Made last, so that it is dropped while the child still lives.
        let descendants = Descendants::of(id);
        let is_silent = !SHOW_THEIR_OWN.iter().any(|step| shown.to_string().starts_with(step));
        let output = tokio::select! {
            output = waiting => output,
            never = tick(), if is_silent => never,
        };
        descendants.spare();
        output
    };
    let output = output.await.map_err(|error: io::Error| {
        Diagnostic::new(format!("cannot run `{shown}`: {error}")).hint(format!(
            "install {} and put it on PATH",
            command.as_std().get_program().display()
        ))
    })?;
    if !output.status.success() {
        return Err(Diagnostic::new(format!("`{shown}` failed ({})", output.status))
            .in_file(dir)
            .hint("correct the errors above, then try again"));
    }
    Ok(output.stdout)
}
