//! How dsh makes HTTP requests.

use std::error::Error;

use dsh_diagnostic::{Diagnostic, Result};
use reqwest::redirect::Policy;
use reqwest::{Client, Url};

/// A client for requests to `url`. It sends nothing that identifies the user or the machine.
pub fn client(url: &Url, redirects: Policy) -> Result<Client> {
    #[expect(
        deprecated,
        reason = "aws-lc adds post-quantum key exchange, and minutes to each build"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut builder = Client::builder().redirect(redirects).user_agent("dsh");
    if url.scheme() == "http" {
        // Reading the system's certificates would take longer than a local request.
        builder = builder.tls_certs_only([]);
    }
    if is_loopback(url) {
        builder = builder.no_proxy();
    }
    builder
        .build()
        .map_err(|error| Diagnostic::new(format!("cannot set up HTTP: {}", cause(&error))))
}

/// Whether nobody on the way could read or change what is sent.
pub fn is_private(url: &Url) -> bool {
    url.scheme() == "https" || url.scheme() == "http" && is_loopback(url)
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: std::net::IpAddr| address.is_loopback())
}

/// The innermost error. The outer ones only repeat the URL, which may hold a secret.
pub fn cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), cause)
}
