//! What this kernel can enforce.

use std::{env, ptr};

use landlock::ABI;
use serde::Serialize;

use crate::Enforcement;

/// The last that dsh has any use for.
const NEWEST: i32 = 6;
/// Makes dsh use no later version, to show how it would do on an older kernel.
const CAP: &str = "DSH_LANDLOCK_VERSION";

/// It differs whenever what a sandbox leaves unenforced is likely to.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Kernel {
    /// The version in use, or 0 if there is none.
    pub landlock: i32,
    /// Whether something above dsh filters its calls, as a container does.
    is_filtered: bool,
}

impl Kernel {
    pub fn find() -> Self {
        const VERSION: u32 = 1;
        // SAFETY: with this flag the first call reads nothing, and the second takes nothing.
        let (version, mode) = unsafe {
            let nothing = ptr::null::<u8>();
            let version = libc::syscall(libc::SYS_landlock_create_ruleset, nothing, 0, VERSION);
            (version as i32, libc::prctl(libc::PR_GET_SECCOMP))
        };
        let cap = env::var(CAP).ok().and_then(|cap| cap.parse().ok()).unwrap_or(NEWEST);
        Self { landlock: version.min(cap).clamp(0, NEWEST), is_filtered: mode != 0 }
    }

    /// As in `Linux 6.8.0-45-generic`.
    pub fn release() -> String {
        format!("Linux {}", rustix::system::uname().release().to_string_lossy())
    }

    /// Why it will not do, if its Landlock tells that already.
    pub(super) fn shortfall(self, enforcement: Enforcement) -> Option<&'static str> {
        match (enforcement, self.landlock) {
            (Enforcement::BestEffort, _) => None,
            (_, 0) => Some("it needs Landlock, which this kernel lacks or has off"),
            (Enforcement::Required, ..NEWEST) => {
                Some("`sandbox: required` needs Landlock as of Linux 6.12")
            }
            _ => None,
        }
    }

    /// The strictest that is worth trying, once `failed` has.
    pub fn most(self, failed: Enforcement) -> Enforcement {
        match failed {
            Enforcement::Required if (1..NEWEST).contains(&self.landlock) => Enforcement::Standard,
            _ => Enforcement::BestEffort,
        }
    }

    pub(super) fn abi(self) -> Option<ABI> {
        (self.landlock > 0).then(|| self.landlock.into())
    }

    /// Version 1 refuses to move or link any file from one folder to another.
    pub fn lets_files_move(self) -> bool {
        self.landlock != 1
    }

    /// Without Landlock there is no point in guarding one way to change a file.
    pub(super) fn guards_truncation(self) -> bool {
        !(1..3).contains(&self.landlock)
    }

    pub(super) fn guards_devices(self) -> bool {
        self.landlock >= 5
    }

    pub(super) fn scopes_signals(self) -> bool {
        self.landlock >= 6
    }
}
