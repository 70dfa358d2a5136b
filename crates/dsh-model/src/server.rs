//! A provider's server: every request to it starts here, so that its key goes nowhere else.

use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result, Trouble};
use dsh_os::off_thread;
use dsh_profile::Api;
use reqwest::header::{ACCEPT, CONTENT_TYPE};
use reqwest::redirect::Policy;
use reqwest::{RequestBuilder, Response, Url};
use serde_json::Value;

use crate::anthropic::Anthropic;
use crate::chat::Chat;
use crate::format::Format;
use crate::listing::{self, Listed};
use crate::provider::Provider;
use crate::refusal::{AskError, Failure, Refusal};
use crate::responses::Responses;
use crate::stream::read_whole;

const LISTING_WAIT: Duration = Duration::from_secs(30);

pub(crate) struct Server {
    pub provider: Provider,
    http: reqwest::Client,
}

pub(crate) fn format_of(api: Api) -> &'static dyn Format {
    match api {
        Api::Chat => &Chat,
        Api::Responses => &Responses,
        Api::Anthropic => &Anthropic,
    }
}

impl Server {
    pub fn new(provider: Provider) -> Result<Self> {
        // A redirect could carry the conversation to a server that the user never named.
        Ok(Self { http: dsh_http::client(provider.base.url(), Policy::none())?, provider })
    }

    pub async fn post(&self, api: Api, body: Vec<u8>) -> Result<Response, Failure> {
        let request = self.http.post(self.provider.base.endpoint(api)).body(body);
        let request = request.header(CONTENT_TYPE, "application/json");
        self.send(api, request.header(ACCEPT, "text/event-stream")).await
    }

    pub async fn models(&self) -> Result<Vec<Listed>> {
        let api = self.provider.dialect.api;
        let mut url = self.provider.base.route(api, "/models");
        if api == Api::Anthropic {
            // Its pages have 20 unless more are asked for.
            url.query_pairs_mut().append_pair("limit", "1000");
        }
        listing::read(&self.get(url).await?).ok_or_else(|| {
            Diagnostic::new(format!("{} has given no list of models", self.provider.site()))
                .hint("check the base URL, which often ends in /v1")
        })
    }

    /// Gives null for an answer that is not JSON.
    pub async fn get(&self, url: Url) -> Result<Value> {
        let dialect = self.provider.dialect;
        let sent = self.send(dialect.api, self.http.get(url).timeout(LISTING_WAIT)).await;
        let response = sent.map_err(AskError::from)?;
        let (status, headers) = (response.status(), response.headers().clone());
        let body = read_whole(response).await;
        if !status.is_success() {
            let failure = Refusal { status, headers, body }.judge(&self.provider, dialect, false);
            return Err(AskError::from(failure).cause);
        }
        Ok(off_thread(move || serde_json::from_slice(&body).unwrap_or_default()).await)
    }

    async fn send(&self, api: Api, mut request: RequestBuilder) -> Result<Response, Failure> {
        let key = self.provider.key.as_ref().map(|key| key.value.as_str());
        for (name, value) in format_of(api).headers(key) {
            request = request.header(name, value);
        }
        // The profile's replace those of the same name.
        request.headers(self.provider.headers.clone()).send().await.map_err(|error| {
            let (site, how) = (self.provider.site(), dsh_http::cause(&error));
            let cause = Diagnostic::new(format!("cannot reach {site}: {how}"))
                .hint("check the base URL, and that the server is running")
                .code(Trouble::ModelUnreachable);
            if error.is_connect() || error.is_builder() {
                Failure::Final(cause.into())
            } else {
                Failure::Passing(cause, None)
            }
        })
    }
}
