//! The scripts that a worker says it has read, within their limit.

use std::collections::HashSet;
use std::path::PathBuf;

use dsh_tool::json::size;

use crate::budget::Charge;
use crate::inputs::Script;

/// For all of a plugin's own scripts together, with their paths.
pub(super) const MAX_SCRIPT_BYTES: usize = 64 << 20;
const MAX_SCRIPTS: usize = 10_000;

pub(super) struct Imports {
    /// Files that the worker has looked for in vain, which it may do at every call.
    missing: HashSet<PathBuf>,
    count: usize,
    charge: Charge,
    is_full: bool,
}

impl Imports {
    pub fn new(charge: Charge) -> Self {
        Self { missing: HashSet::new(), count: 0, charge, is_full: false }
    }

    /// Says whether the script is news. It fails only once, since then it takes no more.
    pub fn note(&mut self, Script { path, source }: &Script) -> Result<bool, String> {
        if self.is_full || source.is_empty() && !self.missing.insert(path.clone()) {
            return Ok(false);
        }
        self.count += 1;
        let bytes = self.charge.bytes() + source.len() + path.as_os_str().len();
        let noted = if self.count > MAX_SCRIPTS || bytes > MAX_SCRIPT_BYTES {
            let limit = size(MAX_SCRIPT_BYTES);
            Err(format!("its own scripts pass the limit of {limit} or {MAX_SCRIPTS} files"))
        } else {
            self.charge.resize(bytes).map_err(|refusal| refusal.message)
        };
        self.is_full = noted.is_err();
        noted.map(|()| true)
    }
}
