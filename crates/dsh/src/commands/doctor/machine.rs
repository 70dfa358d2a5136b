//! The kernel, and the folders.

use std::fs;
use std::path::PathBuf;

use dsh_diagnostic::IoContext;
use dsh_host::{Host, Workspace, probe_sandbox};
use dsh_os::{Enforcement, Gap, Kernel};
use dsh_profile::Home;

use crate::check::Check;
use crate::invocation::Invocation;

const FOR_LANDLOCK: &str = "use Linux 5.15 or later, with `landlock` in its `lsm=` boot option";

pub(super) async fn kernel(host: &Host, enforcement: Enforcement) -> Check {
    let kernel = Kernel::find();
    let found = match kernel.landlock {
        0 => format!("{}, without Landlock", Kernel::release()),
        version => format!("{}, using Landlock version {version}", Kernel::release()),
    };
    let gaps = match probe_sandbox(host, enforcement).await {
        Ok(gaps) => gaps,
        Err(_) => {
            let (most, profile) = (kernel.most(enforcement), host.profile().option());
            let relax = format!("`dsh profile set sandbox={most}{profile}`");
            let upgrade =
                if most == Enforcement::Standard { "use Linux 6.12" } else { FOR_LANDLOCK };
            let message =
                format!("{found}: no confined plugin loads with `sandbox: {enforcement}`");
            return Check::failed("kernel", message, format!("{upgrade}; or run {relax}"));
        }
    };
    let Some(first) = gaps.first() else {
        let passed = Check::passed("kernel", format!("{found}: all permissions are enforced"));
        return match kernel.lets_files_move() {
            true => passed,
            false => {
                passed.hint("until Linux 5.19, a confined plugin moves no file between folders")
            }
        };
    };
    let each: Vec<_> = gaps.iter().map(|gap| format!("{gap} ({})", gap.meaning())).collect();
    let message = format!("{found}; unenforced for a confined plugin: {}", each.join(", "));
    Check::failed("kernel", message, remedy(*first))
}

fn remedy(gap: Gap) -> &'static str {
    match gap {
        Gap::Files => FOR_LANDLOCK,
        Gap::Network | Gap::Exec => "use a kernel that has seccomp filters",
        Gap::Hosts => {
            "run dsh under no other seccomp supervisor, with kernel.yama.ptrace_scope below 2; or \
             grant a plugin all of the network, with `dsh plugin grant NAME --network`"
        }
        Gap::Signals | Gap::Devices => "use Linux 6.12 or later",
    }
}

pub(super) fn folders(home: &Home) -> Check {
    let folders = [&home.config, &home.data, &home.cache];
    match folders.into_iter().try_for_each(try_to_write) {
        Ok(()) => {
            let [config, data, cache] = folders.map(|folder| folder.display());
            Check::passed("folders", format!("config {config}, data {data}, cache {cache}"))
        }
        Err(problem) => {
            let hint = "make it yours and writable, or set DSH_HOME to another folder";
            Check::failed("folders", problem, hint)
        }
    }
}

fn try_to_write(folder: &PathBuf) -> dsh_diagnostic::Result<()> {
    let file = folder.join(format!(".doctor-{}", std::process::id()));
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, "dsh"));
    let _ = fs::remove_file(file);
    written.cannot("write in", folder)
}

pub(super) fn workspace(dsh: &Invocation) -> Check {
    let name_one = "name a project with `--workspace DIR` or DSH_WORKSPACE";
    match (dsh.workspace.folder(), dsh.workspace.clone().unless_accidental()) {
        (Ok(folder), Workspace::Withheld) => Check::passed("workspace", folder.display())
            .hint(format!("it holds all of your files, so `dsh mcp` would grant none: {name_one}")),
        (Ok(folder), _) => Check::passed("workspace", folder.display()),
        (Err(problem), _) => Check::failed("workspace", problem, name_one),
    }
}
