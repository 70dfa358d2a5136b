//! The SOCKS proxy that the environment names. It can be given an address that the rule has admitted,
//! whereas an HTTP proxy would resolve names itself, out of the rule's sight.

use std::env;

use dsh_sdk::prelude::*;
use reqwest::{NoProxy, Proxy, Url};

const DEFAULT_PORT: u16 = 1080;
/// To a proxy elsewhere, these would mean its own machine.
const THIS_MACHINE: &str = "localhost,127.0.0.1,::1";

/// For URLs of `scheme`. It may wait for DNS.
pub fn socks_proxy(scheme: &str) -> Result<Option<Proxy>> {
    let own = format!("{scheme}_proxy");
    for name in [&own.to_uppercase(), &own, "ALL_PROXY", "all_proxy"] {
        let value = env::var(name).unwrap_or_default();
        if value.trim().to_lowercase().starts_with("socks") && value.contains("://") {
            return proxy_at(&value).map(Some).with_context(|| format!("cannot use {name}"));
        }
    }
    Ok(None)
}

fn proxy_at(text: &str) -> Result<Proxy> {
    let mut url = Url::parse(text)?;
    // Not `socks5h` or `socks4a`, which leave names to the proxy.
    let scheme = if url.scheme().starts_with("socks4") { "socks4" } else { "socks5" };
    // The user chose the proxy, so its own name is kept from the rule. IPv4 comes first, since a
    // proxy on `localhost` seldom listens on both.
    let address = url.socket_addrs(|| Some(DEFAULT_PORT))?.into_iter().min();
    let address = address.context("its host has no address")?;
    let changed = url.set_scheme(scheme).and(url.set_ip_host(address.ip()));
    changed.map_err(|()| anyhow!("it is not a URL such as socks5://127.0.0.1:1080"))?;
    let bypassed = env::var("NO_PROXY").or(env::var("no_proxy")).unwrap_or_default();
    Ok(Proxy::all(url)?.no_proxy(NoProxy::from_string(&format!("{THIS_MACHINE},{bypassed}"))))
}
