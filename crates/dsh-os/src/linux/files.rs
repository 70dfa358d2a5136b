//! Files with their modes, and programs.

use std::fs::{DirBuilder, File};
use std::io;
pub use std::os::unix::fs::symlink;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustix::fs::{Access, access};

/// The program and the option that run a line of the shell's.
pub const SHELL: [&str; 2] = ["sh", "-c"];

/// Makes a folder that only its owner can look into.
pub fn create_private_dir(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Takes from others their rights to a file, and returns whether they had any.
pub fn make_private(path: &Path) -> io::Result<bool> {
    let mode = path.metadata()?.permissions().mode();
    let is_shared = mode & 0o077 != 0;
    if is_shared {
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700))?;
    }
    Ok(is_shared)
}

/// Makes a file that does not exist yet.
pub fn create_new(path: &Path, is_executable: bool) -> io::Result<File> {
    let mode = if is_executable { 0o777 } else { 0o666 };
    File::options().write(true).create_new(true).mode(mode).open(path)
}

pub fn is_executable(file: &std::fs::Metadata) -> bool {
    file.permissions().mode() & 0o100 != 0
}

/// Whether this user may change the file, or make one in the folder.
pub fn may_write(path: &Path) -> bool {
    access(path, Access::WRITE_OK).is_ok()
}

/// The program of that name on PATH; or, for an absolute path, that file if it is one.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let is_program = |path: &PathBuf| path.is_file() && access(path, Access::EXEC_OK).is_ok();
    std::env::split_paths(&std::env::var_os("PATH")?).map(|dir| dir.join(name)).find(is_program)
}

/// Starts a program that has none of dsh's streams, and that a Ctrl-C for dsh does not end.
pub fn start_apart(command: &mut Command) -> io::Result<()> {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.process_group(0).spawn()?;
    std::thread::spawn(move || child.wait());
    Ok(())
}
