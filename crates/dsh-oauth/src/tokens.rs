//! A client's requests for tokens.

use std::time::{Duration, SystemTime};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Secrets;
use reqwest::Method;
use reqwest::header::CONTENT_TYPE;
use url::Url;
use url::form_urlencoded::{Serializer, byte_serialize};

use crate::http::{self, Reply};
use crate::record::{Client, Tokens};

/// How long before it expires a token is renewed, if that is under half of its life.
const MARGIN: Duration = Duration::from_secs(60);
const SECRET_FIELDS: [&str; 4] = ["code", "code_verifier", "refresh_token", "token"];

pub(crate) type Form<'a> = [(&'a str, &'a str)];

pub(crate) enum Answer {
    /// With the scope that they have, if the server says.
    Issued(Tokens, Option<String>),
    /// For good, as opposed to a failure that may pass.
    Refused(String),
}

impl Client {
    pub async fn ask_for_tokens(&self, endpoint: &Url, form: &Form<'_>) -> Result<Answer> {
        let reply = self.post(endpoint, form).await?;
        if let Some(access) = reply.text("access_token").filter(|_| reply.status.is_success()) {
            let is_bearer =
                reply.text("token_type").is_none_or(|it| it.eq_ignore_ascii_case("bearer"));
            if !is_bearer || !access.bytes().all(|byte| byte.is_ascii_graphic()) {
                return Ok(Answer::Refused("what it issues is not a bearer token".into()));
            }
            let (refresh, renew_at) = (reply.text("refresh_token"), renewal_time(&reply));
            return Ok(Answer::Issued(Tokens { access, refresh, renew_at }, reply.text("scope")));
        }
        let (cause, error) = (self.cause(&reply, form), reply.text("error"));
        let may_pass = matches!(error.as_deref(), Some("server_error" | "temporarily_unavailable"));
        // Some give their errors with 200.
        match (reply.status.as_u16(), error) {
            (400 | 401, _) | (200 | 403, Some(_)) if !may_pass => Ok(Answer::Refused(cause)),
            _ => Err(Diagnostic::new(format!("its authorization server gave no token: {cause}"))),
        }
    }

    /// RFC 7009.
    pub async fn revoke(&self, endpoint: &Url, token: &str) -> Result<()> {
        let form = [("token", token)];
        let reply = self.post(endpoint, &form).await?;
        if reply.status.is_success() {
            Ok(())
        } else {
            Err(Diagnostic::new(self.cause(&reply, &form)))
        }
    }

    async fn post(&self, endpoint: &Url, form: &Form<'_>) -> Result<Reply> {
        let encoded = |text: &str| String::from_iter(byte_serialize(text.as_bytes()));
        let (mut form, mut password) = (form.to_vec(), None);
        match self.secret.as_deref() {
            Some(secret) if !self.posts_secret => password = Some(encoded(secret)),
            Some(secret) => form.push(("client_secret", secret)),
            None => {}
        }
        // Some servers look for it here even beside `Authorization`.
        form.push(("client_id", &self.id));
        let body = Serializer::new(String::new()).extend_pairs(form).finish();
        let sending = http::send(Method::POST, endpoint, |request| {
            let request = request.header(CONTENT_TYPE, "application/x-www-form-urlencoded");
            match password {
                Some(_) => request.basic_auth(encoded(&self.id), password).body(body),
                None => request.body(body),
            }
        });
        sending.await
    }

    fn cause(&self, reply: &Reply, form: &Form<'_>) -> String {
        let secrets = form.iter().filter(|(name, _)| SECRET_FIELDS.contains(name));
        let secrets = secrets.map(|(_, value)| value.to_string()).chain(self.secret.clone());
        reply.cause(&Secrets(secrets.collect()))
    }
}

fn renewal_time(reply: &Reply) -> Option<u64> {
    let seconds =
        reply.body["expires_in"].as_f64().or_else(|| reply.text("expires_in")?.parse().ok());
    let life = Duration::try_from_secs_f64(seconds?).ok().filter(|life| !life.is_zero())?;
    Some(from_now(life - MARGIN.min(life / 2)))
}

/// In milliseconds since 1970.
pub(crate) fn from_now(delay: Duration) -> u64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    now.saturating_add(delay).as_millis().try_into().unwrap_or(u64::MAX)
}
