//! A worker's socket, for one that reads it on a runtime and writes to it from anywhere.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::{Mutex, PoisonError};

use rustix::event::{PollFd, PollFlags, poll};
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;
use tokio::sync::Notify;

use super::channels::Socket;

const CHUNK: usize = 16 << 10;

pub struct Duplex {
    socket: AsyncFd<Socket>,
    /// What has come while a write was waiting.
    early: Mutex<Vec<u8>>,
    has_early: Notify,
}

impl Duplex {
    /// Must be called inside a runtime.
    pub fn new(socket: Socket) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        // SAFETY: it owns the socket, which so stays open.
        let socket = unsafe { AsyncFd::register_with_interest(socket, Interest::READABLE) }?;
        Ok(Self { socket, early: Mutex::default(), has_early: Notify::new() })
    }

    /// Waits for bytes, and appends them. The end of the stream is an error.
    pub async fn read(&self, to: &mut Vec<u8>) -> io::Result<()> {
        let known = to.len();
        while to.len() == known {
            tokio::select! {
                biased;
                () = self.has_early.notified() => {}
                ready = self.socket.readable() => {
                    let mut ready = ready?;
                    if self.take_in()? < CHUNK {
                        ready.clear_ready();
                    }
                }
            }
            to.extend(std::mem::take(
                &mut *self.early.lock().unwrap_or_else(PoisonError::into_inner),
            ));
        }
        Ok(())
    }

    /// Blocks while the host does not read, which holds back whatever makes the bytes. It reads
    /// meanwhile, since the host may be waiting for room to write before it reads on.
    pub fn write_all(&self, mut bytes: &[u8]) -> io::Result<()> {
        let mut socket = self.socket.get_ref();
        while !bytes.is_empty() {
            match socket.write(bytes) {
                Ok(written) => bytes = &bytes[written..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    // An error is a signal, after which the loop looks again.
                    let _ = poll(&mut [PollFd::new(socket, PollFlags::IN | PollFlags::OUT)], None);
                    self.take_in()?;
                    self.has_early.notify_one();
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Gives how many bytes were there.
    fn take_in(&self) -> io::Result<usize> {
        let mut early = self.early.lock().unwrap_or_else(PoisonError::into_inner);
        let mut chunk = [0; CHUNK];
        match self.socket.get_ref().read(&mut chunk) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => {
                early.extend_from_slice(&chunk[..count]);
                Ok(count)
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
            Err(error) => Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_host_that_writes_before_it_reads_does_not_stall_a_write() {
        let (ours, mut theirs) = Socket::pair().unwrap();
        let sent = Vec::from_iter((0..4_000_000u32).map(|n| (n % 251) as u8));
        let (duplex, echoed) = (Duplex::new(ours).unwrap(), sent.clone());
        let host = std::thread::spawn(move || {
            theirs.write_all(&echoed).unwrap();
            let mut got = vec![0; echoed.len()];
            theirs.read_exact(&mut got).unwrap();
            got
        });
        duplex.write_all(&sent).unwrap();
        assert!(host.join().unwrap() == sent);
        let mut got = Vec::new();
        while duplex.read(&mut got).await.is_ok() {}
        assert!(got == sent);
    }
}
