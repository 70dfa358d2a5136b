//! Hides dsh's own folders from a plugin that was granted a folder above them, such as the user's
//! home. It takes a mount namespace, which some systems don't allow.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};

use rustix::fs::statvfs;
use rustix::mount::{
    MountFlags, MountPropagationFlags, mount, mount_bind_recursive, mount_change, mount_remount,
};
use rustix::process::{Pid, WaitOptions, getegid, geteuid, waitpid};
use rustix::thread::{UnshareFlags, unshare_unsafe};

use crate::Sandbox;

pub(super) fn mask(sandbox: &Sandbox, system: &[PathBuf]) -> io::Result<()> {
    let granted = || sandbox.read.iter().chain(&sandbox.write);
    let is_exposed =
        |folder: &&PathBuf| granted().chain(system).any(|path| folder.starts_with(path));
    let exposed: Vec<_> = sandbox.hidden.iter().filter(is_exposed).collect();
    if exposed.is_empty() {
        return Ok(());
    }
    enter_namespace()?;
    pin_folders_above(&exposed, &sandbox.write)?;
    for folder in exposed {
        let is_kept =
            |path: &&PathBuf| path.starts_with(folder) && *path != folder && path.is_dir();
        let mut kept: Vec<_> = granted()
            .filter(is_kept)
            .map(|path| Ok((path, File::open(path)?)))
            .collect::<io::Result<_>>()?;
        kept.sort_by_key(|(path, _)| *path);
        mount("dsh", folder, "tmpfs", MountFlags::empty(), c"mode=700")?;
        for (path, original) in kept {
            fs::create_dir_all(path)?;
            mount_bind_recursive(format!("/proc/self/fd/{}", original.as_raw_fd()), path)?;
            if !sandbox.write.contains(path) {
                make_read_only(path)?;
            }
        }
        make_read_only(folder)?;
    }
    // The working directory may be one that is now covered.
    std::env::set_current_dir(std::env::current_dir()?)
}

/// A mount point cannot be renamed. Any other folder could be, which would move dsh's files to where
/// the next worker sees them, and make room for a profile of the plugin's own.
fn pin_folders_above(hidden: &[&PathBuf], writable: &[PathBuf]) -> io::Result<()> {
    let above: BTreeSet<_> = hidden.iter().flat_map(|folder| folder.ancestors().skip(1)).collect();
    let is_movable =
        |folder: &&Path| writable.iter().any(|own| folder.starts_with(own) && folder != own);
    for folder in above.into_iter().filter(is_movable) {
        mount_bind_recursive(folder, folder)?;
    }
    Ok(())
}

fn enter_namespace() -> io::Result<()> {
    if unshare(UnshareFlags::NEWNS).is_ok() {
        return keep_mounts_within();
    }
    // Ubuntu lets anyone make a user namespace, but do nothing in it, and there is no way back out.
    if !works_in_a_child(enter_user_namespace) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    enter_user_namespace()
}

fn enter_user_namespace() -> io::Result<()> {
    let (user, group) = (geteuid().as_raw(), getegid().as_raw());
    unshare(UnshareFlags::NEWUSER | UnshareFlags::NEWNS)?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    keep_mounts_within()
}

fn unshare(flags: UnshareFlags) -> io::Result<()> {
    // SAFETY: no caller unshares the descriptor table.
    Ok(unsafe { unshare_unsafe(flags) }?)
}

fn keep_mounts_within() -> io::Result<()> {
    Ok(mount_change("/", MountPropagationFlags::DOWNSTREAM | MountPropagationFlags::REC)?)
}

fn works_in_a_child(attempt: fn() -> io::Result<()>) -> bool {
    // SAFETY: a worker has one thread until it is confined, and `_exit` runs none of its handlers.
    let child = match unsafe { libc::fork() } {
        // SAFETY: as above.
        0 => unsafe { libc::_exit(attempt().is_err().into()) },
        ..0 => return false,
        child => Pid::from_raw(child),
    };
    let ended = waitpid(child, WaitOptions::empty()).ok().flatten();
    ended.is_some_and(|(_, status)| status.exit_status() == Some(0))
}

fn make_read_only(path: &Path) -> io::Result<()> {
    // A user namespace may not drop these from a mount that it inherited.
    let locked = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
    let present = MountFlags::from_bits_retain(statvfs(path)?.f_flag.bits() as u32) & locked;
    Ok(mount_remount(path, MountFlags::BIND | MountFlags::RDONLY | present, "")?)
}
