//! Sends spans to the collector.

use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{CallReport, Options, Recorder};
use dsh_profile::Log;
use futures_util::future::BoxFuture;
use prost::Message;
use reqwest::header::CONTENT_TYPE;
use reqwest::redirect::Policy;
use tokio::sync::OnceCell;

use super::messages::{Request, ResourceSpans, Response, Scope, ScopeSpans, Span};
use super::settings::Settings;
use super::span;
use crate::batches::{Batches, Destination};

/// A collector that is busy or restarting gets each batch once more, after this.
const SECOND_TRY: Duration = Duration::from_millis(500);
const BUSY: [u16; 4] = [429, 502, 503, 504];

pub(crate) struct Exporter(Arc<Batches<Collector>>);

struct Collector {
    settings: Settings,
    /// Made at the first call, since most hosts have none.
    client: OnceCell<reqwest::Client>,
}

impl Exporter {
    pub fn from_env(options: &Options) -> Result<Option<Self>> {
        let collector = |settings| Collector { settings, client: OnceCell::new() };
        let start = |collector| Self(Batches::start(collector, options.observer.clone()));
        Ok(Settings::from_env()?.map(collector).map(start))
    }
}

impl Recorder for Exporter {
    fn record(&self, call: &CallReport, _: Log) {
        if let Some(span) = span::of(call) {
            self.0.add(|spans| spans.push(span));
        }
    }

    fn traces(&self) -> bool {
        true
    }

    fn finish(&self) -> BoxFuture<'_, ()> {
        Box::pin(self.0.finish())
    }
}

impl Destination for Collector {
    type Item = Span;
    const DONE: &str = "exported as spans";
    const PAUSE: Duration = Duration::from_millis(100);
    const ROOM: usize = 8192;

    async fn deliver(&self, spans: Vec<Span>) -> Result<()> {
        let scope = Scope { name: "dsh".into(), version: env!("CARGO_PKG_VERSION").into() };
        let (resource, scope_spans) =
            (self.settings.resource.clone(), vec![ScopeSpans { scope, spans }]);
        let body = Request { resource_spans: vec![ResourceSpans { resource, scope_spans }] };
        let body = body.encode_to_vec();
        let mut response = self.post(body.clone()).await?;
        if BUSY.contains(&response.status().as_u16()) {
            tokio::time::sleep(SECOND_TRY).await;
            response = self.post(body).await?;
        }
        if !response.status().is_success() {
            return Err(Diagnostic::new(format!("the collector answered {}", response.status())));
        }
        // The answer is a few bytes, so the first piece is all of it.
        let answer = response.chunk().await.ok().flatten().unwrap_or_default();
        let rejection = Response::decode(answer).ok().and_then(|it| it.partial_success);
        match rejection.filter(|it| it.rejected_spans > 0) {
            Some(it) => Err(Diagnostic::new(format!(
                "the collector rejected {} spans: {:.300}",
                it.rejected_spans, it.error_message
            ))),
            None => Ok(()),
        }
    }
}

impl Collector {
    async fn post(&self, body: Vec<u8>) -> Result<reqwest::Response> {
        let Settings { url, headers, timeout, .. } = &self.settings;
        let client = self.client.get_or_try_init(async || dsh_http::client(url, Policy::none()));
        let request = client.await?.post(url.clone()).headers(headers.clone()).timeout(*timeout);
        let sent = request.header(CONTENT_TYPE, "application/x-protobuf").body(body).send().await;
        sent.map_err(|error| {
            Diagnostic::new(format!("cannot reach the collector: {}", dsh_http::cause(&error)))
                .hint("OTEL_EXPORTER_OTLP_ENDPOINT must name its HTTP port, usually 4318")
        })
    }
}
