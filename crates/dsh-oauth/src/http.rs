//! Requests to the URLs that a server names.

use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Secrets;
use reqwest::header::{ACCEPT, LOCATION};
use reqwest::redirect::Policy;
use reqwest::{Method, RequestBuilder, StatusCode};
use serde_json::Value;
use url::Url;

/// For each request.
pub(crate) const PATIENCE: Duration = Duration::from_secs(20);
const MAX_BYTES: usize = 1 << 20;
const MAX_REDIRECTS: usize = 3;

pub(crate) struct Reply {
    pub status: StatusCode,
    /// Null if it is not JSON.
    pub body: Value,
    location: Option<String>,
}

impl Reply {
    pub fn text(&self, key: &str) -> Option<String> {
        self.body[key].as_str().filter(|text| !text.is_empty()).map(str::to_owned)
    }

    /// Why a request has failed, without the `secrets` that it had.
    pub fn cause(&self, secrets: &Secrets) -> String {
        let Some(error) = self.text("error") else { return format!("HTTP {}", self.status) };
        let text = secrets.redact(&describe(&error, self.text("error_description")));
        format!("{text:.300}")
    }
}

/// One of OAuth's errors.
pub(crate) fn describe(error: &str, description: Option<String>) -> String {
    let text = description.map_or_else(|| error.to_owned(), |words| format!("{error} ({words})"));
    text.replace(['\n', '\r'], " ")
}

/// Reads a URL that `server` has led to. One from elsewhere must not lead to this machine.
pub(crate) fn endpoint(text: &str, server: &Url) -> Result<Url> {
    let refuse =
        |why| Diagnostic::new(format!("its server names {:?}, {why}", format!("{text:.200}")));
    let url = Url::parse(text).map_err(|_| refuse("which is not a URL"))?;
    if !dsh_http::is_private(&url) {
        return Err(refuse("and dsh logs in only over https, or http on this machine"));
    }
    if dsh_http::is_loopback(&url) && !dsh_http::is_loopback(server) {
        return Err(refuse("which is on this machine, and the server is not"));
    }
    Ok(url)
}

/// Follows redirects, as far as they lead to what [`endpoint`] allows.
pub(crate) async fn get(url: &str, server: &Url) -> Result<Reply> {
    let mut url = endpoint(url, server)?;
    let mut reply = send(Method::GET, &url, |request| request).await?;
    for _ in 0..MAX_REDIRECTS {
        let next = reply.location.as_ref().filter(|_| reply.status.is_redirection());
        let next = next.and_then(|next| endpoint(url.join(next).ok()?.as_str(), server).ok());
        let Some(next) = next else { break };
        reply = send(Method::GET, &next, |request| request).await?;
        url = next;
    }
    Ok(reply)
}

/// Follows no redirect, which would take the request's secrets along.
pub(crate) async fn send(
    method: Method,
    url: &Url,
    fill: impl FnOnce(RequestBuilder) -> RequestBuilder,
) -> Result<Reply> {
    let site = url.origin().ascii_serialization();
    let failed = |error: reqwest::Error| {
        Diagnostic::new(format!("cannot reach {site}: {}", dsh_http::cause(&error.without_url())))
    };
    let request = dsh_http::client(url, Policy::none())?.request(method, url.clone());
    let request = fill(request.header(ACCEPT, "application/json").timeout(PATIENCE));
    let (mut response, mut bytes) = (request.send().await.map_err(failed)?, Vec::new());
    while let Some(chunk) = response.chunk().await.map_err(failed)? {
        bytes.extend_from_slice(&chunk);
        if bytes.len() > MAX_BYTES {
            // No JSON of OAuth's is this long.
            bytes.clear();
            break;
        }
    }
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let location = response.headers().get(LOCATION).and_then(|value| value.to_str().ok());
    Ok(Reply {
        status: response.status(),
        body: serde_json::from_slice(json).unwrap_or_default(),
        location: location.map(str::to_owned),
    })
}

#[cfg(test)]
mod tests {
    use super::endpoint;

    #[test]
    fn an_endpoint_is_on_https_or_beside_a_server_on_this_machine() {
        let allows = |server: &str, url| endpoint(url, &server.parse().unwrap()).is_ok();
        let (far, near) = ("https://tools.example/mcp", "http://localhost:1/mcp");
        assert!(
            allows(far, "https://id.example/token") && allows(near, "https://id.example/token")
        );
        assert!(allows(near, "http://[::1]:2/token"));
        for url in ["http://127.0.0.1:2/", "https://localhost/", "http://0x7f.1/"] {
            assert!(!allows(far, url), "{url}");
        }
        for url in ["http://id.example/", "javascript:alert(1)", "file:///x", "-x", ""] {
            assert!(!allows(far, url) && !allows(near, url), "{url}");
        }
    }
}
