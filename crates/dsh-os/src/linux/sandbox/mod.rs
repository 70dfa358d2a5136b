//! Has the kernel enforce a [`Sandbox`]. Landlock guards `files` and signals, and seccomp the other
//! `calls`.

mod calls;
mod files;
mod mounts;
mod system;

use std::error::Error;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use crate::Sandbox;

impl Sandbox {
    /// Whether this kernel can enforce everything.
    pub fn is_supported() -> bool {
        files::ruleset(false).is_ok()
    }

    /// Confines this process for good. It must have only one thread.
    pub fn enter(&self) -> Result<(), Box<dyn Error>> {
        let mut ruleset = files::ruleset(self.best_effort).map_err(
            |_| "it needs Landlock as of Linux 6.12, which this kernel lacks or has off",
        )?;
        let system = system::readable(self);
        let is_masked = mounts::mask(self, &system).is_ok();
        let hidden = if is_masked { &[][..] } else { &self.hidden };
        files::grant(&mut ruleset, self, &system, hidden)?;
        drop_capabilities()?;
        ruleset.restrict_self()?;
        let filtered =
            calls::filters(self)?.iter().try_for_each(|filter| seccompiler::apply_filter(filter));
        filtered.or_else(|error| if self.best_effort { Ok(()) } else { Err(error.into()) })
    }

    /// The worker had to be able to start `program`. Without `exec`, that can start nothing more.
    pub fn confine_program(&self, command: &mut Command) -> io::Result<()> {
        if self.exec {
            return Ok(());
        }
        let (filter, best_effort) =
            (calls::no_processes().map_err(io::Error::other)?, self.best_effort);
        let apply = move || match seccompiler::apply_filter(&filter) {
            Err(_) if !best_effort => Err(io::Error::last_os_error()),
            _ => Ok(()),
        };
        // SAFETY: applying a filter makes two system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(apply) };
        Ok(())
    }
}

/// Root keeps only what lets it use other users' files in the folders that it was granted.
fn drop_capabilities() -> io::Result<()> {
    let is_root = rustix::process::geteuid().is_root();
    let kept = if is_root {
        CapabilitySet::DAC_OVERRIDE | CapabilitySet::FOWNER
    } else {
        CapabilitySet::empty()
    };
    let mut sets = capabilities(None)?;
    sets.permitted &= kept;
    (sets.effective, sets.inheritable) = (sets.permitted, CapabilitySet::empty());
    Ok(set_capabilities(None, sets)?)
}
