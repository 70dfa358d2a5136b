//! Where spans go, by OpenTelemetry's own variables.

use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_os::variable;
use percent_encoding::percent_decode_str;
use reqwest::Url;
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};

use super::messages::{Attribute, Resource};

const USUAL_TIMEOUT_MS: u64 = 10_000;

pub(super) struct Settings {
    pub url: Url,
    pub headers: HeaderMap,
    pub timeout: Duration,
    pub resource: Resource,
}

impl Settings {
    /// Gives `None` if no collector is named, or the export is switched off.
    pub fn from_env() -> Result<Option<Self>> {
        let common = || variable("OTEL_EXPORTER_OTLP_ENDPOINT");
        let with_path = |base: String| format!("{}/v1/traces", base.trim_end_matches('/'));
        let url =
            variable("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT").or_else(|| common().map(with_path));
        let is = |name, word| variable(name).is_some_and(|it| it.eq_ignore_ascii_case(word));
        let is_off = || is("OTEL_SDK_DISABLED", "true") || is("OTEL_TRACES_EXPORTER", "none");
        let Some(url) = url.filter(|_| !is_off()) else { return Ok(None) };

        let hint = "name the collector's HTTP port, as in http://localhost:4318";
        let url = Url::parse(&url).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url = url.ok_or_else(|| Diagnostic::new("the OTLP endpoint is no URL").hint(hint))?;
        if option("PROTOCOL").is_some_and(|protocol| protocol == "grpc") {
            let hint = format!("set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf, and {hint}");
            return Err(Diagnostic::new("dsh does not speak OTLP over gRPC").hint(hint));
        }
        let timeout = option("TIMEOUT").map_or(Ok(USUAL_TIMEOUT_MS), |text| text.parse());
        let timeout =
            timeout.map_err(|_| malformed("OTEL_EXPORTER_OTLP_TIMEOUT", "milliseconds"))?;
        let (timeout, headers) = (Duration::from_millis(timeout), headers()?);
        Ok(Some(Self { url, headers, timeout, resource: resource()? }))
    }
}

fn headers() -> Result<HeaderMap> {
    let header = |(name, value): (String, String)| {
        Some((HeaderName::try_from(name).ok()?, HeaderValue::try_from(value).ok()?))
    };
    let all = pairs(option("HEADERS")).and_then(|pairs| pairs.into_iter().map(header).collect());
    all.ok_or_else(|| malformed("OTEL_EXPORTER_OTLP_HEADERS", "NAME=VALUE,NAME=VALUE"))
}

fn resource() -> Result<Resource> {
    const GIVEN: &str = "OTEL_RESOURCE_ATTRIBUTES";
    let given = pairs(variable(GIVEN)).ok_or_else(|| malformed(GIVEN, "KEY=VALUE,KEY=VALUE"))?;
    let named = variable("OTEL_SERVICE_NAME").map(|name| ("service.name".into(), name));
    let own = [("service.name", "dsh"), ("service.version", env!("CARGO_PKG_VERSION"))];
    let mut attributes: Vec<Attribute> = Vec::new();
    for (key, text) in named.into_iter().chain(given).chain(own.map(|(k, v)| (k.into(), v.into())))
    {
        if attributes.iter().all(|earlier| earlier.key != key) {
            attributes.push(Attribute::new(&key, &text));
        }
    }
    Ok(Resource { attributes })
}

fn pairs(list: Option<String>) -> Option<Vec<(String, String)>> {
    let pair = |text: &str| {
        let (key, value) = text.split_once('=')?;
        Some((key.trim().into(), percent_decode_str(value.trim()).decode_utf8_lossy().into()))
    };
    list.unwrap_or_default().split(',').filter(|text| !text.trim().is_empty()).map(pair).collect()
}

/// Without the value, which may hold a secret.
fn malformed(name: &str, form: &str) -> Diagnostic {
    Diagnostic::new(format!("{name} cannot be read")).hint(format!("write {form}"))
}

/// The one for traces comes before the one for all signals.
fn option(name: &str) -> Option<String> {
    variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{name}"))
        .or_else(|| variable(&format!("OTEL_EXPORTER_OTLP_{name}")))
}
