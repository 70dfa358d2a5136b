//! The sockets of a plugin that may not use all of the network. Each is tied to loopback, so that
//! it may listen at any address. None is really UDP, which needs no `connect`.

use std::collections::{HashSet, VecDeque};

use rustix::io::Errno;
use socket2::{Domain, Socket, Type};

use super::connect::{Connect, on_loopback};
use super::event::Event;
use super::listeners;
use super::notice::Notice;
use crate::{Destination, Refusal};

/// The warden cannot tell when the plugin closes one that it has never used.
const MAX_UNUSED: usize = 512;

pub(super) struct Sockets {
    /// Copies of those that it has yet to connect or bind, by inode, the oldest first.
    unused: VecDeque<(u64, Socket)>,
    may_listen: bool,
    /// The inodes of those that it has listened on.
    listeners: HashSet<u64>,
    last_port: Option<u16>,
}

pub enum Listener {
    Nobody,
    Plugin,
    Other,
}

/// Only so that the refusal has a cause. No socket here heeds the address.
pub(super) fn send_to(notice: Notice) -> Option<Event> {
    match notice.address(4).filter(|_| notice.is_for_datagrams()) {
        Some(to) => Some(Event::Refused(Refusal::Datagram(Some(to.into())), notice)),
        None => {
            notice.allow();
            None
        }
    }
}

impl Sockets {
    pub fn new(may_listen: bool) -> Self {
        Self { unused: VecDeque::new(), may_listen, listeners: HashSet::new(), last_port: None }
    }

    pub fn make(&mut self, notice: Notice) {
        let flags = notice.int(1) & (libc::SOCK_NONBLOCK | libc::SOCK_CLOEXEC);
        let made = match (notice.int(1) & !flags, notice.int(2)) {
            (libc::SOCK_STREAM, 0 | libc::IPPROTO_TCP) => on_loopback(notice.int(0).into()),
            (libc::SOCK_STREAM, _) => Err(Errno::PROTONOSUPPORT.into()),
            // With its other end closed, it leads nowhere.
            (libc::SOCK_DGRAM, 0 | libc::IPPROTO_UDP) => {
                Socket::pair(Domain::UNIX, Type::SEQPACKET, None).map(|(one, _)| one)
            }
            _ => Err(Errno::ACCESS.into()),
        };
        match made {
            Ok(socket) => {
                notice.give(&socket, flags);
                if self.unused.len() == MAX_UNUSED {
                    self.unused.pop_front();
                }
                self.unused.extend(rustix::fs::fstat(&socket).map(|facts| (facts.st_ino, socket)));
            }
            Err(error) => notice.fail(error),
        }
    }

    pub fn connect(&mut self, notice: Notice) -> Option<Event> {
        let socket = self.take(&notice);
        Connect::of(notice, socket).map(Event::Connect)
    }

    /// A copy that was kept would hold its port after the plugin had closed its own.
    fn take(&mut self, notice: &Notice) -> Option<Socket> {
        let inode = notice.socket_inode()?;
        let place = self.unused.iter().rposition(|(own, _)| *own == inode)?;
        self.unused.remove(place).map(|(_, socket)| socket)
    }

    /// Clients bind too, to learn whether there is IPv6.
    pub fn bind(&mut self, notice: Notice) -> Option<Event> {
        self.take(&notice);
        if let Some(address) = notice.address(1) {
            if notice.is_for_datagrams() {
                return Some(Event::Refused(Refusal::Datagram(None), notice));
            }
            self.last_port = Destination::from(address).port;
        }
        notice.allow();
        None
    }

    pub fn listen(&mut self, notice: Notice) -> Option<Event> {
        self.take(&notice);
        if !self.may_listen {
            return Some(Event::Refused(Refusal::Listening(self.last_port), notice));
        }
        self.listeners.extend(notice.socket_inode());
        notice.allow();
        None
    }

    /// It is the plugin's only if nobody else has that port, at any address.
    pub fn listener_on(&self, port: u16) -> Listener {
        let Ok(inodes) = listeners::on_port(port) else { return Listener::Other };
        match inodes.iter().all(|inode| self.listeners.contains(inode)) {
            _ if inodes.is_empty() => Listener::Nobody,
            true => Listener::Plugin,
            false => Listener::Other,
        }
    }
}
