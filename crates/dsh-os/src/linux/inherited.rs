//! What a worker hands down to the interpreter that it starts.

use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::FileExt;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::{FdFlags, fcntl_setfd};

use super::channels::Socket;

/// An open file or socket that each program started while this lives inherits.
pub struct Inherited(OwnedFd);

impl Inherited {
    /// A file that lives in memory, so that it cannot go stale or missing.
    pub fn of_bytes(bytes: &[u8]) -> io::Result<Self> {
        let file = File::from(memfd_create("dsh-worker", MemfdFlags::empty())?);
        file.write_all_at(bytes, 0)?;
        Ok(Self(file.into()))
    }

    pub fn of_socket(socket: Socket) -> io::Result<Self> {
        fcntl_setfd(&socket, FdFlags::empty())?;
        Ok(Self(socket.into()))
    }

    /// The descriptor that the program finds it under.
    pub fn number(&self) -> String {
        self.0.as_raw_fd().to_string()
    }

    /// A path by which the program can open it.
    pub fn path(&self) -> String {
        format!("/proc/self/fd/{}", self.number())
    }
}
