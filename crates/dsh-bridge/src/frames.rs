//! The frames to and from the host. Those that are ready together go in one write.

use std::io;

use dsh_os::{Duplex, Socket, spin};
use dsh_tool::json::SMALL;
use dsh_wire::ToWorker;
use parking_lot::Mutex;
use tokio::sync::Notify;

pub(crate) struct Frames {
    socket: Duplex,
    unsent: Mutex<Vec<u8>>,
    has_unsent: Notify,
}

impl Frames {
    pub fn new(socket: Socket) -> io::Result<Self> {
        Ok(Self {
            socket: Duplex::new(socket)?,
            unsent: Mutex::default(),
            has_unsent: Notify::new(),
        })
    }

    pub fn send(&self, frame: Vec<u8>) {
        let mut unsent = self.unsent.lock();
        if unsent.len() + frame.len() < SMALL {
            unsent.extend(frame);
            return self.has_unsent.notify_one();
        }
        // A failed write means that the host has gone, which the lifeline acts on.
        let _ = self.socket.write_all(&std::mem::take(&mut *unsent));
        let _ = self.socket.write_all(&frame);
    }

    pub fn flush(&self) {
        let mut unsent = self.unsent.lock();
        let _ = self.socket.write_all(&unsent);
        unsent.clear();
    }

    /// Its turn comes after that of every task that is ready.
    pub async fn keep_flushing(&self) {
        loop {
            self.has_unsent.notified().await;
            self.flush();
            spin::expect_more();
        }
    }

    /// Until the host closes the socket.
    pub async fn receive(&self, mut take: impl FnMut(ToWorker, Vec<u8>)) -> io::Result<()> {
        let mut bytes = Vec::new();
        loop {
            self.socket.read(&mut bytes).await?;
            spin::expect_more();
            let mut rest = &bytes[..];
            while dsh_wire::begins_with_frame(rest) {
                let (header, body) = dsh_wire::read(&mut rest)?;
                take(header, body);
            }
            if rest.len() < bytes.len() {
                bytes = rest.to_vec();
            }
        }
    }
}
