//! Who dsh is to an authorization server.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Secrets;
use reqwest::Method;
use reqwest::header::CONTENT_TYPE;
use serde_json::json;
use url::Url;

use crate::discovery::{Authority, lists};
use crate::http;
use crate::record::{Client, Origin};

const BASIC: &str = "client_secret_basic";
const POST: &str = "client_secret_post";
const GIVE_ONE: &str = "register an app there, and log in with its `--client-id`";

impl Authority {
    /// Whether it takes a secret only in a request's body.
    pub fn wants_secret_posted(&self) -> bool {
        let methods = &self.token_endpoint_auth_methods_supported;
        lists(methods, POST) && !lists(methods, BASIC)
    }

    /// RFC 7591. Each login registers anew, since its port differs and a client may have expired.
    pub async fn register(&self, redirect: &str, scope: &str, server: &Url) -> Result<Client> {
        let refusal =
            |why: &str| Diagnostic::new(format!("{:.200} {why}", self.issuer)).hint(GIVE_ONE);
        let Some(endpoint) = &self.registration_endpoint else {
            return Err(refusal("does not let clients register themselves"));
        };
        let is_offered = |method: &&str| lists(&self.token_endpoint_auth_methods_supported, method);
        let method = ["none", BASIC, POST].into_iter().find(is_offered).unwrap_or("none");
        let mut metadata = json!({
            "client_name": "dsh",
            "application_type": "native",
            "redirect_uris": [redirect],
            "grant_types": ["authorization_code", "refresh_token"],
            "response_types": ["code"],
            "token_endpoint_auth_method": method,
        });
        if !scope.is_empty() {
            metadata["scope"] = scope.into();
        }
        let endpoint = http::endpoint(endpoint, server)?;
        let reply = http::send(Method::POST, &endpoint, |request| {
            request.header(CONTENT_TYPE, "application/json").body(metadata.to_string())
        });
        let reply = reply.await?;
        let Some(id) = reply.text("client_id").filter(|_| reply.status.is_success()) else {
            return Err(refusal(&format!(
                "did not register dsh: {}",
                reply.cause(&Secrets::default())
            )));
        };
        // The server has the last word. Some issue a secret even to a client that is to use none.
        let (chosen, secret) =
            (reply.text("token_endpoint_auth_method"), reply.text("client_secret"));
        let posts_secret = match chosen.as_deref() {
            Some(BASIC) => false,
            Some(_) => true,
            None => self.wants_secret_posted(),
        };
        Ok(Client { id, secret, posts_secret, origin: Origin::Dynamic, port: None })
    }
}
