//! The listening socket of a server.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

use dsh_diagnostic::{Diagnostic, Result};
use tokio::net::TcpListener;

/// `shown` is the address as the user wrote it, and `flag` the option that sets it.
pub fn bind(
    address: impl ToSocketAddrs,
    shown: &str,
    flag: &str,
) -> Result<(TcpListener, SocketAddr)> {
    let bound = std::net::TcpListener::bind(address).and_then(|listener| {
        listener.set_nonblocking(true)?;
        Ok((listener.local_addr()?, TcpListener::from_std(listener)?))
    });
    let (address, listener) = bound.map_err(|error| {
        Diagnostic::new(format!("cannot listen on {shown}: {error}")).hint(match error.kind() {
            ErrorKind::AddrInUse => {
                format!("the port is busy: stop what holds it, or choose another with `{flag}`")
            }
            _ => "give an address of this machine, such as 127.0.0.1:3080".into(),
        })
    })?;
    Ok((listener, address))
}

/// A warning, if the server can be reached from elsewhere.
pub fn exposure(address: SocketAddr) -> Option<Diagnostic> {
    let warning =
        Diagnostic::new("other machines can reach this server, and HTTP is not encrypted");
    (!address.ip().is_loopback()).then(|| warning.hint("put a proxy with TLS in front of it"))
}

/// Where this machine reaches the server.
pub fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}
