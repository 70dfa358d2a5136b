//! A worker's process, as its host holds it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;

use rustix::net::{AddressFamily, SocketFlags, SocketType, socketpair};
use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};
use tokio::net::unix::pipe;
use tokio::process::{Child, ChildStderr, Command};

use super::family::Family;
use super::socket::{Reports, Writer, split, split_lifeline};

/// Unlike the binary's path, this still works after dsh is upgraded under a running host.
pub(super) const DSH: &str = "/proc/self/exe";

/// What [`Process::wait`] says of a worker that ended well.
pub const CLEAN_EXIT: &str = "exited with status 0";

/// A worker and its process group, which is killed when this is dropped.
pub struct Process {
    child: Child,
    /// Taken at the last kill, since the id may be reused after it.
    group: Option<Pid>,
    has_warden: bool,
}

pub struct Pipes {
    /// Frames from the worker, and to it.
    pub reader: pipe::Receiver,
    pub writer: Writer,
    /// Carries the ids of cancelled calls. When it closes, the worker kills its group.
    pub lifeline: Writer,
    pub reports: Arc<Reports>,
    /// Whatever the plugin prints.
    pub output: ChildStderr,
}

impl Process {
    /// Executes dsh again, in `folder`. Each of `variables` is set, or else removed.
    pub fn spawn(
        args: &[&OsStr],
        variables: impl IntoIterator<Item = (OsString, Option<OsString>)>,
        folder: &Path,
        is_confined: bool,
    ) -> io::Result<(Self, Pipes)> {
        raise_descriptor_limit();
        let (socket, their_socket) = UnixStream::pair()?;
        socket.set_nonblocking(true)?;
        let (their_lifeline, lifeline) =
            socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)?;
        let lifeline = UnixStream::from(lifeline);
        lifeline.set_nonblocking(true)?;
        let mut command = Command::new(DSH);
        command.arg0("dsh").args(args).current_dir(folder).process_group(0);
        // Passing the channels as stdin and stdout needs no code between fork and exec, so the
        // standard library can use the much quicker posix_spawn.
        command.stdin(OwnedFd::from(their_socket)).stdout(their_lifeline).stderr(Stdio::piped());
        for (name, value) in variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let mut child = command.spawn()?;
        let output = child.stderr.take().expect("stderr is piped");
        let group = child.id().and_then(|id| Pid::from_raw(id as i32));
        let process = Self { child, group, has_warden: is_confined };
        let (reader, writer) = split(socket)?;
        let (reports, lifeline) = split_lifeline(lifeline)?;
        Ok((process, Pipes { reader, writer, lifeline, reports: reports.into(), output }))
    }

    /// The worker, with all that it will start.
    pub fn family(&self) -> Family {
        Family::of(self.group.expect("it has not been waited for"))
    }

    /// A warden ends all that is below it before it exits.
    pub fn has_warden(&self) -> bool {
        self.has_warden
    }

    pub fn kill(&self) {
        if let Some(group) = self.group {
            let last_word = if self.has_warden { Signal::TERM } else { Signal::KILL };
            let _ = kill_process_group(group, last_word);
            // One that has been stopped would not hear.
            let _ = kill_process_group(group, Signal::CONT);
        }
    }

    /// Waits for the worker, kills what it left behind, and says how it ended.
    pub async fn wait(&mut self) -> String {
        let status = self.child.wait().await;
        self.kill();
        self.group = None;
        match status.map(|status| (status.signal(), status.code())) {
            Ok((Some(signal), _)) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => format!("was killed by {name} (signal {signal})"),
                None => format!("was killed by signal {signal}"),
            },
            Ok((None, code)) => format!("exited with status {}", code.unwrap_or_default()),
            Err(error) => format!("was lost: {error}"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// For a worker whose child ran the plugin: the host is to see the end that the child had.
pub fn end_like(child: ExitStatus) -> io::Result<u8> {
    child.signal().map_or(Ok(()), signal_hook::low_level::emulate_default_handler)?;
    Ok(child.code().unwrap_or(1) as u8)
}

/// Each worker takes six descriptors, and the usual soft limit is 1,024.
fn raise_descriptor_limit() {
    let limit = getrlimit(Resource::Nofile);
    let wanted = limit.maximum.unwrap_or(u64::MAX).min(16_384);
    if limit.current.is_some_and(|current| current < wanted) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit });
    }
}

/// This very dsh, to run a command of its own.
pub fn own_program() -> Command {
    let mut command = Command::new(DSH);
    command.arg0("dsh");
    command
}
