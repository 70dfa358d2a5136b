//! Runs a shared library in this process.

use std::path::Path;

use libloading::Library;
use libloading::os::unix::{self, RTLD_LOCAL, RTLD_NOW};

/// Finds an undefined symbol now, and not in the middle of a call.
///
/// # Safety
/// It runs the library's constructors.
pub unsafe fn load_library(path: &Path) -> Result<Library, libloading::Error> {
    // SAFETY: the caller's promise.
    unsafe { unix::Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map(Library::from)
}

/// C buffers a pipe by the block, so a crash would lose what the plugin had printed last.
pub fn buffer_stdout_by_line() {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
    }
    // SAFETY: nothing has used the stream yet, and libc makes the buffer.
    unsafe { libc::setvbuf(stdout, std::ptr::null_mut(), libc::_IOLBF, 0) };
}
