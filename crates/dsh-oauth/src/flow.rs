//! A login, from the server's challenge to stored tokens: the authorization code grant, with PKCE.

use std::net::Ipv4Addr;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use dsh_diagnostic::{Diagnostic, Result};
use dsh_http::new_token;
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use url::Url;

use crate::callback::{self, Parameters};
use crate::challenge::add_scopes;
use crate::discovery::{Authority, Offer, discover, lists};
use crate::http::{describe, endpoint};
use crate::login::Login;
use crate::record::{Client, Grant, Origin, Record};
use crate::tokens::Answer;

/// What the user has chosen.
pub struct Wish {
    pub client_id: Option<String>,
    pub client_secret: Option<String>,
    /// The URL of a client ID metadata document.
    pub client_metadata: Option<String>,
    pub scopes: Vec<String>,
    pub port: Option<u16>,
}

/// A login that waits for the user to visit its URL.
pub struct Flow {
    pub url: Url,
    listener: TcpListener,
    state: String,
    exchange: Exchange,
}

/// What turns the browser's code into a grant.
struct Exchange {
    login: Login,
    offer: Offer,
    token_endpoint: Url,
    client: Client,
    scopes: Vec<String>,
    redirect: String,
    verifier: String,
}

impl Flow {
    /// `listen` opens a port on 127.0.0.1, which is any if it is 0.
    pub async fn begin(
        login: Login,
        wish: Wish,
        listen: impl FnOnce(u16) -> Result<TcpListener>,
    ) -> Result<Self> {
        let (server, record) = (&login.server, login.read()?);
        if !dsh_http::is_private(server) {
            return Err(Diagnostic::new(
                "its URL is not https, so anyone on the way could read a token",
            )
            .hint("add it again by its https:// URL"));
        }
        let offer = discover(server, record.challenge.as_ref()).await?.ok_or_else(|| {
            Diagnostic::new("its server offers no OAuth login")
                .hint("if it wants a key, that goes in the manifest's `mcp.headers`")
        })?;
        let authority = &offer.authority;
        let mut url = endpoint(&authority.authorization_endpoint, server)?;
        let token_endpoint = endpoint(&authority.token_endpoint, server)?;
        let scopes = choose_scopes(&wish, &record, &offer);
        let given = given_client(&wish, record.grant, authority)?;
        let port = wish.port.or(given.as_ref().and_then(|client| client.port));
        let listener = listen(port.unwrap_or(0))?;
        let own_port = listener.local_addr().map_err(Diagnostic::new)?.port();
        let redirect = format!("http://{}:{own_port}{}", Ipv4Addr::LOCALHOST, callback::PATH);
        let scope = scopes.join(" ");
        let client = match given {
            Some(client) => Client { port, ..client },
            None => authority.register(&redirect, &scope, server).await?,
        };
        let (state, verifier) = (new_token()?, new_token()? + &new_token()?);
        url.query_pairs_mut()
            .extend_pairs([
                ("response_type", "code"),
                ("client_id", &client.id),
                ("redirect_uri", &redirect),
                ("state", &state),
                ("code_challenge", &BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&verifier))),
                ("code_challenge_method", "S256"),
                ("resource", &offer.resource),
            ])
            .extend_pairs((!scope.is_empty()).then_some(("scope", &scope)));
        let exchange =
            Exchange { login, offer, token_endpoint, client, scopes, redirect, verifier };
        Ok(Self { url, listener, state, exchange })
    }

    /// Those that the user is asked to allow.
    pub fn scopes(&self) -> &[String] {
        &self.exchange.scopes
    }

    /// Waits for the browser, and stores the tokens.
    pub async fn finish(self, patience: Duration) -> Result<()> {
        let Self { listener, state, exchange, .. } = self;
        callback::receive(listener, state, patience, async |sent| exchange.make(sent).await).await
    }
}

/// What was allowed before is asked for again, or a login for one tool would cost another.
fn choose_scopes(wish: &Wish, record: &Record, offer: &Offer) -> Vec<String> {
    let mut scopes = Vec::new();
    add_scopes(&mut scopes, &wish.scopes);
    if !wish.scopes.is_empty() {
        return scopes;
    }
    add_scopes(&mut scopes, record.grant.iter().flat_map(|grant| &grant.scopes));
    add_scopes(&mut scopes, record.challenge.iter().flat_map(|challenge| &challenge.scopes));
    if scopes.is_empty() {
        add_scopes(&mut scopes, &offer.scopes);
    }
    // Some issue no refresh token without it. Alone, it would displace their default scopes.
    if !scopes.is_empty() && lists(&offer.authority.scopes_supported, "offline_access") {
        add_scopes(&mut scopes, ["offline_access"]);
    }
    scopes
}

/// The client that the user has named, now or at the last login, if it is good here.
fn given_client(wish: &Wish, last: Option<Grant>, authority: &Authority) -> Result<Option<Client>> {
    let named = |id: &String, origin| Client {
        id: id.clone(),
        secret: wish.client_secret.clone(),
        posts_secret: authority.wants_secret_posted(),
        origin,
        port: None,
    };
    let client = match (&wish.client_id, &wish.client_metadata, last) {
        (Some(id), ..) => named(id, Origin::Given),
        (_, Some(url), _) => named(url, Origin::Document),
        (.., Some(last))
            if last.client.origin == Origin::Given && last.issuer != authority.issuer =>
        {
            let (old, new) = (last.issuer, &authority.issuer);
            let message = format!(
                "its client is registered at {old:.200}, but its server now names {new:.200}"
            );
            return Err(Diagnostic::new(message)
                .hint("give a `--client-id` for that one, or log out first"));
        }
        (.., Some(last)) => last.client,
        _ => return Ok(None),
    };
    let is_good = match client.origin {
        Origin::Given => true,
        Origin::Document => authority.client_id_metadata_document_supported == Some(true),
        Origin::Dynamic => false,
    };
    Ok(is_good.then_some(client))
}

impl Exchange {
    async fn make(self, mut sent: Parameters) -> Result<()> {
        let Self { login, offer, token_endpoint, client, mut scopes, redirect, verifier } = self;
        let Offer { authority, resource, .. } = offer;
        check_issuer(sent.get("iss"), &authority)?;
        let refused =
            |cause| Diagnostic::new(format!("its authorization server refused: {cause:.300}"));
        if let Some(error) = sent.remove("error") {
            return Err(refused(describe(&error, sent.remove("error_description"))));
        }
        let code = sent.get("code").filter(|code| !code.is_empty());
        let form = [
            ("grant_type", "authorization_code"),
            ("code", code.ok_or_else(|| refused("it sent no code".into()))?),
            ("code_verifier", &verifier),
            ("redirect_uri", &redirect),
            ("resource", &resource),
        ];
        let (tokens, granted) = match client.ask_for_tokens(&token_endpoint, &form).await? {
            Answer::Issued(tokens, granted) => (tokens, granted),
            Answer::Refused(cause) => return Err(refused(cause)),
        };
        if scopes.is_empty() {
            add_scopes(&mut scopes, granted);
        }
        let Authority { issuer, token_endpoint, revocation_endpoint, .. } = authority;
        let grant =
            Grant { issuer, token_endpoint, revocation_endpoint, resource, scopes, client, tokens };
        login.save(grant).await
    }
}

/// RFC 9207. It comes first, since nothing else in an answer from another issuer may be believed.
fn check_issuer(named: Option<&String>, authority: &Authority) -> Result<()> {
    let is_promised = authority.authorization_response_iss_parameter_supported == Some(true);
    if named.map_or(!is_promised, |issuer| *issuer == authority.issuer) {
        return Ok(());
    }
    let issuer = &authority.issuer;
    Err(Diagnostic::new(format!("the browser's answer does not name {issuer:.200} as its issuer")))
}
