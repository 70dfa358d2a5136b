//! This process's standard streams.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::FileTypeExt;
use std::path::PathBuf;

use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::UnixStream;
use tokio::net::unix::pipe;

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

/// The files that stdout and stderr go to.
pub fn output_files() -> impl Iterator<Item = PathBuf> {
    ["/dev/stdout", "/dev/stderr"].map(std::fs::canonicalize).into_iter().flatten()
}
