//! The sockets of a plugin that may not use all of the network. Each is tied to loopback, so that
//! it may listen at any address. None is really UDP, which needs no `connect`.

use std::collections::HashSet;
use std::fs;

use rustix::io::Errno;
use socket2::{Domain, Socket, Type};

use super::connect::on_loopback;
use super::event::Event;
use super::notice::Notice;
use crate::{Destination, Refusal};

pub(super) struct Sockets {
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

pub(super) fn make(notice: Notice) {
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
        Ok(socket) => notice.give(socket, flags),
        Err(error) => notice.fail(error),
    }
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
        Self { may_listen, listeners: HashSet::new(), last_port: None }
    }

    /// Clients bind too, to learn whether there is IPv6.
    pub fn bind(&mut self, notice: Notice) -> Option<Event> {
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
        if !self.may_listen {
            return Some(Event::Refused(Refusal::Listening(self.last_port), notice));
        }
        self.listeners.extend(notice.socket_inode());
        notice.allow();
        None
    }

    /// It is the plugin's only if nobody else has that port, at any address.
    pub fn listener_on(&mut self, port: u16) -> Listener {
        let Ok(table) = fs::read_to_string("/proc/net/tcp") else { return Listener::Other };
        let table = table + &fs::read_to_string("/proc/net/tcp6").unwrap_or_default();
        let on_port = table.lines().filter_map(listening).filter(|(own, _)| *own == port);
        let inodes: Vec<_> = on_port.map(|(_, inode)| inode).collect();
        match inodes.iter().all(|inode| self.listeners.contains(inode)) {
            _ if inodes.is_empty() => Listener::Nobody,
            true => Listener::Plugin,
            false => Listener::Other,
        }
    }
}

/// The port and the inode in a row of the kernel's table, if that socket listens.
fn listening(row: &str) -> Option<(u16, u64)> {
    const LISTENS: &str = "0A";
    let fields: Vec<_> = row.split_whitespace().collect();
    let [_, local, _, LISTENS, _, _, _, _, _, inode, ..] = fields[..] else { return None };
    Some((u16::from_str_radix(local.rsplit(':').next()?, 16).ok()?, inode.parse().ok()?))
}
