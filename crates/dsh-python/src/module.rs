//! The Python that dsh carries: the module `dsh`, and the worker.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{IoContext, Result};
use dsh_profile::{Home, atomic};

use crate::digest::digest;

macro_rules! carried {
    ($($path:literal)*) => {
        &[$(($path, include_str!(concat!("../py/", $path)))),*]
    };
}

/// What an editor, a type checker or a test needs to `import dsh`, by path.
pub const PUBLIC: &[(&str, &str)] =
    carried!["dsh/__init__.py" "dsh/_calls.py" "dsh/_handlers.py" "dsh/py.typed"];

const WORKER: &[(&str, &str)] = carried![
    "boot.py" "dsh_worker/__init__.py" "dsh_worker/calls.py" "dsh_worker/debugging.py"
    "dsh_worker/docstrings.py"
    "dsh_worker/errors.py" "dsh_worker/handlers.py" "dsh_worker/lanes.py" "dsh_worker/logs.py"
    "dsh_worker/main.py" "dsh_worker/models.py" "dsh_worker/modules.py" "dsh_worker/objects.py"
    "dsh_worker/records.py"
    "dsh_worker/registry.py" "dsh_worker/requests.py" "dsh_worker/scalars.py" "dsh_worker/shape.py"
    "dsh_worker/shapes.py" "dsh_worker/signatures.py" "dsh_worker/values.py" "dsh_worker/wire.py"
];

/// The worker's first script, within [`unpacked`].
pub const BOOT: &str = "boot.py";
/// Runs a new environment's pip.
pub const INSTALL: &str = include_str!("../py/install.py");

/// Whether a folder is a copy of [`PUBLIC`], from any version of dsh.
pub fn is_copy(folder: &Path) -> bool {
    folder.ends_with("dsh")
        && folder.join("_handlers.py").is_file()
        && folder.join("py.typed").is_file()
}

/// A folder that has all of it. As files, Python keeps its bytecode, and a plugin's child processes
/// can import it. It is not in the cache, which may be deleted under a running worker.
pub fn unpacked(home: &Home) -> Result<PathBuf> {
    let all = || PUBLIC.iter().chain(WORKER);
    let name = digest(String::from_iter(all().map(|(_, text)| *text)));
    let folder = home.python_modules().join(name);
    let is_whole = |(path, text): &(&str, &str)| {
        folder.join(path).metadata().is_ok_and(|file| file.len() == text.len() as u64)
    };
    for (path, text) in all().filter(|file| !is_whole(file)) {
        atomic::write_cache(&folder.join(path), text.as_bytes()).cannot("write in", &folder)?;
    }
    folder.canonicalize().cannot("find", &folder)
}
