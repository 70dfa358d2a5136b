//! What a file system can do.

use std::path::Path;

/// The types, as `statfs` gives them, whose files another machine or system may change.
const SHARED: [u32; 13] = [
    0x0102_1997, // 9P: Windows drives in WSL 2, and QEMU's shares
    0x5346_4846, // Windows drives in WSL 1
    0x6573_5546, // FUSE: virtiofs, sshfs, and Docker Desktop's shares
    0x6a65_6a63, // Docker Desktop's fakeowner
    0x0000_6969, // NFS
    0xff53_4d42, // CIFS
    0xfe53_4d42, // SMB 2
    0x786f_4256, // VirtualBox
    0x7c7c_6673, // Parallels
    0x00c3_6400, // Ceph
    0x0bd0_0bd0, // Lustre
    0x5346_414f, // OpenAFS
    0x6b41_4653, // the kernel's AFS
];

/// Whether a file in `folder` can change with no event to tell of it.
pub fn may_change_unseen(folder: &Path) -> bool {
    rustix::fs::statfs(folder).is_ok_and(|mount| SHARED.contains(&(mount.f_type as u32)))
}
