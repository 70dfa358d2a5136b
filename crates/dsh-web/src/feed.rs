//! What happens, as server-sent events for every open page.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::SystemTime;

use axum::response::sse;
use dsh_host::{Event, Host, LogRow, Options};
use dsh_profile::Profile;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::json;
use tokio::sync::broadcast;

const LOG_ITEMS: usize = 1000;
/// A page that falls this far behind is cut off, and then fetches everything again.
const BACKLOG: usize = 2048;

#[derive(Clone)]
pub(crate) struct Feed {
    events: broadcast::Sender<sse::Event>,
    log: Arc<Mutex<VecDeque<LogItem>>>,
}

#[derive(Clone, Serialize)]
pub(crate) struct LogItem {
    id: u64,
    /// Milliseconds since 1970.
    at: u128,
    #[serde(flatten)]
    row: LogRow,
}

impl Feed {
    pub fn new() -> Self {
        Self { events: broadcast::Sender::new(BACKLOG), log: Arc::default() }
    }

    /// Opens a host whose events come here too.
    pub fn host(&self, options: Options, profile: Profile) -> Host {
        let (feed, inner) = (self.clone(), options.observer);
        let observer = Arc::new(move |event: Event| {
            inner(event.clone());
            feed.note(event);
        });
        let host = Host::open(Options { observer, ..options }, profile);
        let (feed, mut changes) = (self.clone(), host.tools_changed());
        tokio::spawn(async move {
            while changes.changed().await.is_ok() {
                feed.changed();
            }
        });
        host
    }

    pub fn send(&self, name: &str, data: &impl Serialize) {
        let _ = self.events.send(sse::Event::default().event(name).data(json!(data).to_string()));
    }

    pub fn changed(&self) {
        self.send("changed", &json!({}));
    }

    pub fn subscribe(&self) -> broadcast::Receiver<sse::Event> {
        self.events.subscribe()
    }

    pub fn log(&self) -> VecDeque<LogItem> {
        self.log.lock().clone()
    }

    fn note(&self, event: Event) {
        let Some(row) = event.log_row() else { return };
        let mut log = self.log.lock();
        let id = log.back().map_or(1, |last| last.id + 1);
        let at = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let item = LogItem { id, at, row };
        self.send("log", &item);
        if item.row.kind != "log" {
            self.changed();
        }
        if log.len() == LOG_ITEMS {
            log.pop_front();
        }
        log.push_back(item);
    }
}
