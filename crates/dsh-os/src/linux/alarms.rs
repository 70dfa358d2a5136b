//! Tells that a family has stirred, so that one at rest needs no polling. No process can grow
//! without using the processor, and a shell starts its next command when the last has ended.

use std::future::poll_fn;
use std::os::fd::OwnedFd;
use std::task::Poll;
use std::time::Duration;
use std::{io, mem, ptr};

use rustix::process::{Pid, PidfdFlags, pidfd_open};
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;
use tokio::signal::unix::{Signal, SignalKind, signal};

use super::family::Family;

/// Enough for a runtime's own upkeep, and for little more than 50 MiB of growth.
const CPU_TIME: Duration = Duration::from_millis(25);
/// Each takes a descriptor and a timer.
const MAX_MEMBERS: usize = 64;

pub struct Alarms {
    /// Comes for every family's timers.
    signal: Signal,
    timers: Vec<Timer>,
    exits: Vec<AsyncFd<OwnedFd>>,
}

impl Alarms {
    /// For the members as last measured. The first `lasting` of them end only with the worker.
    pub fn set(family: &Family, lasting: usize) -> io::Result<Self> {
        if family.members().len() > MAX_MEMBERS {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        // First, since the signal would otherwise end this process.
        let signal = signal(SignalKind::from_raw(libc::SIGVTALRM))?;
        Ok(Self {
            signal,
            timers: family.members().map(Timer::on).collect::<Result<_, _>>()?,
            exits: family.members().skip(lasting).map(exit_of).collect::<Result<_, _>>()?,
        })
    }

    pub async fn rung(&mut self) {
        poll_fn(move |task| {
            while let Poll::Ready(Some(())) = self.signal.poll_recv(task) {
                if self.timers.iter().any(Timer::has_expired) {
                    return Poll::Ready(());
                }
            }
            let has_ended = self.exits.iter().any(|exit| exit.poll_read_ready(task).is_ready());
            if has_ended { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }
}

fn exit_of(process: Pid) -> io::Result<AsyncFd<OwnedFd>> {
    let handle = pidfd_open(process, PidfdFlags::empty())?;
    // SAFETY: it owns the descriptor, which so stays open.
    Ok(unsafe { AsyncFd::register_with_interest(handle, Interest::READABLE) }?)
}

/// Runs on the processor time of another process.
struct Timer(libc::timer_t);

// SAFETY: it is only a number, which names the timer to every thread.
unsafe impl Send for Timer {}

impl Timer {
    fn on(process: Pid) -> io::Result<Self> {
        let (mut clock, mut id) = (0, ptr::null_mut());
        // SAFETY: zero suits every field of both structs, and each pointer is to a local.
        unsafe {
            let (mut event, mut setting): (libc::sigevent, libc::itimerspec) = mem::zeroed();
            (event.sigev_notify, event.sigev_signo) = (libc::SIGEV_SIGNAL, libc::SIGVTALRM);
            setting.it_value.tv_nsec = CPU_TIME.subsec_nanos().into();
            if libc::clock_getcpuclockid(process.as_raw_pid(), &mut clock) != 0 {
                return Err(io::ErrorKind::NotFound.into());
            }
            if libc::timer_create(clock, &mut event, &mut id) != 0 {
                return Err(io::Error::last_os_error());
            }
            let timer = Self(id);
            match libc::timer_settime(id, 0, &setting, ptr::null_mut()) {
                0 => Ok(timer),
                _ => Err(io::Error::last_os_error()),
            }
        }
    }

    fn has_expired(&self) -> bool {
        // SAFETY: the timer exists, and zero suits every field of what it fills in.
        let left = unsafe {
            let mut setting: libc::itimerspec = mem::zeroed();
            libc::timer_gettime(self.0, &mut setting);
            setting.it_value
        };
        left.tv_nsec == 0
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        // SAFETY: the timer exists until now.
        unsafe { libc::timer_delete(self.0) };
    }
}
