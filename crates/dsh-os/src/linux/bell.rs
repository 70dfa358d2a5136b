//! Wakes a thread that waits for a socket.

use std::io;
use std::os::fd::OwnedFd;

use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, eventfd, poll};

use super::channels::Socket;
use crate::spin;

const AT_ONCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 0 };

pub struct Bell(OwnedFd);

impl Bell {
    pub fn new() -> io::Result<Self> {
        Ok(Self(eventfd(0, EventfdFlags::CLOEXEC)?))
    }

    pub fn ring(&self) {
        let _ = rustix::io::write(&self.0, &1u64.to_ne_bytes());
    }

    /// Waits until `socket` can be read. Gives `false` if the bell has rung instead.
    pub fn wait_for(&self, socket: &Socket) -> bool {
        let mut sources = [PollFd::new(socket, PollFlags::IN), PollFd::new(&self.0, PollFlags::IN)];
        spin::expect_more();
        // An error is a signal that the plugin handles.
        while poll(&mut sources, spin::goes_on().then_some(&AT_ONCE)) == Ok(0) {}
        if !sources[1].revents().is_empty() {
            let _ = rustix::io::read(&self.0, &mut [0; 8]);
            return false;
        }
        !sources[0].revents().is_empty()
    }
}
