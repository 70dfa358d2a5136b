//! Stops a listener from taking new connections, without resetting those in its queue.

use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};

/// Keeps the listener open, so drop it before that is to close.
pub struct Door(OwnedFd);

impl Door {
    pub fn of(listener: &impl AsFd) -> io::Result<Self> {
        listener.as_fd().try_clone_to_owned().map(Self)
    }

    /// Drops each opening packet. Its sender tries again, here or at another replica.
    pub fn shut(&self) {
        const TCP_FLAGS: u32 = 13;
        const SYN: u32 = 2;
        let step = |code: u32, k, jf| libc::sock_filter { code: code as u16, jt: 0, jf, k };
        let mut steps = [
            step(libc::BPF_LD | libc::BPF_B | libc::BPF_ABS, TCP_FLAGS, 0),
            step(libc::BPF_JMP | libc::BPF_JSET | libc::BPF_K, SYN, 1),
            step(libc::BPF_RET | libc::BPF_K, 0, 0),
            step(libc::BPF_RET | libc::BPF_K, u32::MAX, 0),
        ];
        let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
        let (option, size) = (libc::SO_ATTACH_FILTER, size_of_val(&filter) as libc::socklen_t);
        // SAFETY: the kernel copies `size` bytes of `filter`, and the steps that it points to.
        // If it refuses, the drain goes on as an ordinary one.
        unsafe {
            libc::setsockopt(
                self.0.as_raw_fd(),
                libc::SOL_SOCKET,
                option,
                (&raw const filter).cast(),
                size,
            )
        };
    }
}
