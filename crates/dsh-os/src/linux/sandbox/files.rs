//! The Landlock rules.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope,
};
use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, openat2};

use super::system;
use crate::Sandbox;

/// Handles all that this `abi` has, and no more, whatever the kernel may have besides.
pub(super) fn restrict(
    abi: ABI,
    sandbox: &Sandbox,
    system: &[PathBuf],
    hidden: &[PathBuf],
) -> Result<(), RulesetError> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let mut ruleset = ruleset.handle_access(AccessFs::from_all(abi))?;
    if !Scope::from_all(abi).is_empty() {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    let mut ruleset = ruleset.create()?;
    grant(&mut ruleset, abi, sandbox, system, hidden)?;
    ruleset.restrict_self().map(drop)
}

fn grant(
    ruleset: &mut RulesetCreated,
    abi: ABI,
    sandbox: &Sandbox,
    system: &[PathBuf],
    hidden: &[PathBuf],
) -> Result<(), RulesetError> {
    let read = AccessFs::from_read(abi);
    let write =
        AccessFs::from_all(abi) & !(AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::IoctlDev);
    let mut allow = |paths: &[PathBuf], access| -> Result<(), RulesetError> {
        let paths = paths.iter().flat_map(|path| around(path, hidden));
        (&mut *ruleset).add_rules(paths.filter_map(|path| rule(&path, access)).map(Ok)).map(drop)
    };
    allow(system, read)?;
    allow(&sandbox.read, read)?;
    allow(&system::WRITABLE.map(PathBuf::from), write)?;
    allow(&sandbox.write, write)?;
    // The folders that `around` goes past can still be listed.
    let granted = sandbox.read.iter().chain(&sandbox.write);
    let listings = granted.filter_map(|path| rule(path, AccessFs::ReadDir.into()));
    ruleset.add_rules(listings.map(Ok)).map(drop)
}

/// The path had no link in it when it was checked, so one that is there now is not followed.
fn rule(path: &Path, mut access: BitFlags<AccessFs>) -> Option<PathBeneath<File>> {
    let flags = OFlags::PATH | OFlags::CLOEXEC;
    let file =
        File::from(openat2(CWD, path, flags, Mode::empty(), ResolveFlags::NO_SYMLINKS).ok()?);
    if !file.metadata().ok()?.is_dir() {
        access &= AccessFs::from_file(ABI::V6);
    }
    (!access.is_empty()).then(|| PathBeneath::new(file, access))
}

/// Landlock has no way to deny. So where a hidden folder is inside `path`, everything beside it is
/// granted instead, and nothing new can be made in the folders above it.
fn around(path: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if !hidden.iter().any(|folder| folder.starts_with(path)) {
        return vec![path.to_owned()];
    }
    let is_hidden = hidden.iter().any(|folder| folder == path);
    let entries = fs::read_dir(path).into_iter().flatten().flatten().filter(|_| !is_hidden);
    let entries = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
    entries.flat_map(|entry| around(&entry.path(), hidden)).collect()
}
