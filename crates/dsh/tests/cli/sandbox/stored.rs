//! dsh's own files stay out of reach, even inside a workspace that the plugin may write.

use std::fs;
use std::os::unix::fs::lchown;

use super::*;

const NO_NAMESPACE: &str = "-DLACKS=SYS_unshare";
/// As on Ubuntu 24.04, where one can be made but not used.
const IDLE_NAMESPACE: &str = "-DLACKS=SYS_mount";
/// Not nobody, whom a namespace shows in place of any user that it does not know.
const USER: u32 = 65533;

fn owner_of_the_workspace(kind: Kind) -> Dsh {
    let dsh = user_with(kind, "write: [$WORKSPACE], exec: true");
    fs::create_dir(dsh.path("deep")).unwrap();
    fs::rename(dsh.path("home"), dsh.path("deep/home")).unwrap();
    dsh
}

fn check(dsh: &Dsh, flags: &[&str]) {
    let mut server = dsh.on_lesser_machine(flags, &["mcp"]);
    let probes = Probes(Mcp::start(server.env("DSH_HOME", dsh.path("deep/home"))));
    probes.may("write", "inside/new");
    probes.may("write", "deep/home/data/profiles/default/held/new");
    probes.may_not("read", format!("deep/{PROFILE}"));
    probes.may_not("write", format!("deep/{PROFILE}"));
    probes.may_not("link", format!("deep/{PROFILE}"));
    probes.may_not("run", format!("cp deep/{PROFILE} inside/taken"));
    probes.may_not("write", "deep/home/new");
    probes.may_not("write", "deep/home/cache/attachments/new");

    // Only a mount namespace leaves the folders above dsh's open to new files.
    let mut unshare = dsh.program("unshare");
    unshare.args(["--map-root-user", "--mount", "true"]);
    unshare.envs(server.get_envs().filter_map(|(name, value)| Some((name, value?))));
    match Run::of(&mut unshare).status.success() {
        true => probes.may("write", "new"),
        false => probes.may_not("write", "new"),
    }
    // In a namespace that was only half set up, the user would be nobody.
    probes.may("run", "[ $(id -u) != 65534 ]");
    probes.may_not("move", "deep/home");
    probes.may_not("move", "deep");
}

#[test]
fn stored_files_are_hidden() {
    KINDS.into_iter().for_each(|kind| check(&owner_of_the_workspace(kind), &[]));
}

#[test]
fn stored_files_are_hidden_without_a_mount_namespace() {
    KINDS.into_iter().for_each(|kind| check(&owner_of_the_workspace(kind), &[NO_NAMESPACE]));
}

/// Only native, since another user may not be able to reach root's Node.
#[test]
fn stored_files_are_hidden_for_a_user_who_is_not_root() {
    let user = format!("-DUSER={USER}");
    for flags in [&[&*user][..], &[&user, NO_NAMESPACE], &[&user, IDLE_NAMESPACE]] {
        let dsh = owner_of_the_workspace(Kind::Native);
        if rustix::process::geteuid().is_root() {
            for entry in walkdir::WalkDir::new(dsh.path("")) {
                lchown(entry.unwrap().path(), Some(USER), Some(USER)).unwrap();
            }
        }
        check(&dsh, flags);
    }
}

#[test]
fn asking_for_stored_files_by_name_gives_nothing() {
    let dsh = user_with(Kind::Native, "write: [$WORKSPACE/home, $WORKSPACE/home/profiles]");
    Probes(dsh.mcp()).may_not("read", PROFILE);
}
