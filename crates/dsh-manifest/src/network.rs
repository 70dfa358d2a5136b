//! `permissions.network` as it is written: `true`, `false`, or a list of hosts.

use std::fmt;

use dsh_os::Network;
use serde::de::{Deserializer, Error, SeqAccess, Unexpected, Visitor};
use serde::{Serialize, Serializer};

use crate::yaml::flag_of;

pub fn serialize<S: Serializer>(network: &Network, to: S) -> Result<S::Ok, S::Error> {
    match network.hosts() {
        [] => (*network == Network::Any).serialize(to),
        hosts => hosts.serialize(to),
    }
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Network, D::Error> {
    from.deserialize_any(Written)
}

struct Written;

impl<'de> Visitor<'de> for Written {
    type Value = Network;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("true, false, or a list of hosts such as [api.example.com]")
    }

    fn visit_bool<E: Error>(self, is_open: bool) -> Result<Network, E> {
        Ok(if is_open { Network::Any } else { Network::default() })
    }

    /// A lone word is not taken for a host, since it may be `all` or `none`.
    fn visit_str<E: Error>(self, text: &str) -> Result<Network, E> {
        let flag = flag_of(text).ok_or_else(|| E::invalid_type(Unexpected::Str(text), &self))?;
        self.visit_bool(flag)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Network, A::Error> {
        let mut hosts = Vec::new();
        while let Some(host) = items.next_element()? {
            hosts.push(host);
        }
        Ok(Network::Listed(hosts))
    }
}
