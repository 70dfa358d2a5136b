//! The user's own proxy. The plugin knows nothing of it, so what it sends first tells which to use.

use std::env;
use std::error::Error;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::header::{HOST, PROXY_AUTHORIZATION};
use hyper::service::service_fn;
use hyper::{Method, Request, Response, Uri, client, server};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV4, SocksV5, Tunnel};
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tower_service::Service;

use dsh_os::Destination;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// In some protocols the server speaks first.
const SILENCE: Duration = Duration::from_secs(1);
const TLS_HANDSHAKE: u8 = 0x16;

pub(crate) enum Way {
    Direct,
    Tunnel(Intercept),
    /// Proxies often refuse to tunnel plain HTTP, so they are sent each request.
    Requests(Intercept),
}

/// What is neither TLS nor HTTP goes direct, as it would from a plugin that was not confined.
pub(crate) async fn choose(plugin: &TcpStream, to: &Destination) -> Result<Way> {
    let (plain, secure) = (proxy_for("http", to)?, proxy_for("https", to)?);
    if plain.is_none() && secure.is_none() {
        return Ok(Way::Direct);
    }
    let mut start = [0; 4096];
    let wait = if matches!(to.port, Some(80 | 443)) { Duration::MAX } else { SILENCE };
    let length = timeout(wait, plugin.peek(&mut start)).await.unwrap_or(Ok(0))?;
    let text = String::from_utf8_lossy(&start[..length]).to_ascii_lowercase();
    let is_http = text.split_once(" /").is_some_and(|(verb, _)| verb.parse::<Method>().is_ok());
    Ok(match (plain, secure) {
        (_, Some(proxy)) if start[0] == TLS_HANDSHAKE => Way::Tunnel(proxy),
        (Some(proxy), _) if is_http => {
            match proxy.uri().scheme_str() == Some("http") && !text.contains("\nupgrade:") {
                true => Way::Requests(proxy),
                false => Way::Tunnel(proxy),
            }
        }
        _ => Way::Direct,
    })
}

fn proxy_for(scheme: &str, to: &Destination) -> Result<Option<Intercept>> {
    let Some(address) = dsh_http::proxy_address(scheme)? else { return Ok(None) };
    let bypassed = env::var("NO_PROXY").or(env::var("no_proxy")).unwrap_or_default();
    Ok(Matcher::builder().all(address).no(bypassed).build().intercept(&uri(to)?))
}

fn uri(to: &Destination) -> Result<Uri> {
    Ok(format!("https://{to}").parse()?)
}

pub(crate) async fn tunnel(proxy: &Intercept, to: &Destination) -> Result<TcpStream> {
    let (address, to) = (address_of(proxy)?, uri(to)?);
    let stream = match proxy.uri().scheme_str().unwrap_or_default() {
        "http" => {
            let mut tunnel = Tunnel::new(address, connector());
            if let Some(login) = proxy.basic_auth() {
                tunnel = tunnel.with_auth(login.clone());
            }
            tunnel.call(to).await?
        }
        scheme @ ("socks5" | "socks5h") => {
            let mut socks = SocksV5::new(address, connector()).local_dns(scheme == "socks5");
            if let Some((user, password)) = proxy.raw_auth() {
                socks = socks.with_auth(user.into(), password.into());
            }
            socks.call(to).await?
        }
        scheme @ ("socks4" | "socks4a") => {
            SocksV4::new(address, connector()).local_dns(scheme == "socks4").call(to).await?
        }
        other => return Err(format!("a list of hosts cannot go by an {other}:// proxy").into()),
    };
    Ok(stream.into_inner())
}

/// Each request goes to `to`, whichever host it names.
pub(crate) async fn forward(
    plugin: &mut TcpStream,
    proxy: &Intercept,
    to: &Destination,
) -> Result<()> {
    let service = service_fn(|request| send(request, proxy, to));
    let serving =
        server::conn::http1::Builder::new().serve_connection(TokioIo::new(plugin), service);
    match serving.await {
        Err(error) if error.is_user() => Err(error.into()),
        // Any other is the plugin's own doing.
        _ => Ok(()),
    }
}

async fn send(
    mut request: Request<Incoming>,
    proxy: &Intercept,
    to: &Destination,
) -> Result<Response<Incoming>> {
    let host = if to.port == Some(80) { to.host() } else { to.to_string() };
    let path = request.uri().path_and_query().filter(|path| path.as_str().starts_with('/'));
    let path =
        path.filter(|_| request.method() != Method::CONNECT).ok_or("a request has no path")?;
    *request.uri_mut() = format!("http://{host}{path}").parse()?;
    request.headers_mut().insert(HOST, host.parse()?);
    if let Some(login) = proxy.basic_auth() {
        request.headers_mut().insert(PROXY_AUTHORIZATION, login.clone());
    }
    let stream = connector().call(address_of(proxy)?).await?;
    let (mut sender, connection) = client::conn::http1::handshake(stream).await?;
    tokio::spawn(connection);
    Ok(sender.send_request(request).await?)
}

fn address_of(proxy: &Intercept) -> Result<Uri> {
    let uri = proxy.uri();
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("http") { 80 } else { 1080 });
    Ok(format!("http://{}:{port}", uri.host().unwrap_or_default()).parse()?)
}

fn connector() -> HttpConnector {
    let mut connector = HttpConnector::new();
    connector.set_nodelay(true);
    connector
}
