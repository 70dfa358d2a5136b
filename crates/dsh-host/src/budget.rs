//! The one budget of bytes in flight.
//!
//! Whatever a client or a worker makes the host hold is a [`Charge`] to some [`Account`], for as
//! long as it is held. One rule shares the budget out: no account may come to hold more than it
//! leaves free. So whoever floods the host stops at half of what there was, and others find room.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use dsh_os::off_thread;
use dsh_profile::Limits;
use dsh_tool::json::{SMALL, size};
use dsh_tool::{CallError, Code};
use serde::Serialize;
use tokio::sync::{Notify, watch};

/// How long a result waits for room. Its tool has run, so it is not given up at once.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Budget(Arc<Ledger>);

struct Ledger {
    limits: watch::Receiver<Limits>,
    used: AtomicUsize,
    freed: Notify,
    /// Whether anyone may be waiting for `freed`. Mostly nobody is, and to fire it takes a lock.
    is_awaited: AtomicBool,
}

#[derive(Clone)]
pub struct Account(Arc<Balance>);

struct Balance {
    ledger: Arc<Ledger>,
    held: AtomicUsize,
}

/// Bytes that count until this is dropped. The default counts nothing, and cannot grow.
#[derive(Default)]
pub struct Charge {
    account: Option<Account>,
    bytes: usize,
}

/// JSON, and what it counts for.
pub struct Encoded {
    text: String,
    _charge: Charge,
}

impl Budget {
    pub(crate) fn new(limits: watch::Receiver<Limits>) -> Self {
        let (used, freed, is_awaited) = Default::default();
        Self(Arc::new(Ledger { limits, used, freed, is_awaited }))
    }

    pub fn open_account(&self) -> Account {
        Account(Arc::new(Balance { ledger: self.0.clone(), held: AtomicUsize::new(0) }))
    }
}

impl Account {
    pub fn try_take(&self, bytes: usize) -> Result<Charge, CallError> {
        if self.has_room_for(bytes) { Ok(self.force(bytes)) } else { Err(self.refusal()) }
    }

    /// Waits for room, which is back-pressure on whoever is sending.
    pub async fn take(&self, bytes: usize) -> Charge {
        while !self.has_room_for(bytes) {
            let freed = self.0.ledger.freed.notified();
            self.0.ledger.is_awaited.store(true, SeqCst);
            if !self.has_room_for(bytes) {
                freed.await;
            }
        }
        self.force(bytes)
    }

    /// Waits only so long, and not at all for more than could ever fit.
    pub async fn take_within(&self, bytes: usize, wait: Duration) -> Result<Charge, CallError> {
        match self.try_take(bytes) {
            Err(refusal) if 2 * bytes <= self.limit() => {
                tokio::time::timeout(wait, self.take(bytes)).await.map_err(|_| refusal)
            }
            taken => taken,
        }
    }

    /// For bytes that are held already. Their source must then wait until the account has settled.
    pub fn force(&self, bytes: usize) -> Charge {
        self.0.ledger.used.fetch_add(bytes, SeqCst);
        self.0.held.fetch_add(bytes, SeqCst);
        Charge { account: Some(self.clone()), bytes }
    }

    /// Waits until the account is within its share.
    pub async fn settled(&self) {
        self.take(0).await;
    }

    /// Writes `value`, which is made of about `bytes`. A large one is measured first, since text
    /// can grow sixfold as JSON.
    pub async fn encode(
        &self,
        value: impl Serialize + Send + 'static,
        bytes: usize,
    ) -> Result<Encoded, CallError> {
        let write = |value: &_| serde_json::to_string(value).expect("it serializes");
        if bytes <= SMALL {
            let text = write(&value);
            return Ok(Encoded { _charge: self.take_within(text.len(), PATIENCE).await?, text });
        }
        let (length, value) = off_thread(|| (length_of(&value), value)).await;
        let _charge = self.take_within(length, PATIENCE).await?;
        Ok(off_thread(move || Encoded { text: write(&value), _charge }).await)
    }

    /// For JSON that is written already, and had better not wait.
    pub fn try_hold(&self, text: String) -> Result<Encoded, CallError> {
        Ok(Encoded { _charge: self.try_take(text.len())?, text })
    }

    fn has_room_for(&self, bytes: usize) -> bool {
        let (used, held) = (self.0.ledger.used.load(SeqCst), self.0.held.load(SeqCst));
        held + bytes <= self.limit().saturating_sub(used + bytes)
    }

    fn limit(&self) -> usize {
        self.0.ledger.limits.borrow().bytes_in_flight()
    }

    pub fn refusal(&self) -> CallError {
        Code::LimitExceeded.error(format!(
            "there is no room within the {} that may be in flight (`limits.bytesInFlight`)",
            size(self.limit())
        ))
    }

    fn release(&self, bytes: usize) {
        self.0.held.fetch_sub(bytes, SeqCst);
        let Ledger { used, freed, is_awaited, .. } = &*self.0.ledger;
        used.fetch_sub(bytes, SeqCst);
        if is_awaited.load(SeqCst) {
            is_awaited.store(false, SeqCst);
            freed.notify_waiters();
        }
    }
}

impl Charge {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Fails, and stays as it is, if there is no room to grow.
    pub fn resize(&mut self, bytes: usize) -> Result<(), CallError> {
        match &self.account {
            Some(account) if bytes > self.bytes => {
                self.absorb(account.try_take(bytes - self.bytes)?)
            }
            Some(account) if bytes < self.bytes => {
                account.release(std::mem::replace(&mut self.bytes, bytes) - bytes);
            }
            _ => {}
        }
        Ok(())
    }

    /// `other` is to the same account.
    pub(crate) fn absorb(&mut self, mut other: Self) {
        self.bytes += other.bytes;
        self.account = other.account.take().or(self.account.take());
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if let Some(account) = self.account.as_ref().filter(|_| self.bytes > 0) {
            account.release(self.bytes);
        }
    }
}

impl AsRef<str> for Encoded {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

impl AsRef<[u8]> for Encoded {
    fn as_ref(&self) -> &[u8] {
        self.text.as_bytes()
    }
}

pub(crate) fn length_of(value: &impl Serialize) -> usize {
    struct Counter(usize);

    impl io::Write for Counter {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += bytes.len();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let mut counter = Counter(0);
    serde_json::to_writer(&mut counter, value).expect("it serializes");
    counter.0
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn budget_of(bytes: usize) -> Budget {
        let limits = serde_json::from_value(serde_json::json!({ "bytesInFlight": bytes }));
        Budget::new(watch::channel(limits.unwrap()).1)
    }

    fn flood(account: &Account) -> Vec<Charge> {
        std::iter::from_fn(|| account.try_take(1).ok()).collect()
    }

    #[test]
    fn each_flood_stops_at_half_of_what_was_free() {
        let budget = budget_of(800);
        let floods = [(); 3].map(|()| flood(&budget.open_account()));
        assert_eq!(floods.each_ref().map(Vec::len), [400, 200, 100]);
        assert!(budget.open_account().try_take(50).is_ok());
        drop(floods);
        assert_eq!(flood(&budget.open_account()).len(), 400);
    }

    #[test]
    fn a_charge_grows_only_within_its_share_and_frees_what_it_gives_up() {
        let account = budget_of(800).open_account();
        let mut charge = account.try_take(100).unwrap();
        assert_eq!(charge.resize(401).unwrap_err().code, Code::LimitExceeded);
        charge.resize(400).unwrap();
        let mut waiting = Box::pin(account.take(300));
        assert!((&mut waiting).now_or_never().is_none());
        charge.resize(100).unwrap();
        charge.absorb(waiting.now_or_never().unwrap());
        assert_eq!((charge.bytes(), flood(&account).len()), (400, 0));
    }

    #[test]
    fn what_was_forced_must_go_before_the_account_has_settled() {
        let account = budget_of(800).open_account();
        let forced = account.force(401);
        assert!(account.settled().now_or_never().is_none());
        drop(forced);
        assert!(account.settled().now_or_never().is_some());
    }
}
