//! The process that stays outside a sandbox, above the worker within. The kernel asks it about each
//! call that a filter alone cannot judge, and it ends all that the worker leaves behind.
//!
//! A plugin could change an address after it has been read. So no call that takes one is let
//! through unless it is harmless with any: the warden connects the plugin's socket itself.

mod connect;
mod event;
mod listeners;
mod notice;
mod signals;
mod sockets;
mod split;

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Arc;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait};

pub use connect::{Connect, Datagrams};
pub use event::Event;
pub use notice::Notice;
pub(super) use signals::SENDERS;
pub use sockets::Listener;
pub(super) use split::{Half, Tie, split};

use super::channels::Lifeline;
use super::family::Family;
use super::stat;
use crate::{Refusal, Sandbox};
use sockets::Sockets;

pub struct Warden {
    worker: Pid,
    /// Readable after SIGCHLD or SIGTERM.
    signals: OwnedFd,
    source: Source,
    sockets: Sockets,
    /// The worker is dsh's own code, which has to start the plugin's program.
    starts_program: bool,
}

/// Where the kernel's questions come from.
enum Source {
    /// The worker is to send it along this.
    Awaited(Tie),
    Open(Arc<OwnedFd>),
    Gone,
}

impl Warden {
    pub(super) fn new(sandbox: &Sandbox, worker: Pid, signals: OwnedFd, tie: Tie) -> Self {
        Self {
            worker,
            signals,
            source: Source::Awaited(tie),
            sockets: Sockets::new(sandbox.listens || !sandbox.network.is_none()),
            starts_program: sandbox.program.is_some(),
        }
    }

    /// Answers the kernel until there is something for the caller. It kills the worker when it is
    /// asked to end, and when the host has gone.
    pub fn next(&mut self, lifeline: &Lifeline) -> io::Result<Event> {
        loop {
            let mut sources = vec![
                PollFd::new(&self.signals, PollFlags::IN),
                PollFd::new(lifeline, PollFlags::empty()),
            ];
            sources.extend(self.source.get().map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)));
            rustix::io::retry_on_intr(|| poll(&mut sources, None))?;
            let [signalled, host, source] = [0, 1, 2]
                .map(|index| sources.get(index).map_or(PollFlags::empty(), PollFd::revents));

            let must_end = !host.is_empty()
                || !signalled.is_empty() && split::next_signal(&self.signals)? == Signal::TERM;
            if must_end {
                kill_process(self.worker, Signal::KILL)?;
            }
            if (must_end || !signalled.is_empty())
                && let Some(status) = self.reap(must_end)?
            {
                return Ok(Event::Ended(status));
            }
            if let Some(event) = self.attend(source) {
                return Ok(event);
            }
        }
    }

    /// Who listens on a port of this machine.
    pub fn listener_on(&self, port: u16) -> Listener {
        self.sockets.listener_on(port)
    }

    /// Orphans come to the warden too.
    fn reap(&self, waits: bool) -> io::Result<Option<ExitStatus>> {
        let options = if waits { WaitOptions::empty() } else { WaitOptions::NOHANG };
        while let Some((child, status)) = wait(options)? {
            if child == self.worker {
                return Ok(Some(ExitStatus::from_raw(status.as_raw())));
            }
        }
        Ok(None)
    }

    fn attend(&mut self, ready: PollFlags) -> Option<Event> {
        self.source = match &self.source {
            _ if ready.is_empty() => return None,
            Source::Open(source) if ready.contains(PollFlags::IN) => {
                return self.judge(Notice::receive(source).ok()?);
            }
            Source::Awaited(tie) => {
                tie.receive().map_or(Source::Gone, |it| Source::Open(it.into()))
            }
            _ => Source::Gone,
        };
        None
    }

    fn judge(&mut self, notice: Notice) -> Option<Event> {
        match notice.call() {
            libc::SYS_socket => self.sockets.make(notice),
            libc::SYS_bind => return self.sockets.bind(notice),
            libc::SYS_listen => return self.sockets.listen(notice),
            libc::SYS_sendto => return sockets::send_to(notice),
            libc::SYS_connect => return self.sockets.connect(notice),
            call if signals::is_sent_by(call) => signals::judge(notice),
            // The rest start a process.
            _ if self.starts_program && notice.caller() == self.worker => notice.allow(),
            _ => return Some(Event::Refused(Refusal::Process, notice)),
        }
        None
    }
}

impl Source {
    fn get(&self) -> Option<BorrowedFd<'_>> {
        match self {
            Self::Awaited(tie) => Some(tie.as_fd()),
            Self::Open(source) => Some(source.as_fd()),
            Self::Gone => None,
        }
    }
}

/// Ends all that is below it.
impl Drop for Warden {
    fn drop(&mut self) {
        // Without children there are no descendants, which is the usual case.
        while !matches!(wait(WaitOptions::NOHANG), Err(Errno::CHILD))
            && !stat::children(getpid()).is_empty()
        {
            Family::of(getpid()).end();
            for child in stat::children(getpid()) {
                let _ = kill_process(child, Signal::KILL);
                let _ = rustix::process::waitpid(Some(child), WaitOptions::empty());
            }
        }
    }
}
