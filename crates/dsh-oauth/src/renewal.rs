//! Staying logged in.

use std::time::Duration;

use dsh_diagnostic::Result;

use crate::http::endpoint;
use crate::login::{Login, lock};
use crate::record::Tokens;
use crate::tokens::{Answer, from_now};

/// How long a token is used on, after a failure to renew it that may pass.
const RETRY: Duration = Duration::from_secs(10);

impl Tokens {
    fn is_due(&self) -> bool {
        self.refresh.is_some() && self.renew_at.is_some_and(|time| time <= from_now(Duration::ZERO))
    }
}

impl Login {
    /// The access token, and whether it is time to renew it.
    pub fn token(&self) -> Result<Option<(String, bool)>> {
        Ok(self.read()?.grant.map(|grant| (grant.tokens.access.clone(), grant.tokens.is_due())))
    }

    /// Gives a token in place of `old`, or `None` if that takes another login. A refresh token may
    /// be good only once, so this must not be given up half way.
    pub async fn renew(&self, old: &str) -> Result<Option<String>> {
        let _lock = lock(&self.folder).await?;
        let mut record = self.read()?;
        let Some(grant) = &mut record.grant else { return Ok(None) };
        if grant.tokens.access != old {
            // Another request, or another process, has got there first.
            return Ok(Some(grant.tokens.access.clone()));
        }
        let Some(refresh) = grant.tokens.refresh.take() else { return Ok(None) };
        let form = [
            ("grant_type", "refresh_token"),
            ("refresh_token", &refresh),
            ("resource", &grant.resource),
        ];
        let url = endpoint(&grant.token_endpoint, &self.server)?;
        let renewed = match grant.client.ask_for_tokens(&url, &form).await {
            Ok(Answer::Issued(new, _)) => {
                grant.tokens = Tokens { refresh: new.refresh.or(Some(refresh)), ..new };
                Ok(Some(grant.tokens.access.clone()))
            }
            Ok(Answer::Refused(_)) => Ok(None),
            Err(failure) => {
                (grant.tokens.refresh, grant.tokens.renew_at) =
                    (Some(refresh), Some(from_now(RETRY)));
                Err(failure.context("cannot renew its login"))
            }
        };
        self.write(&record).and(renewed)
    }
}
