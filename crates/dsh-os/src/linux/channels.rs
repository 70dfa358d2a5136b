//! A worker's ends of its two channels to the host.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;

use rustix::net::{SendFlags, send};
use rustix::process::{Signal, kill_current_process_group};

/// A blocking stream in both directions, which can be cloned and made in pairs.
pub type Socket = UnixStream;

pub struct Channels {
    pub socket: Socket,
    pub lifeline: Lifeline,
}

impl Channels {
    /// Moves the channels off stdin and stdout to close-on-exec descriptors. From then on the
    /// plugin reads nothing from stdin, and its stdout is its stderr.
    pub fn adopt() -> io::Result<Self> {
        let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
        // Run by hand from a shell, a worker must not go on to kill that shell's group.
        socket.local_addr()?;
        let lifeline = Lifeline(io::stdout().as_fd().try_clone_to_owned()?.into());
        rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
        rustix::stdio::dup2_stdout(io::stderr())?;
        Ok(Self { socket, lifeline })
    }
}

/// Brings the ids of cancelled calls, and takes a warden's reports back.
pub struct Lifeline(File);

impl AsFd for Lifeline {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl Lifeline {
    pub fn try_clone(&self) -> io::Result<Self> {
        self.0.try_clone().map(Self)
    }

    /// A report that the host has no room for is dropped.
    pub fn report(&self, report: &[u8]) {
        let _ = send(&self.0, report, SendFlags::DONTWAIT | SendFlags::NOSIGNAL);
    }

    /// Reports each cancelled call from a thread of its own, and ends the group when the host goes.
    pub fn watch(self, cancelled: impl Fn(u64) + Send + 'static) {
        std::thread::spawn(move || {
            let mut pipe = BufReader::with_capacity(512, self.0);
            let mut id = [0; 8];
            while pipe.read_exact(&mut id).is_ok() {
                cancelled(u64::from_le_bytes(id));
            }
            abandon()
        });
    }
}

/// Ends this worker and everything that it started.
pub fn abandon() -> ! {
    let _ = kill_current_process_group(Signal::KILL);
    std::process::abort()
}
