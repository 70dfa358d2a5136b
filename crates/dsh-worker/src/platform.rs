//! What a host's own process needs from the platform.

use std::fs::{DirBuilder, File};
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
pub use std::os::unix::fs::symlink;
use std::os::unix::fs::{DirBuilderExt, FileTypeExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use rustix::fs::{Access, OFlags, access, fcntl_getfl, fcntl_setfl};
use rustix::termios::{OptionalActions, QueueSelector, Termios, tcflush, tcgetattr, tcsetattr};
use tokio::io::unix::AsyncFd;
use tokio::io::{AsyncRead, AsyncWrite, Interest};
use tokio::net::UnixStream;
use tokio::net::unix::pipe;
use tokio::signal::unix::{Signal, SignalKind, signal};

/// SIGINT and SIGTERM. Once this exists, neither ends the process by itself.
pub struct Stop {
    interrupt: Signal,
    terminate: Signal,
    is_terminated: bool,
}

impl Stop {
    pub fn listen() -> io::Result<Self> {
        let interrupt = signal(SignalKind::interrupt())?;
        Ok(Self { interrupt, terminate: signal(SignalKind::terminate())?, is_terminated: false })
    }

    pub async fn requested(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => self.is_terminated = true,
        }
    }

    /// Whether a request has been SIGTERM, which asks for more than the end of the current work.
    pub fn is_terminated(&self) -> bool {
        self.is_terminated
    }
}

type Input = Box<dyn AsyncRead + Send + Unpin>;
type Output = Box<dyn AsyncWrite + Send + Unpin>;

/// Stdin and stdout. Pipes and sockets are polled directly, because tokio's own handles, which
/// files and terminals need, pass every read and write through another thread.
pub fn stdio() -> io::Result<(Input, Output, StdioMode)> {
    let mode = StdioMode(fcntl_getfl(io::stdin())?, fcntl_getfl(io::stdout())?);
    let input: Input = match classify(io::stdin().as_fd())? {
        Stream::Pipe(pipe) => Box::new(pipe::Receiver::from_owned_fd(pipe)?),
        Stream::Socket(socket) => Box::new(socket),
        Stream::Other => Box::new(tokio::io::stdin()),
    };
    let output: Output = match classify(io::stdout().as_fd())? {
        Stream::Pipe(pipe) => Box::new(pipe::Sender::from_owned_fd(pipe)?),
        Stream::Socket(socket) => Box::new(socket),
        Stream::Other => Box::new(tokio::io::stdout()),
    };
    Ok((input, output, mode))
}

/// Makes stdin and stdout block again when dropped, since other programs may share them.
pub struct StdioMode(OFlags, OFlags);

impl Drop for StdioMode {
    fn drop(&mut self) {
        let _ = (fcntl_setfl(io::stdin(), self.0), fcntl_setfl(io::stdout(), self.1));
    }
}

enum Stream {
    Pipe(OwnedFd),
    Socket(UnixStream),
    Other,
}

fn classify(descriptor: BorrowedFd<'_>) -> io::Result<Stream> {
    let file = File::from(descriptor.try_clone_to_owned()?);
    let kind = file.metadata()?.file_type();
    if kind.is_socket() {
        let socket = std::os::unix::net::UnixStream::from(OwnedFd::from(file));
        socket.set_nonblocking(true)?;
        return UnixStream::from_std(socket).map(Stream::Socket);
    }
    Ok(if kind.is_fifo() { Stream::Pipe(file.into()) } else { Stream::Other })
}

/// Makes a folder that only its owner can look into.
pub fn create_private_dir(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Makes a file that does not exist yet.
pub fn create_new(path: &Path, is_executable: bool) -> io::Result<File> {
    let mode = if is_executable { 0o777 } else { 0o666 };
    File::options().write(true).create_new(true).mode(mode).open(path)
}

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

pub fn is_executable(file: &std::fs::Metadata) -> bool {
    file.permissions().mode() & 0o100 != 0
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
    let mut line = [0; 256];
    let count = rustix::io::read(io::stdin(), &mut line)?;
    Ok(String::from_utf8_lossy(&line[..count]).into_owned())
}

/// The program of that name on PATH; or, for an absolute path, that file if it is one.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let is_program = |path: &PathBuf| path.is_file() && access(path, Access::EXEC_OK).is_ok();
    std::env::split_paths(&std::env::var_os("PATH")?).map(|dir| dir.join(name)).find(is_program)
}
