//! Calls as OpenTelemetry's spans, sent to a collector by OTLP over HTTP.

mod exporter;
mod messages;
mod settings;
mod span;

pub(crate) use exporter::Exporter;
