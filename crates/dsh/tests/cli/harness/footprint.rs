use std::fs;

use super::{Dsh, Mcp, wait_until};

/// What the host holds.
#[derive(Debug)]
pub struct Footprint {
    pub memory_kib: usize,
    pub descriptors: usize,
    pub files: usize,
}

impl Footprint {
    /// Measures once only so many `processes` are left, and the pipes to the rest are closed.
    pub fn of(dsh: &Dsh, mcp: &Mcp, processes: usize) -> Self {
        mcp.tools();
        wait_until("old workers to end", || dsh.processes().len() == processes);
        let host = format!("/proc/{}", mcp.pid());
        let count = || {
            mcp.tools();
            // The call log begins a file each hour.
            let files = dsh.files("home").len() - dsh.files("home/data/log").len();
            (fs::read_dir(format!("{host}/fd")).unwrap().count(), files)
        };
        let mut counts = count();
        wait_until("the host to settle", || {
            let last = std::mem::replace(&mut counts, count());
            last == counts && (0..3).all(|_| count() == last)
        });
        let status = fs::read_to_string(format!("{host}/status")).unwrap();
        let memory =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        let (descriptors, files) = counts;
        Self { memory_kib: memory.unwrap().trim().parse().unwrap(), descriptors, files }
    }
}
