//! Compiles and installs seccomp filters.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::io;
use std::os::fd::{FromRawFd, OwnedFd};

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// A system call, and the tests on its arguments that must all hold for the rule to apply.
pub(super) type Rule = (i64, Vec<Test>);

pub(super) enum Test {
    Int(u8, SeccompCmpOp, i32),
    NotNull(u8),
}

pub(super) fn always<const N: usize>(calls: [i64; N]) -> Vec<Rule> {
    calls.into_iter().map(|call| (call, Vec::new())).collect()
}

/// Has the calls that match fail.
pub(super) fn refusing(rules: Vec<Rule>, errno: i32) -> io::Result<BpfProgram> {
    compile(rules, SeccompAction::Errno(errno as u32)).map_err(io::Error::other)
}

pub(super) fn install(filter: &BpfProgram) -> io::Result<()> {
    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
}

/// Has the calls that match wait for an answer from whoever holds the result. It fails if an
/// earlier filter does the same, as WSL's may.
pub(super) fn install_asking(rules: Vec<Rule>) -> io::Result<OwnedFd> {
    // The compiler has no such action, so another stands in for it.
    let mut steps = compile(rules, SeccompAction::Trace(0)).map_err(io::Error::other)?;
    for step in steps.iter_mut().filter(|step| u32::from(step.code) == libc::BPF_RET) {
        if step.k == libc::SECCOMP_RET_TRACE {
            step.k = libc::SECCOMP_RET_USER_NOTIF;
        }
    }
    let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr().cast() };
    let attempt = |more: libc::c_ulong| {
        let (mode, flags) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
        // SAFETY: the kernel copies the steps, which have its layout, and the descriptor is new.
        unsafe {
            match libc::syscall(libc::SYS_seccomp, mode, flags | more, &raw const filter) {
                ..0 => Err(io::Error::last_os_error()),
                source => Ok(OwnedFd::from_raw_fd(source as i32)),
            }
        }
    };
    // As of Linux 5.19, a signal need not interrupt a call that the warden has begun on.
    attempt(libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV).or_else(|_| attempt(0))
}

fn compile(rules: Vec<Rule>, action: SeccompAction) -> Result<BpfProgram, BackendError> {
    let mut by_call = BTreeMap::<_, Vec<_>>::new();
    for (call, tests) in rules {
        let condition = |test| match test {
            Test::Int(argument, test, value) => {
                SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)
            }
            Test::NotNull(argument) => {
                SeccompCondition::new(argument, SeccompCmpArgLen::Qword, SeccompCmpOp::Ne, 0)
            }
        };
        let conditions = tests.into_iter().map(condition).collect::<Result<Vec<_>, _>>()?;
        // A call with no rules matches whatever its arguments.
        let rule = (!conditions.is_empty()).then(|| SeccompRule::new(conditions)).transpose()?;
        by_call.entry(call).or_default().extend(rule);
    }
    SeccompFilter::new(by_call, SeccompAction::Allow, action, ARCH.try_into()?)?.try_into()
}

/// x86-64 has every call again under a second number, with bit 30 set, which the rules would miss.
pub(super) fn other_abis() -> BpfProgram {
    let step = |code: u32, k, jf| seccompiler::sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, 1 << 30, 1),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ALLOW, 0),
    ]
}
