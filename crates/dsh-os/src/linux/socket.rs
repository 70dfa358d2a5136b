//! The host's ends of a worker's sockets.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::Arc;

use tokio::io::unix::AsyncFd;
use tokio::io::{AsyncWriteExt, Interest};
use tokio::net::unix::pipe::{Receiver, Sender};

/// The runtime watches this for room only while it is full. A socket that is always watched for
/// that wakes the host each time the worker reads, which is once more for every call.
pub struct Writer(Arc<UnixStream>);

/// What comes back along the lifeline, a message at a time.
pub struct Reports(AsyncFd<Arc<UnixStream>>);

const MAX_REPORT_BYTES: usize = 1024;

/// `socket` must not block. tokio's pipe types serve for it, as each watches one direction alone.
pub(super) fn split(socket: UnixStream) -> io::Result<(Receiver, Writer)> {
    Ok((Receiver::from_owned_fd_unchecked(socket.try_clone()?.into())?, Writer(socket.into())))
}

/// `lifeline` must not block.
pub(super) fn split_lifeline(lifeline: UnixStream) -> io::Result<(Reports, Writer)> {
    let lifeline = Arc::new(lifeline);
    // SAFETY: it shares the socket, which so stays open.
    let reports = unsafe { AsyncFd::register_with_interest(lifeline.clone(), Interest::READABLE) }?;
    Ok((Reports(reports), Writer(lifeline)))
}

impl Reports {
    /// Gives `None` once there can be no more.
    pub async fn next(&self) -> Option<Vec<u8>> {
        let report = self.0.async_io(Interest::READABLE, |socket| read_report(socket)).await;
        report.ok().filter(|report| !report.is_empty())
    }

    /// One that has been sent, even if the runtime has yet to hear of it.
    pub fn waiting(&self) -> Option<Vec<u8>> {
        read_report(self.0.get_ref()).ok().filter(|report| !report.is_empty())
    }
}

fn read_report(mut socket: &UnixStream) -> io::Result<Vec<u8>> {
    let mut report = [0; MAX_REPORT_BYTES];
    socket.read(&mut report).map(|length| report[..length].to_vec())
}

impl Writer {
    pub async fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        // A lasting error comes up again below.
        let rest = &bytes[(&*self.0).write(bytes).unwrap_or(0)..];
        if rest.is_empty() {
            return Ok(());
        }
        Sender::from_owned_fd_unchecked(self.0.try_clone()?.into())?.write_all(rest).await
    }
}
