//! Requests that reach only the addresses that the rule admits.

use std::error::Error;
use std::iter;
use std::net::SocketAddr;
use std::sync::Arc;

use dsh_sdk::prelude::*;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::LOCATION;
use reqwest::redirect::Policy;
use reqwest::{Response, Url};
use tokio::sync::OnceCell;

use crate::address::{AddressRule, Refused};
use crate::proxy::socks_proxy;

const USER_AGENT: &str = concat!("dsh-plugin-http/", env!("CARGO_PKG_VERSION"));

pub struct Client {
    rule: Arc<AddressRule>,
    max_redirects: usize,
    /// Apart from `https`, since reading the system's certificates is slow, and can fail.
    http: OnceCell<reqwest::Client>,
    https: OnceCell<reqwest::Client>,
}

impl Client {
    pub fn new(rule: AddressRule, max_redirects: usize) -> Self {
        Self { rule: Arc::new(rule), max_redirects, http: OnceCell::new(), https: OnceCell::new() }
    }

    /// Follows redirects itself, so that each is checked as the first request is.
    pub async fn get(&self, mut url: Url) -> Result<Response> {
        for _ in 0..=self.max_redirects {
            let response = self.send(&url).await?;
            let is_redirect = matches!(response.status().as_u16(), 301..=303 | 307 | 308);
            let Some(location) = response.headers().get(LOCATION).filter(|_| is_redirect) else {
                return Ok(response);
            };
            let location = String::from_utf8_lossy(location.as_bytes());
            url = url.join(&location).with_context(|| format!("bad redirect to `{location}`"))?;
        }
        let limit = self.max_redirects;
        Err(Code::LimitExceeded.error(format!("too many redirects: maxRedirects is {limit}")))
    }

    async fn send(&self, url: &Url) -> Result<Response> {
        let (client, is_secure) = match url.scheme() {
            "http" => (&self.http, false),
            "https" => (&self.https, true),
            other => {
                let message = format!("only http and https URLs are fetched, not `{other}:`");
                return Err(Code::Denied.error(message));
            }
        };
        // A literal never reaches the resolver. `Url` has already made 127.0.0.1 of `0x7f.1`.
        let host = url.host_str().unwrap_or_default();
        if let Ok(address) = host.trim_matches(['[', ']']).parse() {
            self.rule.admit(host, address).map_err(|refused| Code::Denied.error(refused))?;
        }
        let resolver = Resolver(self.rule.clone());
        let build =
            async || tokio::task::spawn_blocking(move || build(resolver, is_secure)).await?;
        let client = client.get_or_try_init(build).await?;
        client.get(url.clone()).send().await.map_err(|error| explain(host, &error))
    }
}

fn build(resolver: Resolver, is_secure: bool) -> Result<reqwest::Client> {
    #[expect(deprecated, reason = "its successor, aws-lc, adds minutes to each build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut builder = reqwest::Client::builder()
        .user_agent(USER_AGENT)
        .redirect(Policy::none())
        .no_proxy()
        .dns_resolver(Arc::new(resolver));
    if let Some(proxy) = socks_proxy(if is_secure { "https" } else { "http" })? {
        builder = builder.proxy(proxy);
    }
    let builder = if is_secure { builder } else { builder.tls_certs_only([]) };
    builder.build().context("cannot set up HTTP")
}

/// The connection uses the very answer that was checked, so a name cannot be rebound in between.
struct Resolver(Arc<AddressRule>);

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let rule = self.0.clone();
        Box::pin(async move {
            // On the way to a proxy, literals come here too.
            let host = name.as_str().trim_matches(['[', ']']);
            let (mut admitted, mut refusals) = (Vec::<SocketAddr>::new(), Vec::new());
            for found in tokio::net::lookup_host((host, 0)).await? {
                match rule.admit(host, found.ip()) {
                    Ok(()) => admitted.push(found),
                    Err(refused) => refusals.push(refused),
                }
            }
            match refusals.into_iter().min_by_key(|refused| refused.address.is_ipv6()) {
                Some(refused) if admitted.is_empty() => Err(refused.into()),
                _ => Ok(Box::new(admitted.into_iter()) as Addrs),
            }
        })
    }
}

/// Only the innermost error says what went wrong.
fn explain(host: &str, error: &(dyn Error + 'static)) -> dsh_sdk::Error {
    let cause = iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
    match cause.downcast_ref::<Refused>() {
        Some(refused) => Code::Denied.error(refused),
        None => anyhow!("cannot reach {host}: {cause}"),
    }
}
