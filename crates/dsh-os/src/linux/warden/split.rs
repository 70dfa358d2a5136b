//! Makes a warden and a worker of one process.

use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::ptr;

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use rustix::process::{
    Pid, Signal, getpid, set_child_subreaper, set_parent_process_death_signal, setsid,
};

pub enum Half {
    Warden { worker: Pid, signals: OwnedFd, tie: Tie },
    Worker(Tie),
}

/// Between the two, until the worker has handed over the source of the kernel's questions.
pub struct Tie(UnixStream);

/// This process must have only one thread.
pub fn split() -> io::Result<Half> {
    let (mut wardens, workers) = UnixStream::pair()?;
    set_child_subreaper(Some(getpid()))?;
    let signals = mask_signals(libc::SIG_BLOCK);
    // SAFETY: with one thread, the child may go on as its parent would have.
    let worker = match unsafe { libc::fork() } {
        ..0 => return Err(io::Error::last_os_error()),
        id => Pid::from_raw(id),
    };
    let Some(worker) = worker else {
        mask_signals(libc::SIG_UNBLOCK);
        setsid()?;
        set_parent_process_death_signal(Some(Signal::KILL))?;
        return Ok(Half::Worker(Tie(workers)));
    };
    // Yama can keep even a parent from reading a process's memory, and so the addresses in its calls.
    let can_judge = File::open(format!("/proc/{worker}/mem")).is_ok();
    let _ = wardens.write_all(&[can_judge.into()]);
    // SAFETY: the set has been filled in, and the descriptor is new.
    match unsafe { libc::signalfd(-1, &signals, libc::SFD_CLOEXEC) } {
        ..0 => Err(io::Error::last_os_error()),
        signals => {
            // SAFETY: as above.
            let signals = unsafe { OwnedFd::from_raw_fd(signals) };
            Ok(Half::Warden { worker, signals, tie: Tie(wardens) })
        }
    }
}

fn mask_signals(how: i32) -> libc::sigset_t {
    let mut set = MaybeUninit::uninit();
    // SAFETY: the set is emptied before it is used.
    unsafe {
        libc::sigemptyset(set.as_mut_ptr());
        libc::sigaddset(set.as_mut_ptr(), libc::SIGCHLD);
        libc::sigaddset(set.as_mut_ptr(), libc::SIGTERM);
        libc::sigprocmask(how, set.as_ptr(), ptr::null_mut());
        set.assume_init()
    }
}

pub(super) fn next_signal(signals: &OwnedFd) -> io::Result<Signal> {
    let mut facts = [0; size_of::<libc::signalfd_siginfo>()];
    rustix::io::read(signals, &mut facts)?;
    let is_child = facts.starts_with(&libc::SIGCHLD.to_ne_bytes());
    Ok(if is_child { Signal::CHILD } else { Signal::TERM })
}

impl Tie {
    /// Whether the warden could answer the kernel. It fails if there is no warden any more.
    pub fn can_judge(&self) -> io::Result<bool> {
        let mut word = [0];
        (&self.0).read_exact(&mut word).map(|()| word == [1])
    }

    /// The worker must keep no copy, with which it could answer for itself.
    pub fn hand_over(self, source: OwnedFd) -> io::Result<()> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let (mut extras, files) = (SendAncillaryBuffer::new(&mut space), [source.as_fd()]);
        extras.push(SendAncillaryMessage::ScmRights(&files));
        sendmsg(&self.0, &[IoSlice::new(&[0])], &mut extras, SendFlags::empty())?;
        Ok(())
    }

    pub(super) fn receive(&self) -> Option<OwnedFd> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut extras = RecvAncillaryBuffer::new(&mut space);
        recvmsg(&self.0, &mut [IoSliceMut::new(&mut [0])], &mut extras, RecvFlags::empty()).ok()?;
        let RecvAncillaryMessage::ScmRights(mut files) = extras.drain().next()? else {
            return None;
        };
        files.next()
    }
}

impl AsFd for Tie {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
