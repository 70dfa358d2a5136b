//! One system call that waits for the warden's answer.

use std::fs::{self, File};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::sync::Arc;
use std::{io, mem};

use rustix::io::ioctl_fionbio;
use rustix::process::Pid;

/// Dropped with no other answer, the call fails with "permission denied".
pub struct Notice {
    source: Arc<OwnedFd>,
    call: libc::seccomp_notif,
    answer: libc::seccomp_notif_resp,
}

impl Notice {
    pub(super) fn receive(source: &Arc<OwnedFd>) -> io::Result<Self> {
        // SAFETY: zero suits every field, and the kernel insists on it.
        let mut call: libc::seccomp_notif = unsafe { mem::zeroed() };
        // SAFETY: the request fills in just that struct.
        unsafe { request(source, libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call) }?;
        let answer =
            libc::seccomp_notif_resp { id: call.id, val: 0, error: -libc::EACCES, flags: 0 };
        Ok(Self { source: source.clone(), call, answer })
    }

    pub(super) fn call(&self) -> i64 {
        self.call.data.nr.into()
    }

    /// The thread that waits.
    pub(super) fn caller(&self) -> Pid {
        Pid::from_raw(self.call.pid as i32).expect("the worker shares the warden's ids")
    }

    pub(super) fn int(&self, argument: usize) -> i32 {
        self.call.data.args[argument] as i32
    }

    /// The Internet address that `argument` points to. The next argument is its length.
    pub(super) fn address(&self, argument: usize) -> Option<SocketAddr> {
        let mut bytes = [0; size_of::<libc::sockaddr_in6>()];
        let length = bytes.len().min(self.int(argument + 1) as usize);
        let memory = File::open(format!("/proc/{}/mem", self.caller())).ok()?;
        memory.read_exact_at(&mut bytes[..length], self.call.data.args[argument]).ok()?;
        let ip = match u16::from_ne_bytes([bytes[0], bytes[1]]).into() {
            libc::AF_INET => Ipv4Addr::from(*bytes[4..length.max(4)].first_chunk::<4>()?).into(),
            libc::AF_INET6 => Ipv6Addr::from(*bytes[8..length.max(8)].first_chunk::<16>()?).into(),
            _ => return None,
        };
        Some(SocketAddr::new(ip, u16::from_be_bytes([bytes[2], bytes[3]])))
    }

    /// Whether the socket in the first argument is one that stands in for UDP.
    pub(super) fn is_for_datagrams(&self) -> bool {
        let mut protocol = [0; 32];
        let _ = rustix::fs::getxattr(self.socket("fd"), "system.sockprotoname", &mut protocol);
        protocol.starts_with(b"UNIX")
    }

    pub(super) fn socket_inode(&self) -> Option<u64> {
        Some(fs::metadata(self.socket("fd")).ok()?.ino())
    }

    fn socket(&self, folder: &str) -> String {
        format!("/proc/{}/{folder}/{}", self.caller(), self.int(0))
    }

    /// Lets the kernel go on with it.
    pub(super) fn allow(mut self) {
        (self.answer.error, self.answer.flags) = (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32);
    }

    pub(super) fn fail(mut self, error: impl Into<io::Error>) {
        self.answer.error = -error.into().raw_os_error().unwrap_or(libc::EIO);
    }

    /// Makes `socket` the call's result. `flags` are those of a new socket.
    pub(super) fn give(mut self, socket: impl AsFd, flags: i32) {
        // As one step, or a signal could leave the caller with a socket that it knows nothing of.
        match self.add(socket, libc::SECCOMP_ADDFD_FLAG_SEND, 0, flags) {
            Ok(()) => self.answer.error = 0,
            Err(error) => self.fail(error),
        }
    }

    /// Those with which the plugin holds the socket in the first argument.
    pub(super) fn flags(&self) -> Option<i32> {
        let facts = fs::read_to_string(self.socket("fdinfo")).ok()?;
        let flags = facts.lines().find_map(|line| line.strip_prefix("flags:"))?;
        i32::from_str_radix(flags.trim(), 8).ok()
    }

    /// Puts `socket` in the place of that one, which it may well be, and ends the call as `outcome`.
    pub(super) fn replace(mut self, socket: impl AsFd, flags: i32, outcome: io::Result<()>) {
        match self.add(socket, libc::SECCOMP_ADDFD_FLAG_SETFD, self.int(0), flags).and(outcome) {
            Ok(()) => self.answer.error = 0,
            Err(error) => self.fail(error),
        }
    }

    fn add(&self, socket: impl AsFd, how: libc::c_ulong, place: i32, flags: i32) -> io::Result<()> {
        ioctl_fionbio(&socket, flags & libc::O_NONBLOCK != 0)?;
        let mut addition = libc::seccomp_notif_addfd {
            id: self.call.id,
            flags: how as u32,
            srcfd: socket.as_fd().as_raw_fd() as u32,
            newfd: place as u32,
            newfd_flags: (flags & libc::O_CLOEXEC) as u32,
        };
        // SAFETY: the request reads just that struct.
        unsafe { request(&self.source, libc::SECCOMP_IOCTL_NOTIF_ADDFD, &mut addition) }
    }
}

impl Drop for Notice {
    fn drop(&mut self) {
        // SAFETY: the request reads just that struct. It fails if nobody waits any longer.
        let _ = unsafe { request(&self.source, libc::SECCOMP_IOCTL_NOTIF_SEND, &mut self.answer) };
    }
}

/// # Safety
/// `T` is the type that `kind` takes.
unsafe fn request<T>(source: &OwnedFd, kind: libc::Ioctl, body: &mut T) -> io::Result<()> {
    // SAFETY: the caller's promise.
    match unsafe { libc::ioctl(source.as_raw_fd(), kind, std::ptr::from_mut(body)) } {
        ..0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
