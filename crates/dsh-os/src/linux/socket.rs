//! The host's end of a worker's socket.

use std::io::{self, Write};
use std::os::unix::net::UnixStream;

use tokio::io::AsyncWriteExt;
use tokio::net::unix::pipe::{Receiver, Sender};

/// The runtime watches this for room only while it is full. A socket that is always watched for
/// that wakes the host each time the worker reads, which is once more for every call.
pub struct Writer(UnixStream);

/// `socket` must not block. tokio's pipe types serve for it, as each watches one direction alone.
pub(super) fn split(socket: UnixStream) -> io::Result<(Receiver, Writer)> {
    Ok((Receiver::from_owned_fd_unchecked(socket.try_clone()?.into())?, Writer(socket)))
}

impl Writer {
    pub async fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        // A lasting error comes up again below.
        let rest = &bytes[self.0.write(bytes).unwrap_or(0)..];
        if rest.is_empty() {
            return Ok(());
        }
        Sender::from_owned_fd_unchecked(self.0.try_clone()?.into())?.write_all(rest).await
    }
}
