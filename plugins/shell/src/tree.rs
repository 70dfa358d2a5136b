//! A command and all that it starts, as the plugin holds them.

use std::io;
use std::os::unix::net;
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};

use dsh_sdk::prelude::*;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;
use tokio::process::{Child, ChildStderr, ChildStdout, Command};

use crate::keeper;

/// Dropping it ends every process, and so does the death of the worker: both close the lifeline.
pub struct Tree {
    keeper: Child,
    lifeline: UnixStream,
}

impl Tree {
    pub fn start(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let (lifeline, keepers_end) = net::UnixStream::pair()?;
        lifeline.set_nonblocking(true)?;
        let lifeline = UnixStream::from_std(lifeline)?;
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        keeper::interpose(command.as_std_mut(), keepers_end.into());
        let mut keeper = command.spawn()?;
        let stdout = keeper.stdout.take().expect("stdout is piped");
        let stderr = keeper.stderr.take().expect("stderr is piped");
        Ok((Self { keeper, lifeline }, stdout, stderr))
    }

    /// Waits for the command itself to exit.
    pub async fn status(&mut self) -> Result<ExitStatus> {
        // It is sent whole, so one read will do, and that is safe to cancel.
        let mut status = [0; size_of::<i32>()];
        let count = self.lifeline.read(&mut status).await?;
        ensure!(count == status.len(), "the process that watched over the command was killed");
        Ok(ExitStatus::from_raw(i32::from_ne_bytes(status)))
    }

    /// Returns once no process is left.
    pub async fn end(&mut self) {
        let _ = self.lifeline.shutdown().await;
        let _ = self.keeper.wait().await;
    }
}
