//! From a server to its authorization server: RFC 9728, then RFC 8414 or OpenID Connect.

use dsh_diagnostic::{Diagnostic, Result};
use reqwest::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use url::Url;

use crate::challenge::Challenge;
use crate::http;
use crate::login::Login;

/// How many of a server's authorization servers are tried.
const MAX_ISSUERS: usize = 4;

/// What a server says of itself.
#[derive(Deserialize)]
struct Protected {
    resource: String,
    authorization_servers: Vec<String>,
    scopes_supported: Option<Vec<String>>,
}

/// What an authorization server says of itself.
#[derive(Default, Deserialize)]
pub(crate) struct Authority {
    pub issuer: String,
    pub authorization_endpoint: String,
    pub token_endpoint: String,
    pub registration_endpoint: Option<String>,
    pub revocation_endpoint: Option<String>,
    pub scopes_supported: Option<Vec<String>>,
    pub token_endpoint_auth_methods_supported: Option<Vec<String>>,
    pub code_challenge_methods_supported: Option<Vec<String>>,
    pub client_id_metadata_document_supported: Option<bool>,
    pub authorization_response_iss_parameter_supported: Option<bool>,
}

pub(crate) struct Offer {
    pub authority: Authority,
    /// What the tokens are to be for.
    pub resource: String,
    /// Those to ask for, if the server's challenge names none.
    pub scopes: Vec<String>,
}

pub(crate) fn lists(list: &Option<Vec<String>>, item: &str) -> bool {
    list.iter().flatten().any(|listed| listed == item)
}

/// Whether a server that has answered 401 wants OAuth, and not a key in a header. If what it offers
/// is faulty, a login will say how.
pub async fn offers_login(login: &Login, challenge: &Challenge) -> bool {
    challenge.resource_metadata.is_some()
        || dsh_http::is_private(&login.server)
            && !matches!(discover(&login.server, Some(challenge)).await, Ok(None))
}

/// Gives `None` for a server that shows no sign of OAuth.
pub(crate) async fn discover(server: &Url, challenge: Option<&Challenge>) -> Result<Option<Offer>> {
    let (site, path) = split(server);
    let root = format!("{site}/.well-known/oauth-protected-resource");
    let named = challenge.and_then(|it| server.join(it.resource_metadata.as_ref()?).ok());
    let urls = named.map(String::from).into_iter().chain([format!("{root}{path}"), root]);
    let Some(protected) = first::<Protected>(urls.collect(), server).await? else {
        // In the revision of 2025-03-26, a server is its own authorization server.
        let is_own = |issuer: &str| covers(&site, issuer);
        let mut authority = authority(&site, server, is_own).await?;
        if authority.is_none() && challenge.is_some() {
            authority = at_default_paths(&site, server).await?;
        }
        let resource = format!("{site}{path}");
        return Ok(authority.map(|authority| Offer { authority, resource, scopes: Vec::new() }));
    };
    let Protected { resource, authorization_servers: issuers, scopes_supported } = protected;
    // Or else a server could have the user fetch it a token for another.
    if !covers(&resource, server.as_str()) {
        let message = format!("its server's metadata is for another resource, {resource:.200}");
        return Err(Diagnostic::new(message).hint("if that is the server's URL, add it by that"));
    }
    for issuer in issuers.iter().take(MAX_ISSUERS) {
        // With or without the slash, the metadata is at the same place.
        let is_same = |other: &str| other.trim_end_matches('/') == issuer.trim_end_matches('/');
        if let Some(authority) = authority(issuer, server, is_same).await? {
            let scopes = scopes_supported.unwrap_or_default();
            return Ok(Some(Offer { authority, resource, scopes }));
        }
    }
    Err(Diagnostic::new(match issuers.first() {
        Some(issuer) => format!("its authorization server, {issuer:.200}, publishes no metadata"),
        None => "its server's metadata names no authorization server".into(),
    }))
}

/// `accepts` judges the issuer that the metadata says it is for.
async fn authority(
    issuer: &str,
    server: &Url,
    accepts: impl Fn(&str) -> bool,
) -> Result<Option<Authority>> {
    let (site, path) = split(&http::endpoint(issuer, server)?);
    let urls = vec![
        format!("{site}/.well-known/oauth-authorization-server{path}"),
        format!("{site}/.well-known/openid-configuration{path}"),
        format!("{site}{path}/.well-known/openid-configuration"),
    ];
    let Some(found) = first::<Authority>(urls, server).await? else { return Ok(None) };
    if !accepts(&found.issuer) {
        let other = found.issuer;
        let message = format!("the metadata of {issuer:.200} is for another issuer, {other:.200}");
        return Err(Diagnostic::new(message));
    }
    if !lists(&found.code_challenge_methods_supported, "S256") {
        return Err(Diagnostic::new(format!("{issuer:.200} does not offer PKCE with S256")));
    }
    Ok(Some(found))
}

/// With no metadata at all, the only sign is an `/authorize` that misses its parameters.
async fn at_default_paths(site: &str, server: &Url) -> Result<Option<Authority>> {
    let authorize = http::endpoint(&format!("{site}/authorize"), server)?;
    let status = http::send(Method::GET, &authorize, |request| request).await?.status;
    Ok(matches!(status.as_u16(), 400 | 422 | 500).then(|| Authority {
        issuer: site.into(),
        authorization_endpoint: authorize.into(),
        token_endpoint: format!("{site}/token"),
        registration_endpoint: Some(format!("{site}/register")),
        ..Authority::default()
    }))
}

/// The first of these that has such a document.
async fn first<T: DeserializeOwned>(mut urls: Vec<String>, server: &Url) -> Result<Option<T>> {
    urls.dedup();
    for url in urls {
        let reply = http::get(&url, server).await?;
        if reply.status.is_success()
            && let Ok(document) = serde_json::from_value(reply.body)
        {
            return Ok(Some(document));
        }
    }
    Ok(None)
}

/// Its origin, and its path with no slash at the end. The rest may hold a secret.
fn split(url: &Url) -> (String, String) {
    (url.origin().ascii_serialization(), url.path().trim_end_matches('/').into())
}

/// Whether `inner` is at `outer`, or at a path below it.
fn covers(outer: &str, inner: &str) -> bool {
    let (Ok(outer), Ok(inner)) = (Url::parse(outer), Url::parse(inner)) else { return false };
    let ((site, above), (own_site, path)) = (split(&outer), split(&inner));
    site == own_site && format!("{path}/").starts_with(&format!("{above}/"))
}

#[cfg(test)]
mod tests {
    use super::covers;

    #[test]
    fn a_resource_is_the_server_or_a_path_above_it() {
        let server = "https://tools.example/a/mcp?key=1";
        for resource in ["https://TOOLS.example:443", "https://tools.example/a/mcp/"] {
            assert!(covers(resource, server), "{resource}");
        }
        for resource in
            ["https://tools.example/a/m", "http://tools.example", "https://x.example", ""]
        {
            assert!(!covers(resource, server), "{resource}");
        }
    }
}
