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

/// The first that can keep a worker from signalling its host.
const NEEDED: ABI = ABI::V6;

pub(super) fn ruleset(best_effort: bool) -> Result<RulesetCreated, RulesetError> {
    let level = if best_effort { CompatLevel::BestEffort } else { CompatLevel::HardRequirement };
    let ruleset = Ruleset::default().set_compatibility(level);
    ruleset.handle_access(AccessFs::from_all(NEEDED))?.scope(Scope::from_all(NEEDED))?.create()
}

pub(super) fn grant(
    ruleset: &mut RulesetCreated,
    sandbox: &Sandbox,
    system: &[PathBuf],
    hidden: &[PathBuf],
) -> Result<(), RulesetError> {
    let read = AccessFs::from_read(NEEDED);
    let write = AccessFs::from_all(NEEDED)
        & !(AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::IoctlDev);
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
        access &= AccessFs::from_file(NEEDED);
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
