//! The events that one page has not read yet.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::response::sse;
use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::Notify;

/// A page that falls this far behind is cut off, and then fetches everything again. Pages share
/// their events, so this bounds all backlogs together.
const MAX_BYTES: usize = 16 << 20;
/// About what an event costs beside its data.
const OVERHEAD: usize = 256;

#[derive(Clone)]
pub(crate) struct PageEvent {
    encoded: Arc<sse::Event>,
    bytes: usize,
}

impl PageEvent {
    pub fn new(name: &str, data: &Value) -> Self {
        let data = data.to_string();
        let bytes = data.len() + OVERHEAD;
        Self { encoded: Arc::new(sse::Event::default().event(name).data(data)), bytes }
    }
}

#[derive(Default)]
pub(crate) struct Backlog {
    unread: Mutex<Unread>,
    changed: Notify,
}

#[derive(Default)]
struct Unread {
    events: VecDeque<PageEvent>,
    bytes: usize,
    is_cut_off: bool,
}

impl Backlog {
    /// Returns whether the page is to get any more.
    pub fn push(&self, event: PageEvent) -> bool {
        let mut unread = self.unread.lock();
        if unread.bytes > MAX_BYTES {
            *unread = Unread { is_cut_off: true, ..Unread::default() };
        } else {
            unread.bytes += event.bytes;
            unread.events.push_back(event);
        }
        self.changed.notify_one();
        !unread.is_cut_off
    }

    /// Gives `None` once the page is cut off.
    pub async fn next(&self) -> Option<sse::Event> {
        loop {
            {
                let mut unread = self.unread.lock();
                if unread.is_cut_off {
                    return None;
                }
                if let Some(PageEvent { encoded, bytes }) = unread.events.pop_front() {
                    unread.bytes -= bytes;
                    return Some(Arc::unwrap_or_clone(encoded));
                }
            }
            self.changed.notified().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn only_a_page_that_does_not_read_is_cut_off() {
        let event = PageEvent::new("turn", &"a".repeat(MAX_BYTES / 2).into());
        let (reading, idle) = (Backlog::default(), Backlog::default());
        for is_kept in [true, true, false] {
            assert!(reading.push(event.clone()));
            assert!(matches!(reading.next().now_or_never(), Some(Some(_))));
            assert_eq!(idle.push(event.clone()), is_kept);
        }
        assert!(matches!(idle.next().now_or_never(), Some(None)));
        assert_eq!(Arc::strong_count(&event.encoded), 1);
    }
}
