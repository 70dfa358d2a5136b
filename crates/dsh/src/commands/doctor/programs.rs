//! The programs that plugins need.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use dsh_os::find_program;
use tokio::process::Command;
use tokio::time::timeout;

use crate::check::Check;

const PATIENCE: Duration = Duration::from_secs(10);

struct Program {
    check: &'static str,
    command: &'static str,
    /// The oldest major and minor version that will do.
    oldest: [u32; 2],
    hint: &'static str,
}

const NODE: Program = Program {
    check: "node",
    command: "node",
    oldest: [20, 0],
    hint: "for JavaScript plugins, install Node.js 20 or later from https://nodejs.org",
};
const PYTHON: Program = Program {
    check: "python",
    command: "python3",
    oldest: [3, 10],
    hint: "for Python plugins, install Python 3.10 or later with your package manager",
};
const GIT: Program = Program {
    check: "git",
    command: "git",
    oldest: [2, 0],
    hint: "to add plugins from repositories, install git with your package manager",
};

/// `node` is the one that the profile names.
pub(super) async fn all(node: Option<PathBuf>) -> [Check; 3] {
    tokio::join!(NODE.check(node), PYTHON.check(None), GIT.check(None)).into()
}

impl Program {
    async fn check(&self, named: Option<PathBuf>) -> Check {
        let failed = |message: String| Check::failed(self.check, message, self.hint);
        let command = named.as_deref().and_then(Path::to_str).unwrap_or(self.command);
        let Some(path) = find_program(command) else {
            let place = if command.contains('/') { "" } else { " on PATH" };
            return failed(format!("there is no `{command}`{place}"));
        };
        let place = path.display();
        match version_of(&path).await {
            Some((numbers, version)) if numbers >= self.oldest => {
                Check::passed(self.check, format!("{version}, at {place}"))
            }
            Some((_, version)) => failed(format!("{version}, at {place}, is too old")),
            None => failed(format!("{place} does not answer `--version`")),
        }
    }
}

async fn version_of(program: &Path) -> Option<([u32; 2], String)> {
    let mut command = Command::new(program);
    let asked = command.arg("--version").stdin(Stdio::null()).kill_on_drop(true).output();
    let output = timeout(PATIENCE, asked).await.ok()?.ok().filter(|it| it.status.success())?;
    let text = String::from_utf8_lossy(&output.stdout);
    text.split_whitespace().map(|word| word.trim_start_matches('v')).find_map(|version| {
        let mut numbers = version.split('.').map(|number| number.parse().ok());
        Some(([numbers.next()??, numbers.next()??], version.to_owned()))
    })
}
