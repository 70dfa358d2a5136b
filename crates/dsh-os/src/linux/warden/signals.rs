//! Keeps signals within the sandbox, where Landlock is too old to.

use rustix::io::Errno;
use rustix::process::{Pid, getpid};

use super::notice::Notice;
use crate::linux::family::Family;
use crate::linux::stat::Stat;

/// Each names its target first.
pub const SENDERS: [i64; 5] = [
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// With `F_SETOWN`, `fcntl` names who is to be signalled for a file.
pub(super) fn is_sent_by(call: i64) -> bool {
    SENDERS.contains(&call) || call == libc::SYS_fcntl
}

pub(super) fn judge(notice: Notice) {
    let target = notice.int(if notice.call() == libc::SYS_fcntl { 2 } else { 0 });
    let Some(id) = target.checked_abs().and_then(Pid::from_raw) else {
        // Its own group, or nobody.
        return notice.allow();
    };
    let verdict = match target {
        -1 => Err(Errno::PERM),
        ..0 => check_group(id),
        _ => check_process(id),
    };
    match verdict {
        Ok(()) => notice.allow(),
        Err(error) => notice.fail(error),
    }
}

/// The warden adopts every orphan, so all that is in the sandbox is below it.
fn check_process(id: Pid) -> Result<(), Errno> {
    let mut stat = Stat::of(id).ok_or(Errno::SRCH)?;
    while let Some(parent) = stat.parent {
        if parent == getpid() {
            return Ok(());
        }
        // If a parent has just ended, its children have another by now.
        stat = Stat::of(parent)
            .or_else(|| Stat::of(id).filter(|_| is_gone(parent)))
            .ok_or(Errno::PERM)?;
    }
    Err(Errno::PERM)
}

/// Rather than hidden from this user.
fn is_gone(id: Pid) -> bool {
    rustix::process::test_kill_process(id) == Err(Errno::SRCH)
}

/// The worker has a session of its own, so a group is either all within the sandbox or all outside.
fn check_group(group: Pid) -> Result<(), Errno> {
    rustix::process::test_kill_process_group(group)?;
    let mut family = Family::of(getpid());
    family.measure(usize::MAX);
    let is_member = |id| id != getpid() && Stat::of(id).is_some_and(|it| it.group == Some(group));
    if family.members().any(is_member) { Ok(()) } else { Err(Errno::PERM) }
}
