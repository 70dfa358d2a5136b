//! What a warden knows of its plugin: the list, the names that it has asked for, and the way to its host.

use std::net::{IpAddr, Ipv4Addr};

use dsh_os::{Destination, Lifeline, Network, Refusal, Report};
use indexmap::IndexSet;
use parking_lot::Mutex;

/// 198.18.0.0/15 is never routed, and proxies use it in the same way.
const FIRST_STAND_IN: u32 = Ipv4Addr::new(198, 18, 0, 1).to_bits();
const MAX_NAMES: usize = (1 << 17) - 2;

pub(crate) struct Gate {
    pub network: Network,
    pub lifeline: Lifeline,
    /// Each stands at the place of its address.
    names: Mutex<IndexSet<String>>,
    last_unlisted: Mutex<String>,
}

impl Gate {
    pub fn new(network: Network, lifeline: Lifeline) -> Self {
        Self { network, lifeline, names: Mutex::default(), last_unlisted: Mutex::default() }
    }

    pub fn report(&self, refusal: Refusal) {
        self.lifeline.report(&serde_json::to_vec(&Report::Refused(refusal)).unwrap_or_default());
    }

    /// The address that the plugin is to connect to, for a name that is listed with any port.
    pub fn look_up(&self, name: &str) -> Option<Ipv4Addr> {
        let host = Destination::named(name, None)?;
        if host.is_local_name() {
            return Some(Ipv4Addr::LOCALHOST);
        }
        if !self.network.hosts().iter().any(|listed| listed.covers_host(&host)) {
            self.report_unlisted(host);
            return None;
        }
        let mut names = self.names.lock();
        let has_room = names.len() < MAX_NAMES || names.contains(&host.host());
        has_room.then(|| (FIRST_STAND_IN + names.insert_full(host.host()).0 as u32).into())
    }

    pub fn name_behind(&self, address: IpAddr) -> Option<String> {
        let IpAddr::V4(address) = address else { return None };
        let place = address.to_bits().checked_sub(FIRST_STAND_IN)?;
        self.names.lock().get_index(place as usize).cloned()
    }

    /// A resolver goes on to try the name within each of the machine's search domains.
    fn report_unlisted(&self, host: Destination) {
        let mut last = self.last_unlisted.lock();
        if !host.host().starts_with(&format!("{last}.")) {
            *last = host.host();
            self.report(Refusal::Connection(host));
        }
    }
}
