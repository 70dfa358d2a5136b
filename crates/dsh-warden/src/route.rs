//! Where a plugin's connection may lead.

use dsh_os::{Connect, Destination, Listener, Refusal, Warden};

use crate::gate::Gate;

const DNS_PORT: u16 = 53;

pub(crate) enum Route {
    /// To the warden's own, whichever one was meant.
    Resolver,
    /// Straight to that address on loopback.
    Local,
    Remote(Destination),
    /// To a port on loopback where nobody listens yet, as when it waits for a server of its own.
    Nobody,
    Refused(Refusal),
    /// Refused, but nothing that anyone needs to hear of.
    Nowhere,
}

impl Route {
    pub fn of(connect: &Connect, gate: &Gate, warden: &Warden) -> Self {
        let (address, port) = (connect.to.ip(), connect.to.port());
        if port == DNS_PORT {
            return Self::Resolver;
        }
        let named =
            gate.name_behind(address).and_then(|name| Destination::named(&name, Some(port)));
        let wanted = named.unwrap_or_else(|| connect.to.into());
        if connect.is_for_datagrams {
            // glibc does this only to sort the addresses of `localhost`.
            let refusal = Self::Refused(Refusal::Datagram(Some(wanted)));
            return if address.is_loopback() { Self::Nowhere } else { refusal };
        }
        let listed = gate.network.covers(&wanted).then(|| wanted.clone());
        match listed.or_else(|| listed_name(connect, gate)) {
            Some(_) if address.is_loopback() => Self::Local,
            Some(listed) => Self::Remote(listed),
            None if address.is_loopback() && !gate.network.is_none() => {
                match warden.listener_on(port) {
                    Listener::Plugin => Self::Local,
                    Listener::Nobody => Self::Nobody,
                    Listener::Other => Self::Refused(Refusal::Connection(wanted)),
                }
            }
            None => Self::Refused(Refusal::Connection(wanted)),
        }
    }
}

/// A listed name that the system's own table gives this address.
fn listed_name(connect: &Connect, gate: &Gate) -> Option<Destination> {
    // A table that blocks adverts points their names at loopback, which must not open all of it.
    let is_meant = |listed: &&Destination| {
        !(listed.is_wildcard() && listed.port.is_none() && connect.to.ip().is_loopback())
    };
    let names = connect.names();
    let mut named =
        names.iter().filter_map(|name| Destination::named(name, Some(connect.to.port())));
    named.find(|name| gate.network.hosts().iter().filter(is_meant).any(|it| it.covers(name)))
}
