//! The signals that ask dsh to stop.

use std::io;

use rustix::process::{getpid, kill_process};
use tokio::signal::unix::{Signal, SignalKind, signal};

/// SIGINT, SIGTERM and SIGHUP. Once this exists, none ends the process by itself.
pub struct Stop {
    interrupt: Signal,
    terminate: Signal,
    /// None under `nohup`, which a handler would undo.
    hang_up: Option<Signal>,
    is_terminated: bool,
}

impl Stop {
    pub fn listen() -> io::Result<Self> {
        Ok(Self {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            hang_up: (!ignores_hang_up()).then(|| signal(SignalKind::hangup())).transpose()?,
            is_terminated: false,
        })
    }

    /// Asks this process to stop, as SIGTERM from another would.
    pub fn request() {
        let _ = kill_process(getpid(), rustix::process::Signal::TERM);
    }

    pub async fn requested(&mut self) {
        // A closing terminal may send it twice, and a second request cuts short the way out.
        let hang_up = self.hang_up.as_mut().filter(|_| !self.is_terminated);
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => self.is_terminated = true,
            Some(()) = async { hang_up?.recv().await } => self.is_terminated = true,
        }
    }

    /// Whether a request has been other than SIGINT, and so for more than the end of the current work.
    pub fn is_terminated(&self) -> bool {
        self.is_terminated
    }
}

fn ignores_hang_up() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
