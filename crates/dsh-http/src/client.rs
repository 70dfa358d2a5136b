//! How dsh makes HTTP requests.

use std::error::Error;

use dsh_diagnostic::{Diagnostic, Result};
use reqwest::redirect::Policy;
use reqwest::{Client, NoProxy, Proxy, Url};

const PROXY_SCHEMES: [&str; 6] = ["http", "https", "socks4", "socks4a", "socks5", "socks5h"];

/// A client for requests to `url`. It sends nothing that identifies the user or the machine.
pub fn client(url: &Url, redirects: Policy) -> Result<Client> {
    #[expect(
        deprecated,
        reason = "aws-lc adds post-quantum key exchange, and minutes to each build"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut builder = Client::builder().redirect(redirects).user_agent("dsh").no_proxy();
    if let Some(proxy) = proxy_for(url)? {
        builder = builder.proxy(proxy);
    } else if url.scheme() == "http" {
        // Reading the system's certificates would take longer than a local request.
        builder = builder.tls_certs_only([]);
    }
    builder
        .build()
        .map_err(|error| Diagnostic::new(format!("cannot set up HTTP: {}", cause(&error))))
}

fn proxy_for(url: &Url) -> Result<Option<Proxy>> {
    let address = if is_loopback(url) { None } else { proxy_address(url.scheme())? };
    let proxy = address.and_then(|address| Proxy::all(address).ok());
    Ok(proxy.map(|proxy| proxy.no_proxy(NoProxy::from_env())))
}

/// The proxy that the environment names for URLs of `scheme`. reqwest would pass over one that it
/// cannot use, and go direct.
pub fn proxy_address(scheme: &str) -> Result<Option<String>> {
    let own = format!("{scheme}_proxy");
    let names = [&own.to_uppercase(), &own, "ALL_PROXY", "all_proxy"];
    let value = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
    let Some((name, value)) = names.into_iter().find_map(|name| Some((name, value(name)?))) else {
        return Ok(None);
    };
    let (scheme, address) = value.trim().split_once("://").unwrap_or(("http", value.trim()));
    let scheme = scheme.to_lowercase();
    // As GNOME's settings write it.
    let scheme = if scheme == "socks" { "socks5h" } else { &scheme };
    let address = format!("{scheme}://{address}");
    if Proxy::all(&address).is_ok() && PROXY_SCHEMES.contains(&scheme) {
        return Ok(Some(address));
    }
    // Without the value, which may hold a password.
    Err(Diagnostic::new(format!("{name} is not a proxy that dsh can use"))
        .hint("write http://HOST:PORT or socks5h://HOST:PORT"))
}

/// Whether nobody on the way could read or change what is sent.
pub fn is_private(url: &Url) -> bool {
    url.scheme() == "https" || url.scheme() == "http" && is_loopback(url)
}

pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: std::net::IpAddr| address.is_loopback())
}

/// The innermost error. The outer ones only repeat the URL, which may hold a secret.
pub fn cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), cause)
}
