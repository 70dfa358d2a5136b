//! What `/metrics` shows. A label is only ever a registered name, so no client can add series.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use dsh_host::{Event, Host, Start, Tool};
use dsh_tool::Outcome;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use serde::Serialize;

pub(super) const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Labels<const N: usize> = [(&'static str, String); N];

/// A call that has ended. It holds nothing of the arguments or the result.
#[derive(Serialize)]
pub struct CallRecord {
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
    on_call: fn(&CallRecord),
    /// The tools as a drain began. Calls that it cuts short end after the host has dropped them.
    pub(super) last_tools: OnceLock<Vec<Arc<Tool>>>,
}

impl Metrics {
    /// `on_call` hears of each call too, for the log.
    pub fn new(on_call: fn(&CallRecord)) -> Self {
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
            last_tools: OnceLock::new(),
        }
    }

    pub fn note(&self, event: &Event) {
        let (counters, plugin) = match event {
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

    pub(crate) fn time(&self, tool: Cow<'static, str>) -> Timer<'_> {
        Timer { metrics: self, tool, start: Instant::now() }
    }

    fn count_call(&self, record: CallRecord) {
        (self.on_call)(&record);
        let (tool, plugin) = (("tool", record.tool), ("plugin", record.plugin));
        self.durations.get_or_create(&[tool.clone(), plugin.clone()]).observe(record.ms / 1000.0);
        self.calls.get_or_create(&[tool, plugin, ("outcome", record.outcome)]).inc();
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

pub(crate) struct Timer<'a> {
    metrics: &'a Metrics,
    tool: Cow<'static, str>,
    start: Instant,
}

impl Timer<'_> {
    pub fn stop(self, host: &Host, outcome: &Outcome) {
        let mut last = self.metrics.last_tools.get().into_iter().flatten();
        let known = host
            .registered(&self.tool)
            .or_else(|| last.find(|tool| tool.definition.name.as_str() == self.tool).cloned())
            .map(|tool| (tool.definition.name.to_string(), tool.plugin.to_string()));
        let (tool, plugin) = known.unwrap_or_default();
        let outcome = outcome.as_ref().map_or_else(|error| error.code.to_string(), |_| "OK".into());
        let ms = self.start.elapsed().as_micros() as f64 / 1000.0;
        self.metrics.count_call(CallRecord { tool, plugin, outcome, ms });
    }
}
