//! A debugger that attaches to this process.

use std::time::Duration;
use std::{fs, io, thread};

use rustix::process::{PTracer, set_ptracer};

/// `announce` runs once one may attach.
pub fn await_tracer(announce: impl FnOnce()) -> io::Result<()> {
    // Yama would let only an ancestor attach. Without Yama this fails, and nothing is in the way.
    let _ = set_ptracer(PTracer::Any);
    announce();
    while fs::read_to_string("/proc/self/status")?.contains("\nTracerPid:\t0\n") {
        thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}
