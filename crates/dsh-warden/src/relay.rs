//! Carries a plugin's connection to a listed host.

use std::error::Error;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use dsh_os::{Connect, Destination, Refusal};
use tokio::io::copy_bidirectional_with_sizes;
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;

use crate::gate::Gate;
use crate::proxy::{self, Way};

const BUFFER_BYTES: usize = 32 << 10;
const PATIENCE: Duration = Duration::from_secs(3);

/// The plugin is connected at once, so that its event loop never waits for the network. If the host
/// cannot be reached, its connection is reset, and the cause is logged.
pub(crate) async fn serve(connect: Connect, to: &Destination, gate: &Gate) {
    let Some(mut plugin) = connect.intercept().await else { return };
    if let Err(error) = carry(&mut plugin, to, gate).await {
        eprintln!("cannot reach {to}: {}", dsh_http::cause(&*error));
        // Node 20's first `fetch` never ends if it is reset before it has sent anything.
        let _ = timeout(PATIENCE, plugin.peek(&mut [0])).await;
        let _ = plugin.set_zero_linger();
    }
}

async fn carry(
    plugin: &mut TcpStream,
    to: &Destination,
    gate: &Gate,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let mut host = match proxy::choose(plugin, to).await? {
        Way::Direct => dial(to, gate).await?,
        Way::Tunnel(proxy) => proxy::tunnel(&proxy, to).await?,
        Way::Requests(proxy) => return proxy::forward(plugin, &proxy, to).await,
    };
    host.set_nodelay(true)?;
    if copy_bidirectional_with_sizes(plugin, &mut host, BUFFER_BYTES, BUFFER_BYTES).await.is_err() {
        // Either would take a plain close for the end of what it was sent.
        let _ = (plugin.set_zero_linger(), host.set_zero_linger());
    }
    Ok(())
}

async fn dial(to: &Destination, gate: &Gate) -> io::Result<TcpStream> {
    // Whoever holds a listed domain could point a name in it at this machine, or at a cloud's
    // metadata service.
    let is_allowed = |it: &SocketAddr| !is_inward(it.ip()) || gate.network.covers(&(*it).into());
    let (allowed, barred): (Vec<_>, _) = lookup_host(to.to_string()).await?.partition(is_allowed);
    let Some((last, others)) = allowed.split_last() else {
        let address = *barred.first().ok_or(io::ErrorKind::NotFound)?;
        gate.report(Refusal::Connection(address.into()));
        return Err(io::Error::other(format!("it is at {}, which is not listed", address.ip())));
    };
    // A network may have IPv6 in name only.
    for address in others {
        if let Ok(Ok(stream)) = timeout(PATIENCE, TcpStream::connect(address)).await {
            return Ok(stream);
        }
    }
    TcpStream::connect(last).await
}

fn is_inward(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => it.is_loopback() || it.is_unspecified() || it.is_link_local(),
        IpAddr::V6(it) => it.is_loopback() || it.is_unspecified() || it.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn this_machine_and_its_link_are_inward_however_they_are_written() {
        for address in ["127.9.9.9", "0.0.0.0", "169.254.1.1", "::1", "::", "::ffff:127.0.0.1"] {
            assert!(is_inward(address.parse().unwrap()), "{address}");
        }
        for address in ["10.0.0.1", "192.0.2.1", "2001:db8::1"] {
            assert!(!is_inward(address.parse().unwrap()), "{address}");
        }
    }
}
