//! Who may use a server of dsh's. Tools run code on this machine, so a request needs the token, and
//! must not have come from a foreign page.

use std::net::{IpAddr, SocketAddr};

use dsh_diagnostic::{Diagnostic, Result};
use http::uri::Authority;
use http::{HeaderMap, Uri, header};
use subtle::ConstantTimeEq;

pub struct Access {
    /// `None` lets everyone in.
    pub token: Option<String>,
    address: IpAddr,
    trusted_hosts: Vec<String>,
}

pub fn new_token() -> Result<String> {
    let mut bytes = [0; 24];
    getrandom::fill(&mut bytes)
        .map_err(|error| Diagnostic::new(format!("cannot make a token: {error}")))?;
    Ok(hex::encode(bytes))
}

impl Access {
    /// `trusted_hosts` are the further names that the server at `address` is reached by.
    pub fn new(token: Option<String>, address: SocketAddr, trusted_hosts: &[String]) -> Self {
        let host_of = |given: &String| {
            given.parse::<Uri>().ok().and_then(|uri| uri.host().map(str::to_owned))
        };
        Self {
            token,
            address: address.ip(),
            trusted_hosts: trusted_hosts.iter().filter_map(host_of).collect(),
        }
    }

    pub fn is_token(&self, offered: &str) -> bool {
        self.token.as_ref().is_none_or(|token| token.as_bytes().ct_eq(offered.as_bytes()).into())
    }

    /// A foreign Host is how DNS rebinding shows, and a foreign Origin is another site's page.
    pub fn check_site(&self, headers: &HeaderMap) -> Result<()> {
        let refuse = |name| {
            Diagnostic::new(format!("the request's {name} is not trusted"))
                .hint("if it is a name of this server, give it to `--trusted-host`")
        };
        let host =
            headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host.filter(|host| self.is_own(host.host())).ok_or_else(|| refuse("Host"))?;
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin =
            Uri::try_from(origin.as_bytes()).ok().filter(|origin| origin.scheme().is_some());
        match origin.as_ref().and_then(Uri::authority) {
            Some(origin) if *origin == host || self.is_trusted(origin.host()) => Ok(()),
            _ => Err(refuse("Origin")),
        }
    }

    /// An address cannot be rebound, so a server on every interface takes any.
    fn is_own(&self, host: &str) -> bool {
        match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(given)
                if given.is_loopback()
                    || given == self.address
                    || self.address.is_unspecified() =>
            {
                true
            }
            _ => host.eq_ignore_ascii_case("localhost") || self.is_trusted(host),
        }
    }

    fn is_trusted(&self, host: &str) -> bool {
        self.trusted_hosts.iter().any(|trusted| trusted.eq_ignore_ascii_case(host))
    }
}
