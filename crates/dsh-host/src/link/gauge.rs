//! Measures a worker with its children, against the limits on their memory and their number.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use dsh_os::{Alarms, Family, off_thread, off_thread_if};
use dsh_profile::Limits;
use dsh_tool::json::size;
use parking_lot::Mutex;

/// Measuring takes no more than one part in this many of the time.
const SPARING: u32 = 20;
/// What takes less than this cannot have done much.
const BRIEF: Duration = Duration::from_millis(2);
const BURST: u32 = 16;
/// More processes are counted off the host's thread.
const FEW: usize = 16;

pub(super) struct Gauge {
    family: Arc<tokio::sync::Mutex<Family>>,
    /// The processes that are dsh's own, and run none of the plugin's code.
    overhead: usize,
    last: Mutex<Reading>,
    /// When the readings before answers will have been paid for, at one for each pause.
    booked_until: Mutex<Instant>,
}

#[derive(Default)]
struct Reading {
    took: Duration,
    processes: usize,
    is_stirring: bool,
}

impl Gauge {
    pub fn new(family: Family, overhead: usize) -> Self {
        let (last, booked_until) = (Mutex::default(), Instant::now().into());
        Self { family: Arc::new(family.into()), overhead, last, booked_until }
    }

    /// The least time that is to pass between readings.
    pub fn pause(&self) -> Duration {
        BRIEF.max(SPARING * self.last.lock().took)
    }

    /// No alarm would tell of a child that a stirring family is about to start.
    pub fn has_settled(&self) -> bool {
        !self.last.lock().is_stirring
    }

    /// Whether a call that began at `start` is to have a reading before it is answered. Any that is
    /// not brief has, unless so many have had one that the time for them is used up.
    pub fn grants_reading(&self, start: Instant) -> bool {
        let now = Instant::now();
        if now - start < BRIEF {
            return false;
        }
        let (pause, mut booked) = (self.pause(), self.booked_until.lock());
        let has_time = *booked <= now + BURST * pause;
        if has_time {
            *booked = now.max(*booked) + pause;
        }
        has_time
    }

    /// Says which limit has been passed, if one has.
    pub async fn excess(&self, limits: &Limits) -> Option<String> {
        let (most_bytes, most) = (limits.worker_memory_bytes(), limits.worker_processes());
        let (mut family, overhead) = (self.family.clone().lock_owned().await, self.overhead);
        let (start, is_large) = (Instant::now(), self.last.lock().processes > FEW);
        let measure = move || (family.measure(most + overhead), family);
        let (usage, family) = off_thread_if(is_large, measure).await;
        let has_too_much = usage.resident_bytes > most_bytes
            && off_thread(move || family.memory_bytes()).await > most_bytes;
        let processes = usage.processes;
        // A busy machine can make any one reading slow.
        let took = start.elapsed().min(2 * self.last.lock().took + BRIEF / SPARING);
        *self.last.lock() = Reading { took, processes, is_stirring: usage.is_stirring };
        let (what, key) = match processes > most + overhead {
            true => (format!("had more than {most} processes"), "workerProcesses"),
            false if !has_too_much => return None,
            false => (
                format!("used more than {} of memory", size(most_bytes as usize)),
                "workerMemoryBytes",
            ),
        };
        Some(format!("it {what}; the user can raise `limits.{key}` with `dsh profile set`"))
    }

    pub async fn end_all(&self) {
        let mut family = self.family.clone().lock_owned().await;
        off_thread(move || family.end()).await;
    }

    pub async fn alarms(&self) -> io::Result<Alarms> {
        Alarms::set(&*self.family.lock().await, self.overhead + 1)
    }
}
