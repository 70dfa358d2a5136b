//! What `/metrics` shows. A label is only ever a registered name, so no client can add series.

use dsh_host::{CallReport, Event, Start};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use serde::Serialize;

pub(super) const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Labels<const N: usize> = [(&'static str, String); N];

/// A line of the log, for a call that has ended. It holds nothing of the arguments or the result.
#[derive(Serialize)]
pub struct CallLine {
    pub caller: String,
    /// Both are empty if there is no such tool.
    pub tool: String,
    pub plugin: String,
    /// `OK`, or the failure's code.
    pub outcome: String,
    pub ms: f64,
}

pub struct Metrics {
    registry: Registry,
    calls: Family<Labels<3>, Counter>,
    durations: Family<Labels<2>, Histogram>,
    crashes: Family<Labels<1>, Counter>,
    restarts: Family<Labels<1>, Counter>,
    reloads: Family<Labels<1>, Counter>,
    refusals: Family<Labels<1>, Counter>,
    in_flight: Gauge,
    on_call: fn(&CallLine),
}

impl Metrics {
    /// `on_call` hears of each call too, for the log.
    pub fn new(on_call: fn(&CallLine)) -> Self {
        let mut registry = Registry::with_prefix("dsh");
        let mut counter = |name, help| {
            let family = Family::default();
            registry.register(name, help, family.clone());
            family
        };
        let crashes = counter("plugin_crashes", "Workers that ended unasked");
        let restarts = counter("plugin_restarts", "Workers started again after a crash");
        let reloads = counter("plugin_reloads", "Workers replaced after a change");
        let refusals = counter("http_refusals", "Requests that were refused before anything ran");
        let (calls, in_flight) = (Family::default(), Gauge::default());
        let durations: Family<_, _> =
            Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.000_25, 4.0, 10)));
        registry.register("tool_calls", "Calls from clients, by outcome", calls.clone());
        registry.register("tool_call_duration_seconds", "How long those took", durations.clone());
        registry.register("http_requests_in_flight", "MCP requests under way", in_flight.clone());
        Self {
            registry,
            calls,
            durations,
            crashes,
            restarts,
            reloads,
            refusals,
            in_flight,
            on_call,
        }
    }

    pub fn note(&self, event: &Event) {
        let (counters, plugin) = match event {
            Event::Called(report) => return self.count_call(report),
            Event::Crashed { plugin, .. } => (&self.crashes, plugin),
            Event::Loaded { plugin, start: Start::Restart, .. } => (&self.restarts, plugin),
            Event::Loaded { plugin, start: Start::Reload, .. } => (&self.reloads, plugin),
            // So that a first crash shows as a rise from 0.
            Event::Loaded { plugin, .. } => {
                let label = [("plugin", plugin.to_string())];
                return [&self.crashes, &self.restarts, &self.reloads]
                    .iter()
                    .for_each(|family| drop(family.get_or_create(&label)));
            }
            _ => return,
        };
        counters.get_or_create(&[("plugin", plugin.to_string())]).inc();
    }

    fn count_call(&self, report: &CallReport) {
        if !report.caller.is_mcp_client() || report.is_put_off() {
            return;
        }
        let names =
            report.tool.as_ref().map(|(tool, plugin)| (tool.to_string(), plugin.to_string()));
        let ((tool, plugin), ms) =
            (names.unwrap_or_default(), report.took.as_micros() as f64 / 1000.0);
        let line = CallLine {
            caller: report.caller.name().into(),
            tool,
            plugin,
            outcome: report.outcome().into(),
            ms,
        };
        (self.on_call)(&line);
        let (tool, plugin) = (("tool", line.tool), ("plugin", line.plugin));
        self.durations.get_or_create(&[tool.clone(), plugin.clone()]).observe(line.ms / 1000.0);
        self.calls.get_or_create(&[tool, plugin, ("outcome", line.outcome)]).inc();
    }

    pub(super) fn count_refusal(&self, status: u16) {
        self.refusals.get_or_create(&[("status", status.to_string())]).inc();
    }

    pub(super) fn render(&self, in_flight: usize) -> String {
        self.in_flight.set(in_flight as i64);
        let mut text = String::new();
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
