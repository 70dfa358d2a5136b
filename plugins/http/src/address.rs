//! Which addresses may be reached: public ones, and those that the settings allow.

use std::error::Error;
use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use dsh_sdk::prelude::*;
use ipnet::IpNet;

pub struct AddressRule {
    allowed: Vec<IpNet>,
}

impl AddressRule {
    pub fn allowing(ranges: &[String]) -> Result<Self> {
        let parse = |range: &String| {
            let parsed = range.parse().or_else(|_| range.parse::<IpAddr>().map(IpNet::from));
            parsed.map_err(|_| {
                anyhow!("allowAddresses: `{range}` is not an address, or a range as in 10.0.0.0/8")
            })
        };
        Ok(Self { allowed: ranges.iter().map(parse).collect::<Result<_>>()? })
    }

    /// `host` is the name that has this address, or else the address as it was written.
    pub fn admit(&self, host: &str, address: IpAddr) -> Result<(), Refused> {
        let Some(kind) = self.refusal(address) else { return Ok(()) };
        Err(Refused { host: host.into(), address: address.to_canonical(), kind })
    }

    /// The kind of address, if it is refused.
    pub fn refusal(&self, address: IpAddr) -> Option<&'static str> {
        // `::ffff:127.0.0.1` is 127.0.0.1.
        let address = address.to_canonical();
        if self.allowed.iter().any(|range| range.contains(&address)) {
            return None;
        }
        match address {
            IpAddr::V4(address) => kind_of_v4(address),
            IpAddr::V6(address) => kind_of_v6(address),
        }
    }
}

#[derive(Debug)]
pub struct Refused {
    host: String,
    pub address: IpAddr,
    kind: &'static str,
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, address, kind } = self;
        write!(f, "{host} is a {kind} address, and only public ones are fetched; ")?;
        match address {
            // Clash, Surge and the like give each name another of these, so one would not do.
            IpAddr::V4(address) if matches!(address.octets(), [198, 18 | 19, ..]) => write!(
                f,
                "if a proxy in fake-IP mode gave it {address}, the user can add 198.18.0.0/15"
            )?,
            _ => write!(f, "the user can add {address}")?,
        }
        f.write_str(" to the setting allowAddresses of dsh-plugin-http")
    }
}

impl Error for Refused {}

fn kind_of_v4(address: Ipv4Addr) -> Option<&'static str> {
    match address.octets() {
        // Linux takes 0.0.0.0 for this machine.
        [0 | 127, ..] => Some("loopback"),
        [10, ..] | [100, 64..=127, ..] | [172, 16..=31, ..] | [192, 168, ..] => Some("private"),
        [169, 254, ..] => Some("link-local"),
        // Protocols, documentation, benchmarks, multicast and broadcast.
        [192, 0, 0 | 2, _] | [198, 51, 100, _] | [203, 0, 113, _] => Some("reserved"),
        [198, 18 | 19, ..] | [224..=255, ..] => Some("reserved"),
        _ => None,
    }
}

fn kind_of_v6(address: Ipv6Addr) -> Option<&'static str> {
    match address.segments() {
        [0, 0, 0, 0, 0, 0, 0, 0 | 1] => Some("loopback"),
        [0xfc00..=0xfdff | 0xfec0..=0xfeff, ..] => Some("private"),
        [0xfe80..=0xfebf, ..] => Some("link-local"),
        // A NAT64 or 6to4 gateway passes these on to the IPv4 address within.
        [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
            kind_of_v4((u32::from(high) << 16 | u32::from(low)).into())
        }
        // Protocols such as Teredo, and documentation.
        [0x2001, ..=0x1ff | 0xdb8, ..] | [0x3fff, ..=0xfff, ..] => Some("reserved"),
        [0x2000..=0x3fff, ..] => None,
        _ => Some("reserved"),
    }
}
