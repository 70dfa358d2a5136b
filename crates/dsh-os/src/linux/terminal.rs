//! The user's terminal.

use std::io::{self, IsTerminal};
use std::os::fd::AsFd;

use rustix::termios::{OptionalActions, QueueSelector, Termios, tcflush, tcgetattr, tcsetattr};
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;

/// Puts the terminal's settings back when dropped.
pub struct TerminalMode(Termios);

impl TerminalMode {
    /// Gives `None` unless stdin is a terminal.
    pub fn save() -> Option<Self> {
        tcgetattr(io::stdin()).ok().map(Self)
    }

    /// Stops the job as Ctrl-Z does, with the terminal in this mode, and returns once it goes on.
    pub fn suspend(&self) {
        let _present = Self::save();
        self.restore();
        // The group's signal may go to another thread while this one runs on, so this one gets its
        // own too. It is held back until both are sent: going on then discards the one left over.
        // SAFETY: the set is initialised before it is read, and no handler of ours runs.
        unsafe {
            let mut stop = std::mem::zeroed();
            libc::sigemptyset(&raw mut stop);
            libc::sigaddset(&raw mut stop, libc::SIGTSTP);
            libc::pthread_sigmask(libc::SIG_BLOCK, &raw const stop, std::ptr::null_mut());
            libc::raise(libc::SIGTSTP);
            libc::kill(0, libc::SIGTSTP);
            libc::pthread_sigmask(libc::SIG_UNBLOCK, &raw const stop, std::ptr::null_mut());
        }
        // A stopped job is not told when its window is resized.
        let _ = signal_hook::low_level::raise(libc::SIGWINCH);
    }

    fn restore(&self) {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.0);
    }
}

impl Drop for TerminalMode {
    fn drop(&mut self) {
        self.restore();
    }
}

/// Whether stderr is a terminal on which a line can be drawn again, whatever its colours.
pub fn shows_progress() -> bool {
    io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Reads a line from the terminal on stdin. What was typed before `ask` is dropped, since it was not
/// an answer to this; and if the future is dropped, no reader is left to take the next line.
pub async fn read_typed_line(ask: impl FnOnce()) -> io::Result<String> {
    tcflush(io::stdin(), QueueSelector::IFlush)?;
    ask();
    let terminal = io::stdin().as_fd().try_clone_to_owned()?;
    // SAFETY: it owns the descriptor.
    let terminal = unsafe { AsyncFd::register_with_interest(terminal, Interest::READABLE) }?;
    let _ready = terminal.readable().await?;
    // A terminal holds no longer a line.
    let mut line = [0; 4096];
    let count = rustix::io::read(io::stdin(), &mut line)?;
    Ok(String::from_utf8_lossy(&line[..count]).into_owned())
}
