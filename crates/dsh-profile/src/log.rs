//! A profile's `log`.

use dsh_manifest::yaml::is_default;
use serde::{Deserialize, Serialize};

const USUAL_DAYS: u32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a map with `arguments` and `days`")]
pub struct Log {
    /// Whether a call's arguments are kept, without their secrets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arguments: bool,
    #[serde(skip_serializing_if = "is_default")]
    days: Option<u32>,
}

impl Log {
    /// How long a row is kept. With 0 there is no log.
    pub fn days(&self) -> u32 {
        self.days.unwrap_or(USUAL_DAYS)
    }
}
