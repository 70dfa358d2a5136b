//! How this process's allocator treats large buffers.

/// Makes a large buffer go back to the system once it is freed. By itself glibc comes to keep those
/// of up to 32 MiB, in a heap for each thread, and the host then holds far more than it has counted.
pub fn return_freed_memory() {
    #[cfg(target_env = "gnu")]
    for (setting, value) in [
        (libc::M_MMAP_THRESHOLD, 2 << 20),
        (libc::M_TRIM_THRESHOLD, 4 << 20),
        (libc::M_ARENA_MAX, 2),
    ] {
        // SAFETY: it takes only numbers, and the allocator's own lock.
        unsafe { libc::mallopt(setting, value) };
    }
}
