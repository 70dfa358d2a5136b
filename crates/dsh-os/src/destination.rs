//! Where a plugin may connect to.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const LOCALHOST: &str = "localhost";
const MAX_NAME_BYTES: usize = 253;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Network {
    /// These and no others. An empty list is no network at all.
    Listed(Vec<Destination>),
    Any,
}

/// A host, or all those below a domain, on one port or on any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Destination {
    host: Host,
    pub port: Option<u16>,
}

#[derive(Clone, Debug, PartialEq)]
enum Host {
    Address(IpAddr),
    Name(String),
    /// `*.example.com`, kept as `.example.com`.
    Below(String),
}

impl Default for Network {
    fn default() -> Self {
        Self::Listed(Vec::new())
    }
}

impl Network {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    /// Empty for a network that has no list.
    pub fn hosts(&self) -> &[Destination] {
        if let Self::Listed(hosts) = self { hosts } else { &[] }
    }

    pub fn covers(&self, destination: &Destination) -> bool {
        *self == Self::Any || self.hosts().iter().any(|listed| listed.covers(destination))
    }
}

impl Destination {
    pub fn localhost(port: Option<u16>) -> Self {
        Self { host: Host::Name(LOCALHOST.into()), port }
    }

    /// Gives `None` unless `name` is that of a single host.
    pub fn named(name: &str, port: Option<u16>) -> Option<Self> {
        Some(Self { host: Host::Name(checked_name(name)?), port })
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.covers_host(other) && self.port.is_none_or(|port| other.port == Some(port))
    }

    /// Whatever their ports.
    pub fn covers_host(&self, other: &Self) -> bool {
        match (&self.host, &other.host) {
            (Host::Below(domain), Host::Name(name) | Host::Below(name)) => name.ends_with(domain),
            // Clients find these names by themselves, and they all mean the same two addresses.
            (_, Host::Address(address)) if self.is_local_name() => {
                *address == Ipv4Addr::LOCALHOST || *address == Ipv6Addr::LOCALHOST
            }
            (own, theirs) => own == theirs,
        }
    }

    pub fn is_wildcard(&self) -> bool {
        matches!(self.host, Host::Below(_))
    }

    /// Whether it is `localhost`, or below that.
    pub fn is_local_name(&self) -> bool {
        let (Host::Name(name) | Host::Below(name)) = &self.host else { return false };
        name.rsplit('.').next() == Some(LOCALHOST)
    }

    /// As in a URL.
    pub fn host(&self) -> String {
        match &self.host {
            Host::Address(IpAddr::V6(address)) => format!("[{address}]"),
            Host::Address(address) => address.to_string(),
            Host::Name(name) => name.clone(),
            Host::Below(domain) => format!("*{domain}"),
        }
    }
}

impl From<SocketAddr> for Destination {
    fn from(address: SocketAddr) -> Self {
        let port = Some(address.port()).filter(|&port| port != 0);
        Self { host: Host::Address(address.ip().to_canonical()), port }
    }
}

impl FromStr for Destination {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let wrong = |advice: &str| format!("{text:?} is not a host: {advice}");
        if text.contains(['/', '@']) {
            return Err(wrong("write the host alone, as in example.com or example.com:443"));
        }
        if text.contains('：') {
            return Err(wrong("its colon is a full-width one"));
        }
        if !text.is_ascii() {
            return Err(wrong("write an international name in its xn-- form"));
        }
        let is_bare_address = text.parse::<Ipv6Addr>().is_ok() || text.ends_with(']');
        let (host, port) = match text.rsplit_once(':').filter(|_| !is_bare_address) {
            Some((host, port)) => {
                let port = port.parse().ok().filter(|&port| port != 0);
                (host, Some(port.ok_or_else(|| wrong("a port is a number from 1 to 65535"))?))
            }
            None => (text, None),
        };
        let unbracketed = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let host = match (unbracketed.unwrap_or(host).parse::<IpAddr>(), host.strip_prefix("*.")) {
            (Ok(address), _) => Some(Host::Address(address.to_canonical())),
            (_, Some(domain)) => checked_name(domain).map(|name| Host::Below(format!(".{name}"))),
            (_, None) => checked_name(host).map(Host::Name),
        };
        let examples = "write one such as api.example.com, *.example.com:443 or 127.0.0.1:5432";
        Ok(Self { host: host.ok_or_else(|| wrong(examples))?, port })
    }
}

/// In lower case, and without a final dot.
fn checked_name(text: &str) -> Option<String> {
    let name = text.strip_suffix('.').unwrap_or(text).to_ascii_lowercase();
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    // A resolver would read `127.1` or `0x7f000001` as an address.
    let last = name.rsplit('.').next()?;
    let is_number = last.bytes().all(|byte| byte.is_ascii_digit()) || last.starts_with("0x");
    let is_name = name.len() <= MAX_NAME_BYTES && name.split('.').all(is_label);
    (is_name && !is_number && !name.starts_with('-')).then_some(name)
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.host())?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

impl TryFrom<String> for Destination {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Destination> for String {
    fn from(destination: Destination) -> Self {
        destination.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn covers(listed: &str, wanted: &str) -> bool {
        listed.parse::<Destination>().unwrap().covers(&wanted.parse().unwrap())
    }

    #[test]
    fn a_host_covers_itself_and_a_star_only_what_is_below() {
        for (listed, wanted) in [
            ("Example.com.", "example.com:443"),
            ("*.example.com:443", "a.b.example.com:443"),
            ("*.example.com", "*.a.example.com"),
            ("localhost:80", "[::1]:80"),
            ("127.0.0.1", "[::ffff:127.0.0.1]:22"),
            ("::1", "[::1]:22"),
        ] {
            assert!(covers(listed, wanted), "{listed} {wanted}");
        }
        for (listed, wanted) in [
            ("example.com", "a.example.com"),
            ("example.com:443", "example.com"),
            ("example.com:443", "example.com:80"),
            ("*.example.com", "example.com"),
            ("*.example.com", "badexample.com"),
            ("a.example.com", "*.example.com"),
            ("localhost", "127.0.0.2"),
            ("notlocalhost", "127.0.0.1"),
            ("127.0.0.1", "0.0.0.0"),
        ] {
            assert!(!covers(listed, wanted), "{listed} {wanted}");
        }
    }

    #[test]
    fn what_is_not_a_host_is_refused() {
        let wrong = "|*|*.|a.*.b|*b.c|a..b|a b|https://a.b|a.b/c|u@a.b|a.b:|a.b:0|a.b:65536|127.1|\
            0x7f000001|10.0.0.0/8|[a.b]|例え.jp|a.b：80|-x|[::1";
        for text in wrong.split('|') {
            assert!(text.parse::<Destination>().is_err(), "{text}");
        }
    }

    #[test]
    fn whatever_is_read_is_written_back_as_the_same() {
        let pieces = ["a", "B", "1", "127.0.0.1", ".", ":", "::", "*.", "[", "]", "-", "80", "é"];
        let (mut random, mut read) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..20_000 {
            let length = random.usize(1..6);
            let text: String = (0..length).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let Ok(destination) = text.parse::<Destination>() else { continue };
            assert_eq!(destination.to_string().parse().as_ref(), Ok(&destination), "{text}");
            assert!(destination.covers(&destination), "{text}");
            read += 1;
        }
        assert!(read > 1000);
    }
}
