//! The process that stands between the worker and a command, to end all that the command starts.
//!
//! A process group would not do: `setsid` leaves it, and a worker that is killed signals nobody.
//! The keeper has a session of its own, so it outlives the worker, and it is a subreaper, so every
//! orphan below it becomes its child. It is a fork of a threaded process that never calls `exec`,
//! so nothing in it may allocate, lock or panic.

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{read, write};
use rustix::process::{
    Pid, Resource, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, getrlimit, kill_process,
    set_child_subreaper, setpgid, setsid, wait, waitid, waitpid,
};
use rustix::stdio::{dup2_stdin, stdin};

/// No Linux gives out a larger process id.
const MAX_PID: i32 = 1 << 22;

/// Makes the spawned child a keeper, with the command below it. The keeper sends the command's
/// wait status on `lifeline`, and whether others still run. After that, or when `lifeline` closes,
/// it ends every process. If it `lingers`, it first waits for those others.
pub fn interpose(command: &mut Command, lifeline: OwnedFd, lingers: bool) {
    let split = move || {
        setsid()?;
        set_child_subreaper(Some(getpid()))?;
        // SAFETY: the fork that this runs in has one thread.
        match unsafe { libc::fork() } {
            ..0 => Err(io::Error::last_os_error()),
            // In a group of its own, the command's `kill 0` spares the keeper.
            0 => Ok(setpgid(None, None)?),
            command => keep(command, &lifeline, lingers),
        }
    };
    // SAFETY: `split` makes only system calls.
    unsafe { command.pre_exec(split) };
}

fn keep(command: i32, lifeline: &OwnedFd, lingers: bool) -> ! {
    if let Ok(lifeline) = close_all_but(lifeline)
        && let Ok(exits) = block_signals()
        && let Some(status) = wait_for(command, lifeline, &exits, lingers)
    {
        let [a, b, c, d] = status.to_ne_bytes();
        let _ = write(lifeline, &[a, b, c, d, is_child(WaitId::All).into()]);
    }
    end_descendants();
    // SAFETY: unlike `exit`, it runs none of the worker's handlers.
    unsafe { libc::_exit(0) }
}

/// The worker's sockets, and the pipes and lifelines of all its commands, must be free to close.
fn close_all_but(lifeline: &OwnedFd) -> io::Result<BorrowedFd<'static>> {
    dup2_stdin(lifeline)?;
    // SAFETY: this process never returns to the owners of these descriptors.
    unsafe {
        if libc::syscall(libc::SYS_close_range, 1, u32::MAX, 0) != 0 {
            for descriptor in 1..getrlimit(Resource::Nofile).current.unwrap_or_default() {
                libc::close(descriptor as i32);
            }
        }
    }
    Ok(stdin())
}

/// Gives a descriptor that is readable after any signal, and so after any child's exit.
fn block_signals() -> io::Result<OwnedFd> {
    let mut all = MaybeUninit::uninit();
    // SAFETY: the set is filled before it is read, and the descriptor is new.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::sigprocmask(libc::SIG_BLOCK, all.as_ptr(), std::ptr::null_mut());
        match libc::signalfd(-1, all.as_ptr(), libc::SFD_NONBLOCK) {
            ..0 => Err(io::Error::last_os_error()),
            descriptor => Ok(OwnedFd::from_raw_fd(descriptor)),
        }
    }
}

/// Reaps orphans meanwhile. Gives `None` if the lifeline closes first.
fn wait_for(command: i32, lifeline: BorrowedFd, exits: &OwnedFd, lingers: bool) -> Option<i32> {
    let mut status = None;
    loop {
        while let Ok(Some((child, ending))) = wait(WaitOptions::NOHANG) {
            if child.as_raw_pid() == command {
                status = status.or(Some(ending.as_raw()));
            }
        }
        if status.is_some() && !(lingers && is_child(WaitId::All)) {
            return status;
        }
        let mut ready = [PollFd::new(&lifeline, PollFlags::IN), PollFd::new(exits, PollFlags::IN)];
        let _ = poll(&mut ready, None);
        if !ready[0].revents().is_empty() {
            return None;
        }
        let _ = read(exits, &mut [0; size_of::<libc::signalfd_siginfo>()]);
    }
}

/// Ends each child, whose own children then become the keeper's.
///
/// The sandbox hides `/proc`, so this asks of each id in turn whether it is a child. Ids are given
/// out in rising order, so one short pass upward meets every parent before its children. It counts
/// up from 1 as well, and may start again, in case the ids have wrapped around.
fn end_descendants() {
    let own = getpid().as_raw_pid();
    let pass = (1..=MAX_PID).flat_map(|step| [own + step, step]).filter_map(Pid::from_raw);
    let mut has_ended_one = true;
    while std::mem::take(&mut has_ended_one) {
        for pid in pass.clone().take_while(|_| is_child(WaitId::All)) {
            // A child's id is not reused before it is reaped, so this can hit nothing else.
            if is_child(WaitId::Pid(pid)) && kill_process(pid, Signal::KILL).is_ok() {
                let _ = waitpid(Some(pid), WaitOptions::empty());
                has_ended_one = true;
            }
        }
    }
}

fn is_child(id: WaitId) -> bool {
    let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    waitid(id, only_look).is_ok()
}
