//! The seccomp filters, for what Landlock leaves open.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::Sandbox;

/// A system call, and the tests on its arguments that must all hold for it to be refused.
type Refusal = (i64, Vec<(u8, SeccompCmpOp, i32)>);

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
const SOCKET_TYPE_BITS: u64 = 0xf;

pub(super) fn filters(sandbox: &Sandbox) -> Result<Vec<BpfProgram>, BackendError> {
    // Never a Unix socket: through one, a desktop's or Docker's services run anything.
    let families =
        [libc::AF_INET, libc::AF_INET6, libc::AF_NETLINK].into_iter().filter(|_| sandbox.network);
    let mut refusals = vec![
        (libc::SYS_socket, families.map(|family| (0, Ne, family)).collect()),
        // One end of a datagram pair can send to any Unix socket.
        (libc::SYS_socketpair, vec![(1, MaskedEq(SOCKET_TYPE_BITS), libc::SOCK_DGRAM)]),
        (libc::SYS_socketpair, vec![(1, MaskedEq(SOCKET_TYPE_BITS), libc::SOCK_RAW)]),
        // A limit put on another process can kill it.
        (libc::SYS_prlimit64, vec![(0, Ne, 0)]),
        (libc::SYS_ioctl, vec![(1, Eq, libc::TIOCSTI as i32)]),
    ];
    refusals.extend(always(NEVER));
    if !sandbox.exec && sandbox.program.is_none() {
        refusals.extend(always([libc::SYS_execve, libc::SYS_execveat]).chain(forks()));
    }
    Ok(vec![compile(refusals, libc::EACCES)?, compile(always(OPAQUE), libc::ENOSYS)?, other_abis()])
}

pub(super) fn no_processes() -> Result<BpfProgram, BackendError> {
    compile(forks(), libc::EACCES)
}

fn forks() -> impl Iterator<Item = Refusal> {
    #[cfg(target_arch = "x86_64")]
    let old_forms = [libc::SYS_fork, libc::SYS_vfork];
    #[cfg(not(target_arch = "x86_64"))]
    let old_forms = [];
    always(old_forms).chain([(libc::SYS_clone, vec![(0, MaskedEq(libc::CLONE_THREAD as u64), 0)])])
}

fn always<const N: usize>(calls: [i64; N]) -> impl Iterator<Item = Refusal> {
    calls.into_iter().map(|call| (call, Vec::new()))
}

fn compile(
    refusals: impl IntoIterator<Item = Refusal>,
    errno: i32,
) -> Result<BpfProgram, BackendError> {
    let mut rules = BTreeMap::<_, Vec<_>>::new();
    for (call, tests) in refusals {
        let condition = |(argument, test, value): (_, _, i32)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)
        };
        let conditions = tests.into_iter().map(condition).collect::<Result<Vec<_>, _>>()?;
        // A call with no rules is refused whatever its arguments.
        let rule = (!conditions.is_empty()).then(|| SeccompRule::new(conditions)).transpose()?;
        rules.entry(call).or_default().extend(rule);
    }
    SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        SeccompAction::Errno(errno as u32),
        ARCH.try_into()?,
    )?
    .try_into()
}

/// x86-64 has every call again under a second number, with bit 30 set, which the rules would miss.
fn other_abis() -> BpfProgram {
    let step = |code: u32, k, jf| seccompiler::sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, 1 << 30, 1),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ALLOW, 0),
    ]
}
