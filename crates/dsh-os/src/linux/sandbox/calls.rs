//! The system calls that Landlock leaves open: those that are refused, and those put to the warden.

use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};

use super::filter::Test::{self, Int, NotNull};
use super::filter::{Rule, always};
use super::kernel::Kernel;
use crate::linux::warden::SENDERS;
use crate::{Network, Sandbox};

/// Ways to reach other processes, and the user's keys.
const NEVER: [i64; 17] = [
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_perf_event_open,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
];
/// A filter cannot see into these, and programs do without them when they seem not to exist.
const OPAQUE: [i64; 2] = [libc::SYS_io_uring_setup, libc::SYS_clone3];
const INTERNET: [i32; 2] = [libc::AF_INET, libc::AF_INET6];
const SOCKET_TYPE_BITS: u64 = 0xf;
const F_SETOWN_EX: i32 = 15;
const FIOSETOWN: i32 = 0x8901;
const SIOCSPGRP: i32 = 0x8902;

pub(super) fn questions(sandbox: &Sandbox, kernel: Kernel) -> Vec<Rule> {
    let mut rules = Vec::new();
    if sandbox.network != Network::Any {
        rules.extend(INTERNET.map(|family| (libc::SYS_socket, vec![Int(0, Eq, family)])));
        rules.extend(always([libc::SYS_connect, libc::SYS_bind, libc::SYS_listen]));
        rules.push((libc::SYS_sendto, vec![NotNull(4)]));
    }
    if !sandbox.exec {
        rules.extend(starts(sandbox));
    }
    if !kernel.scopes_signals() {
        rules.extend(signals_to_others());
    }
    rules
}

/// `is_judged` tells whether the warden answers the [`questions`]. If not, what can be is refused.
pub(super) fn refusals(sandbox: &Sandbox, kernel: Kernel, is_judged: bool) -> Vec<Rule> {
    let mut rules = always(NEVER);
    rules.extend([
        // One end of a datagram pair can send to any Unix socket.
        (libc::SYS_socketpair, vec![Int(1, MaskedEq(SOCKET_TYPE_BITS), libc::SOCK_DGRAM)]),
        (libc::SYS_socketpair, vec![Int(1, MaskedEq(SOCKET_TYPE_BITS), libc::SOCK_RAW)]),
        // A limit put on another process can kill it.
        (libc::SYS_prlimit64, vec![Int(0, Ne, 0)]),
        (libc::SYS_ioctl, vec![Int(1, Eq, libc::TIOCSTI as i32)]),
        (libc::SYS_ioctl, vec![Int(1, Eq, libc::TIOCLINUX as i32)]),
        // Should the warden be lost, a plugin could otherwise answer in its place.
        (libc::SYS_seccomp, vec![has(1, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER as i32)]),
    ]);
    rules.extend(sockets(&sandbox.network, is_judged));
    if !kernel.guards_truncation() {
        rules.extend(truncations());
    }
    if !kernel.scopes_signals() {
        // These name who is to be signalled where a filter cannot see it.
        rules.push((libc::SYS_fcntl, vec![Int(1, Eq, F_SETOWN_EX)]));
        rules.extend([FIOSETOWN, SIOCSPGRP].map(|it| (libc::SYS_ioctl, vec![Int(1, Eq, it)])));
    }
    if !is_judged && is_alone(sandbox) {
        rules.extend(starts(sandbox));
        if !kernel.scopes_signals() {
            rules.extend(signals_to_others());
        }
    }
    rules
}

/// Those that are to seem not to exist.
pub(super) fn absences(kernel: Kernel) -> Vec<Rule> {
    let mut rules = always(OPAQUE);
    if !kernel.guards_truncation() {
        rules.extend(always([libc::SYS_openat2]));
    }
    if !kernel.scopes_signals() {
        rules.extend(always([libc::SYS_pidfd_send_signal]));
    }
    rules
}

/// Whether the worker will be the only process in the sandbox.
pub(super) fn is_alone(sandbox: &Sandbox) -> bool {
    !sandbox.exec && sandbox.program.is_none()
}

/// Never a Unix socket: through one, a desktop's or Docker's services run anything.
fn sockets(network: &Network, is_judged: bool) -> Vec<Rule> {
    let all_but = |families: &[i32]| {
        (libc::SYS_socket, families.iter().map(|&family| Int(0, Ne, family)).collect())
    };
    // Netlink lists the machine's addresses, which servers print.
    let with_netlink = || all_but(&[libc::AF_INET, libc::AF_INET6, libc::AF_NETLINK]);
    let mut rules = match network {
        Network::Any => return vec![with_netlink()],
        _ if !is_judged => return vec![all_but(&[])],
        _ if network.is_none() => vec![all_but(&INTERNET)],
        _ => {
            let other_uses = vec![Int(0, Eq, libc::AF_NETLINK), Int(2, Ne, libc::NETLINK_ROUTE)];
            vec![with_netlink(), (libc::SYS_socket, other_uses)]
        }
    };
    // TCP Fast Open connects without `connect`.
    let senders = [(libc::SYS_sendto, 3), (libc::SYS_sendmsg, 2), (libc::SYS_sendmmsg, 3)];
    rules.extend(senders.map(|(call, flags)| (call, vec![has(flags, libc::MSG_FASTOPEN)])));
    rules
}

/// The ways to empty a file without opening it for writing.
fn truncations() -> Vec<Rule> {
    #[cfg(target_arch = "x86_64")]
    let opens = [(libc::SYS_openat, 2), (libc::SYS_open, 1)];
    #[cfg(not(target_arch = "x86_64"))]
    let opens = [(libc::SYS_openat, 2)];
    let mut rules = always([libc::SYS_truncate]);
    for (call, flags) in opens {
        // The mode with both bits set is for neither reading nor writing.
        for mode in [libc::O_RDONLY, libc::O_WRONLY | libc::O_RDWR] {
            let has_mode = Int(flags, MaskedEq(0b11), mode);
            rules.push((call, vec![has(flags, libc::O_TRUNC), has_mode]));
        }
    }
    rules
}

/// The worker leads its own group, in a session that has nothing from outside.
fn signals_to_others() -> Vec<Rule> {
    let own = rustix::process::getpid().as_raw_pid();
    let is_other = |target| vec![Int(target, Ne, 0), Int(target, Ne, own), Int(target, Ne, -own)];
    let mut rules: Vec<_> = SENDERS.into_iter().map(|call| (call, is_other(0))).collect();
    let mut names_owner = is_other(2);
    names_owner.push(Int(1, Eq, libc::F_SETOWN));
    rules.push((libc::SYS_fcntl, names_owner));
    rules
}

fn starts(sandbox: &Sandbox) -> Vec<Rule> {
    let mut rules = forks();
    if sandbox.program.is_none() {
        rules.extend(always([libc::SYS_execve, libc::SYS_execveat]));
    }
    rules
}

pub(super) fn forks() -> Vec<Rule> {
    #[cfg(target_arch = "x86_64")]
    let mut rules = always([libc::SYS_fork, libc::SYS_vfork]);
    #[cfg(not(target_arch = "x86_64"))]
    let mut rules = Vec::new();
    rules.push((libc::SYS_clone, vec![Int(0, MaskedEq(libc::CLONE_THREAD as u64), 0)]));
    rules
}

fn has(argument: u8, flag: i32) -> Test {
    Int(argument, MaskedEq(flag as u64), flag)
}
