//! A profile's `limits`.

use std::convert::identity;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A deadline beyond this would overflow the clock.
const FOREVER: Duration = Duration::from_secs(365 * 24 * 3600);

/// Each line is a key, the type that it is stored as, the method that reads it, and its default.
macro_rules! limits {
    ($($key:literal, $stored:ty => $method:ident: $type:ty = $convert:ident($default:expr);)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(expecting = "a map of limits, such as `callMs: 120000`")]
        pub struct Limits {
            $(#[serde(rename = $key, skip_serializing_if = "Option::is_none")] $method: Option<$stored>,)*
            /// Whether a plugin has all the time that a person at a debugger may take.
            #[serde(skip)]
            pub lifts_deadlines: bool,
        }

        impl Limits {
            $(pub fn $method(&self) -> $type { $convert(self.$method.unwrap_or($default)) })*
        }
    };
}

limits! {
    "argsBytes", u32 => args_bytes: usize = amount(16 << 20);
    "resultBytes", u32 => result_bytes: usize = amount(64 << 20);
    "bytesInFlight", u32 => stated_bytes_in_flight: usize = amount(0);
    "applyMs", u32 => stated_apply: Duration = milliseconds(10_000);
    "callMs", u32 => stated_call: Duration = milliseconds(60_000);
    "drainMs", u32 => stated_drain: Duration = milliseconds(5_000);
    "steps", u32 => steps: usize = amount(50);
    "modelResultBytes", u32 => model_result_bytes: usize = amount(32 << 10);
    "modelWaitMs", u32 => model_wait: Duration = milliseconds(600_000);
    "modelSilenceMs", u32 => model_silence: Duration = milliseconds(600_000);
    "codeMemoryBytes", u32 => code_memory_bytes: usize = amount(256 << 20);
    "codeMs", u32 => code_time: Duration = milliseconds(60_000);
    "workerMemoryBytes", u64 => worker_memory_bytes: u64 = identity(4 << 30);
    "workerProcesses", u32 => worker_processes: usize = amount(1024);
}

impl Limits {
    pub fn apply(&self) -> Duration {
        self.deadline(self.stated_apply())
    }

    pub fn call(&self) -> Duration {
        self.deadline(self.stated_call())
    }

    pub fn drain(&self) -> Duration {
        self.deadline(self.stated_drain())
    }

    /// The time that a plugin really gets, where it is to have `stated`.
    pub fn deadline(&self, stated: Duration) -> Duration {
        if self.lifts_deadlines { FOREVER } else { stated.min(FOREVER) }
    }

    /// Unless it is stated, it has room for a few of the largest results or messages.
    pub fn bytes_in_flight(&self) -> usize {
        match self.stated_bytes_in_flight() {
            0 => (320 << 20).max(5 * self.result_bytes()).max(10 * self.args_bytes()),
            stated => stated,
        }
    }
}

fn amount(given: u32) -> usize {
    given as usize
}

fn milliseconds(given: u32) -> Duration {
    Duration::from_millis(given.into())
}
