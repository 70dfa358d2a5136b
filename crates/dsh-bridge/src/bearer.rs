//! Gives each request the token of the user's login, and renews it.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Secrets;
use dsh_oauth::{Challenge, Login, offers_login};
use dsh_profile::LoginFolder;
use dsh_wire::{Load, ToHost};
use parking_lot::Mutex;
use reqwest::header::{AUTHORIZATION, HeaderName, HeaderValue};
use rmcp::transport::streamable_http_client::StreamableHttpError;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

pub(crate) type Error = StreamableHttpError<reqwest::Error>;
pub(crate) type Headers = HashMap<HeaderName, HeaderValue>;

/// How many of the last tokens are kept out of errors.
const REMEMBERED: usize = 4;
/// How long a worker that is ending waits for a renewal.
const LAST_RENEWAL: Duration = Duration::from_secs(5);

/// How a server has turned a request away, with its `WWW-Authenticate`.
pub(crate) enum Denial {
    Unauthorized(String),
    Forbidden(String),
}

pub(crate) struct Bearer {
    /// `None` for a command.
    folder: Option<LoginFolder>,
    renewals: TaskTracker,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    tokens: Vec<String>,
    /// One that was refused though it was new, so that renewing it would be in vain.
    useless: Option<String>,
    /// Why a request has last failed for want of a login.
    need: Option<String>,
}

impl Bearer {
    pub fn new(load: &Load) -> Self {
        let folder = serde_json::from_value(load.context["login"].clone()).ok();
        Self { folder, renewals: TaskTracker::new(), seen: Mutex::default() }
    }

    /// Makes a request, and makes it once more if a new token may help. That is safe, since one that
    /// was answered with 401 has not run.
    pub async fn send<T, F: Future<Output = Result<T, Error>>>(
        &self,
        url: &str,
        headers: &Headers,
        request: impl Fn(Option<String>) -> F,
        denial_in: impl Fn(&Result<T, Error>) -> Option<Denial>,
    ) -> Result<T, Error> {
        let Some(login) = self.login(url, headers) else { return request(None).await };
        let mut token = self.token(&login).await.map_err(io::Error::other)?;
        let mut is_new = false;
        loop {
            let answer = request(self.remember(token.clone())).await;
            let header = match denial_in(&answer) {
                Some(Denial::Unauthorized(header)) => header,
                Some(Denial::Forbidden(header)) => {
                    let challenge = Challenge::parse(&header).filter(|it| it.lacks_scope);
                    let Some(challenge) = challenge else { return answer };
                    let _ = login.note(&challenge).await;
                    let scopes = challenge.scopes.join(" ");
                    return Err(self.need(match scopes.is_empty() {
                        true => "its login does not allow this".into(),
                        false => format!("its login lacks the scope `{scopes:.200}`"),
                    }));
                }
                None => {
                    self.seen.lock().useless = None;
                    return answer;
                }
            };
            let challenge = Challenge::parse(&header).unwrap_or_default();
            if !login.is_known() && !offers_login(&login, &challenge).await {
                return answer;
            }
            // If it cannot be kept, no login can be either, and that will say why.
            let _ = login.note(&challenge).await;
            let Some(old) = token else { return Err(self.need("it needs a login".into())) };
            if is_new || self.seen.lock().useless.as_ref() == Some(&old) {
                self.seen.lock().useless = Some(old);
                return Err(self.need("its login is refused".into()));
            }
            (token, is_new) = (self.renew(&login, old).await.map_err(io::Error::other)?, true);
            if token.is_none() {
                return Err(self.need("its login has ended".into()));
            }
        }
    }

    /// For a request that is not worth a renewal.
    pub fn stored_token(&self, url: &str, headers: &Headers) -> Option<String> {
        Some(self.login(url, headers)?.token().ok()??.0)
    }

    /// There is none beside credentials that the manifest gives.
    fn login(&self, url: &str, headers: &Headers) -> Option<Login> {
        let login = Login::new(self.folder.clone()?, url).ok()?;
        (!headers.contains_key(&AUTHORIZATION) && !login.has_password()).then_some(login)
    }

    /// Read each time, since another process may have renewed it, or the user logged in or out.
    async fn token(&self, login: &Login) -> Result<Option<String>> {
        Ok(match login.token()? {
            // The old one may still do. If not, its refusal leads to the cause.
            Some((old, true)) => self.renew(login, old.clone()).await.ok().flatten().or(Some(old)),
            token => token.map(|(token, _)| token),
        })
    }

    /// In a task of its own, which goes on if the request is given up.
    async fn renew(&self, login: &Login, old: String) -> Result<Option<String>> {
        let login = login.clone();
        self.renewals
            .spawn(async move { login.renew(&old).await })
            .await
            .map_err(Diagnostic::new)?
    }

    /// Lets a renewal store its tokens before the worker ends.
    pub async fn settle(&self) {
        self.renewals.close();
        let _ = timeout(LAST_RENEWAL, self.renewals.wait()).await;
    }

    fn need(&self, why: String) -> Error {
        let command =
            self.folder.as_ref().map(|folder| folder.command("login")).unwrap_or_default();
        // In the message, since `plugin list` and a call's error show no hints.
        let need = format!("{why}: run `{command}`");
        self.seen.lock().need = Some(need.clone());
        io::Error::other(need).into()
    }

    /// What the host is told of a load that has failed. One that wants a login is only pending.
    pub fn not_loaded(&self, Diagnostic { message, hint, .. }: Diagnostic) -> ToHost {
        match self.seen.lock().need.take() {
            Some(reason) => ToHost::Pending { reason, hint: None, idle: false },
            None => ToHost::LoadFailed { reason: message, hint },
        }
    }

    fn remember(&self, token: Option<String>) -> Option<String> {
        let tokens = &mut self.seen.lock().tokens;
        if let Some(new) = token.as_ref().filter(|token| !tokens.contains(token)) {
            tokens.insert(0, new.clone());
            tokens.truncate(REMEMBERED);
        }
        token
    }

    /// The frame for an error or a log entry in which the server has quoted a token, without that.
    pub fn redacted(&self, message: &ToHost, body: &[u8]) -> Option<Vec<u8>> {
        let is_words = matches!(
            message,
            ToHost::Fail { .. }
                | ToHost::Log { .. }
                | ToHost::Request { .. }
                | ToHost::Progress { .. }
                | ToHost::LoadFailed { .. }
                | ToHost::Pending { .. }
        );
        let tokens = is_words.then(|| self.seen.lock().tokens.clone());
        let tokens = Secrets(tokens.filter(|tokens| !tokens.is_empty())?);
        let message = tokens.redact(&serde_json::to_string(message).ok()?);
        let body = tokens.redact(&String::from_utf8_lossy(body));
        Some(dsh_wire::encode(&serde_json::from_str::<ToHost>(&message).ok()?, body.as_bytes()))
    }
}
