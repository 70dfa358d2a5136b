//! What happens, as server-sent events for every open page.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::SystemTime;

use dsh_host::{Event, Host, LogRow, Options};
use dsh_profile::{Profile, ProfileName};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::json;

use crate::backlog::{Backlog, PageEvent};

const LOG_ITEMS: usize = 1000;

#[derive(Clone, Default)]
pub(crate) struct Feed {
    pages: Arc<Mutex<Vec<Weak<Backlog>>>>,
    log: Arc<Mutex<VecDeque<LogItem>>>,
}

#[derive(Clone, Serialize)]
pub(crate) struct LogItem {
    id: u64,
    /// Milliseconds since 1970.
    at: u128,
    profile: ProfileName,
    #[serde(flatten)]
    row: LogRow,
}

impl Feed {
    /// Opens a host whose events come here too.
    pub fn host(&self, options: Options, profile: Profile) -> Host {
        let (feed, inner, name) = (self.clone(), options.observer, options.profile.clone());
        let observer = Arc::new(move |event: Event| {
            inner(event.clone());
            feed.note(&name, event);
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
        self.send_event(PageEvent::new(name, &json!(data)));
    }

    pub fn send_event(&self, event: PageEvent) {
        self.pages.lock().retain(|page| page.upgrade().is_some_and(|it| it.push(event.clone())));
    }

    pub fn changed(&self) {
        self.send("changed", &json!({}));
    }

    pub fn subscribe(&self) -> Arc<Backlog> {
        let backlog = Arc::default();
        self.pages.lock().push(Arc::downgrade(&backlog));
        backlog
    }

    pub fn log(&self, profile: &ProfileName) -> Vec<LogItem> {
        self.log.lock().iter().filter(|item| item.profile == *profile).cloned().collect()
    }

    fn note(&self, profile: &ProfileName, event: Event) {
        let Some(row) = event.log_row() else { return };
        let mut log = self.log.lock();
        let id = log.back().map_or(1, |last| last.id + 1);
        let at = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let item = LogItem { id, at, profile: profile.clone(), row };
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
