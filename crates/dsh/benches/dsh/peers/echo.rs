//! A bare echo over a socket pair: the least that a call to another process can cost.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;

use super::own_peer;
use crate::harness::Dsh;
use crate::process::Tree;

pub const ARG: &str = "__echo";
/// About the size of an addition.
const BYTES: usize = 64;

pub struct Echo {
    socket: UnixStream,
    _server: Tree,
}

impl Echo {
    pub fn start(scratch: &Dsh) -> Self {
        let (socket, theirs) = UnixStream::pair().unwrap();
        Self { socket, _server: Tree::start(own_peer(scratch, ARG).stdin(OwnedFd::from(theirs))) }
    }

    pub fn call(&mut self, n: usize) {
        let (message, mut answer) = ([n as u8; BYTES], [0; BYTES]);
        self.socket.write_all(&message).unwrap();
        self.socket.read_exact(&mut answer).unwrap();
        assert_eq!(answer, message);
    }
}

pub fn serve() {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned().unwrap());
    let mut message = [0; BYTES];
    while socket.read_exact(&mut message).is_ok() {
        socket.write_all(&message).unwrap();
    }
}
