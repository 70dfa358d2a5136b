//! Starts a worker's process.

use std::ffi::OsStr;
use std::io;

use dsh_os::{Pipes, Process, Sandbox};
use dsh_tool::is_secret;

/// The first of `args` is a label for `ps`, and `secrets` names the secret variables that it may see.
pub fn spawn(
    role: dsh_wire::Role,
    args: &[&OsStr],
    secrets: &[String],
    sandbox: Option<&Sandbox>,
) -> io::Result<(Process, Pipes)> {
    let withheld = std::env::vars_os().map(|(name, _)| (name, None)).filter(|(name, _)| {
        is_secret(&name.to_string_lossy()) && !secrets.iter().any(|allowed| name == &**allowed)
    });
    let temp_dir = sandbox.and_then(|sandbox| sandbox.temp_dir.clone());
    let temp_dir = temp_dir.map(|folder| ("TMPDIR".into(), Some(folder.into())));
    let args = [&[dsh_wire::WORKER_ARG.as_ref(), role.name().as_ref()], args].concat();
    Process::spawn(&args, withheld.chain(temp_dir))
}
