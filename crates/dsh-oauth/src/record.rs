//! What is stored of a login. Nothing that holds a secret can be printed.

use dsh_profile::Format;
use serde::{Deserialize, Serialize};

use crate::challenge::Challenge;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub format: Format,
    /// The server's last, with every scope that it has asked for since the last login.
    pub challenge: Option<Challenge>,
    pub grant: Option<Grant>,
}

/// What a login has come to. It has all that a renewal needs, so that the server cannot send the
/// refresh token elsewhere by changing its metadata.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Grant {
    pub issuer: String,
    pub token_endpoint: String,
    pub revocation_endpoint: Option<String>,
    pub resource: String,
    pub scopes: Vec<String>,
    pub client: Client,
    pub tokens: Tokens,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Client {
    pub id: String,
    pub secret: Option<String>,
    /// Whether the secret goes in a request's body, and not in `Authorization`.
    pub posts_secret: bool,
    pub origin: Origin,
    /// That of its redirect, if the user chose one.
    pub port: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// The user has registered it.
    Given,
    /// Its id is the URL of its metadata.
    Document,
    Dynamic,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tokens {
    pub access: String,
    pub refresh: Option<String>,
    /// In milliseconds since 1970: a little before `access` expires.
    pub renew_at: Option<u64>,
}
