use std::time::SystemTime;

/// The last id of a kind that was given out. A page outlives a restart, and must not take a new job
/// or card for an old one that it still shows, so each launch counts on from the time.
pub(crate) struct LastId(u64);

impl Default for LastId {
    fn default() -> Self {
        Self(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
    }
}

impl LastId {
    pub fn next(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}
