//! What waits for a client. Most calls have nothing to tell, so this costs less to make than a
//! channel would.

use std::collections::VecDeque;

use parking_lot::Mutex;
use tokio::sync::Notify;

pub(crate) struct Queue<T> {
    items: Mutex<VecDeque<T>>,
    arrived: Notify,
}

impl<T> Queue<T> {
    /// Past `limit`, the oldest is dropped.
    pub fn push(&self, item: T, limit: usize) {
        let mut items = self.items.lock();
        if items.len() >= limit {
            items.pop_front();
        }
        items.push_back(item);
        self.arrived.notify_one();
    }

    pub fn retain(&self, is_kept: impl FnMut(&T) -> bool) {
        self.items.lock().retain(is_kept);
    }

    pub fn pop(&self) -> Option<T> {
        self.items.lock().pop_front()
    }

    pub async fn next(&self) -> T {
        loop {
            match self.pop() {
                Some(item) => return item,
                None => self.arrived.notified().await,
            }
        }
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { items: Mutex::default(), arrived: Notify::new() }
    }
}
