//! Has the kernel enforce a [`Sandbox`]. Landlock guards `files`, and seccomp the other `calls`,
//! some of which it puts to the warden.

mod calls;
mod files;
mod filter;
mod kernel;
mod mounts;
mod system;

use std::error::Error;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};

pub use kernel::Kernel;

use super::warden::{Half, Tie, Warden, split};
use crate::{Enforcement, Gap, Network, Sandbox};

const PROXIES: [&str; 5] =
    ["http_proxy", "https_proxy", "all_proxy", "npm_config_proxy", "npm_config_https_proxy"];

/// Each of the two processes that come of entering a sandbox.
pub enum Side {
    Outside(Warden),
    Inside(Confined),
}

pub struct Confined {
    pub gaps: Vec<Gap>,
    /// The worker has to be able to start its program, and no warden keeps that from starting more.
    must_filter_program: bool,
}

impl Sandbox {
    /// Returns twice: in this process, which must have only one thread, and in a confined child.
    pub fn enter(&self) -> Result<Side, Box<dyn Error>> {
        let kernel = Kernel::find();
        if let Some(shortfall) = kernel.shortfall(self.enforcement) {
            return Err(shortfall.into());
        }
        match split()? {
            Half::Warden { worker, signals, tie } => {
                Ok(Side::Outside(Warden::new(self, worker, signals, tie)))
            }
            Half::Worker(tie) => self.confine(kernel, tie).map(Side::Inside),
        }
    }

    /// The real paths below which it may read, and those below which it may write.
    pub fn reach(&self) -> [Vec<PathBuf>; 2] {
        let write = [&self.write[..], &system::WRITABLE.map(PathBuf::from)].concat();
        [[system::readable(self), self.read.clone(), write.clone()].concat(), write]
    }

    /// What to grant in place of `path`, if that is another for each process.
    pub fn lasting(path: &Path) -> &Path {
        if path.starts_with("/proc") { "/proc".as_ref() } else { path }
    }

    fn confine(&self, kernel: Kernel, tie: Tie) -> Result<Confined, Box<dyn Error>> {
        let can_judge = tie.can_judge()?;
        if let Some(abi) = kernel.abi() {
            let system = system::readable(self);
            let hidden = if mounts::mask(self, &system).is_ok() { &[][..] } else { &self.hidden };
            files::restrict(abi, self, &system, hidden)?;
        }
        drop_capabilities()?;
        set_no_new_privs(true)?;
        let questions = calls::questions(self, kernel);
        let is_asked = can_judge && !questions.is_empty();
        let source = is_asked.then(|| filter::install_asking(questions).ok()).flatten();
        let is_judged = source.map(|source| tie.hand_over(source)).transpose()?.is_some();
        let is_filtered = match self.filter(kernel, is_judged) {
            Ok(()) => true,
            Err(_) if self.enforcement == Enforcement::BestEffort => false,
            Err(error) => return Err(format!("it needs seccomp, which fails: {error}").into()),
        };
        if is_judged && self.network != Network::Any {
            send_clients_to_the_warden();
        }
        Ok(Confined {
            gaps: self.gaps(kernel, is_judged, is_filtered),
            must_filter_program: is_filtered && !is_judged && !self.exec,
        })
    }

    fn filter(&self, kernel: Kernel, is_judged: bool) -> io::Result<()> {
        filter::install(&filter::refusing(
            calls::refusals(self, kernel, is_judged),
            libc::EACCES,
        )?)?;
        filter::install(&filter::refusing(calls::absences(kernel), libc::ENOSYS)?)?;
        filter::install(&filter::other_abis())
    }

    fn gaps(&self, kernel: Kernel, is_judged: bool, is_filtered: bool) -> Vec<Gap> {
        let dev = Path::new("/dev");
        let mut granted = self.read.iter().chain(&self.write);
        let has_devices = granted.any(|path| path.starts_with(dev) || dev.starts_with(path));
        let holds_signals = is_filtered && (is_judged || calls::is_alone(self));
        let gaps = [
            (Gap::Files, kernel.abi().is_none() || !kernel.guards_truncation() && !is_filtered),
            (Gap::Network, !is_filtered && self.network != Network::Any),
            (Gap::Exec, !is_filtered && !self.exec),
            (Gap::Hosts, is_filtered && !is_judged && !self.network.hosts().is_empty()),
            (Gap::Signals, !kernel.scopes_signals() && !holds_signals),
            (Gap::Devices, !kernel.guards_devices() && has_devices),
        ];
        gaps.into_iter().filter_map(|(gap, is_open)| is_open.then_some(gap)).collect()
    }
}

impl Confined {
    /// For the command that starts the sandbox's `program`, which the main thread must spawn.
    pub fn prepare(&self, command: &mut Command) -> io::Result<()> {
        if self.must_filter_program {
            let filter = filter::refusing(calls::forks(), libc::EACCES)?;
            // SAFETY: installing a filter makes two system calls, and neither allocates nor locks.
            unsafe { command.pre_exec(move || filter::install(&filter)) };
        }
        Ok(())
    }
}

/// Clients are to connect as if directly, since the warden uses the user's proxy for them. And glibc
/// is to ask it for each name as it is written, by TCP.
fn send_clients_to_the_warden() {
    let is_proxy = |name: &str| PROXIES.iter().any(|proxy| name.eq_ignore_ascii_case(proxy));
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_proxy)) {
        // SAFETY: this process has only one thread.
        unsafe { env::remove_var(name) };
    }
    // SAFETY: as above.
    unsafe { env::set_var("RES_OPTIONS", "use-vc ndots:0") };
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
