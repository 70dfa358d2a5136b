//! The latest requests to a model, exactly as they were sent. They are kept only in memory, since
//! each has a whole conversation in it.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::body::Bytes;
use dsh_profile::Api;
use parking_lot::Mutex;
use serde::Serialize;

const BYTES_KEPT: usize = 32 << 20;
const REQUESTS_KEPT: usize = 500;

#[derive(Clone, Default)]
pub(crate) struct Requests(Arc<Mutex<(u64, VecDeque<Sent>)>>);

#[derive(Clone, Serialize)]
pub(crate) struct Sent {
    pub id: u64,
    #[serde(skip)]
    session: String,
    /// How many entries the session had by then.
    after: usize,
    api: Api,
    bytes: usize,
    #[serde(skip)]
    pub body: Bytes,
}

impl Requests {
    pub fn keep(&self, session: &str, after: usize, api: Api, body: &[u8]) {
        let (bytes, (last_id, all)) = (body.len(), &mut *self.0.lock());
        if bytes > BYTES_KEPT {
            return;
        }
        let mut total = bytes + all.iter().map(|sent| sent.bytes).sum::<usize>();
        while total > BYTES_KEPT || all.len() >= REQUESTS_KEPT {
            total -= all.pop_front().map_or(0, |oldest| oldest.bytes);
        }
        *last_id += 1;
        let (id, session, body) = (*last_id, session.into(), Bytes::copy_from_slice(body));
        all.push_back(Sent { id, session, after, api, bytes, body });
    }

    pub fn of(&self, session: &str) -> Vec<Sent> {
        self.0.lock().1.iter().filter(|sent| sent.session == session).cloned().collect()
    }

    pub fn forget(&self, session: &str) {
        self.0.lock().1.retain(|sent| sent.session != session);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_make_way() {
        let requests = Requests::default();
        for (after, bytes) in
            [BYTES_KEPT / 2, BYTES_KEPT / 2, 1, BYTES_KEPT + 1].into_iter().enumerate()
        {
            requests.keep("a", after, Api::Chat, &vec![0; bytes]);
        }
        assert_eq!(Vec::from_iter(requests.of("a").iter().map(|sent| sent.after)), [1, 2]);
        for after in 0..REQUESTS_KEPT {
            requests.keep("b", after, Api::Chat, b"{}");
        }
        assert_eq!([requests.of("a").len(), requests.of("b").len()], [0, REQUESTS_KEPT]);
    }
}
