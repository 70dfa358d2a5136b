//! A command and all that it starts, as the plugin holds them.

use std::io;
use std::os::unix::net;
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;
use tokio::process::{Child, ChildStderr, ChildStdout, Command};

use crate::keeper;

/// Dropping it ends every process, and so does the death of the worker: both close the lifeline.
pub struct Tree {
    keeper: Child,
    lifeline: UnixStream,
}

#[derive(Clone, Copy)]
pub struct Exit {
    pub status: ExitStatus,
    /// Whether anything that the command had started still ran.
    pub left_others: bool,
}

impl Tree {
    /// One that `lingers` exits only once it has no process left.
    pub fn start(
        mut command: Command,
        lingers: bool,
    ) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let (lifeline, keepers_end) = net::UnixStream::pair()?;
        lifeline.set_nonblocking(true)?;
        let lifeline = UnixStream::from_std(lifeline)?;
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        keeper::interpose(command.as_std_mut(), keepers_end.into(), lingers);
        let mut keeper = command.spawn()?;
        let stdout = keeper.stdout.take().expect("stdout is piped");
        let stderr = keeper.stderr.take().expect("stderr is piped");
        Ok((Self { keeper, lifeline }, stdout, stderr))
    }

    /// Gives `None` if its keeper has been killed.
    pub async fn exit(&mut self) -> Option<Exit> {
        // It is sent whole, so one read will do, and that is safe to cancel.
        let mut word = [0; 5];
        self.lifeline.read(&mut word).await.ok().filter(|&count| count == word.len())?;
        let [status @ .., left_others] = word;
        let status = ExitStatus::from_raw(i32::from_ne_bytes(status));
        Some(Exit { status, left_others: left_others != 0 })
    }

    /// Returns once no process is left.
    pub async fn end(&mut self) {
        let _ = self.lifeline.shutdown().await;
        let _ = self.keeper.wait().await;
    }
}
