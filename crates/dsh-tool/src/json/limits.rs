//! How large JSON may be, and how its refusal is worded.

use crate::{CallError, Code};

pub const MAX_DEPTH: usize = 100;
/// Up to this many bytes, working on JSON costs less than handing it to another thread.
pub const SMALL: usize = 64 << 10;

pub fn too_large(what: &str, limit: usize) -> CallError {
    Code::LimitExceeded.error(format!("{what} may not exceed {}", size(limit)))
}

pub(super) fn too_deep(what: &str) -> CallError {
    Code::LimitExceeded.error(format!("{what} may not nest deeper than {MAX_DEPTH} levels"))
}

/// A limit as people read it.
pub fn size(bytes: usize) -> String {
    const MIB: usize = 1 << 20;
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB", bytes / MIB)
    } else {
        format!("{bytes} bytes")
    }
}
