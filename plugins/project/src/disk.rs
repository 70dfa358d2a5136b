//! Reads files as people save them, and warns of those that cannot be read.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use dsh_sdk::prelude::*;
use dsh_sdk::{Log, MAX_TEXT_BYTES, Sandbox};

/// More than a model can be given, even of UTF-16 with CRLF.
const MAX_FILE_BYTES: u64 = 5 * MAX_TEXT_BYTES as u64;

pub struct Disk {
    workspace: PathBuf,
    sandbox: Option<Sandbox>,
    log: Log,
    /// Files are read again and again, and one warning is enough.
    warnings: Mutex<HashSet<String>>,
}

impl Disk {
    pub fn new(ctx: &Context) -> Self {
        let (workspace, sandbox) = (ctx.workspace().to_owned(), ctx.sandbox().cloned());
        Self { workspace, sandbox, log: ctx.log(), warnings: Mutex::default() }
    }

    /// Paths from the settings, in full. Those in a workspace that is withheld are left out.
    pub fn resolve(&self, paths: &[impl AsRef<Path>]) -> Vec<PathBuf> {
        let has_workspace = self.sandbox.as_ref().is_none_or(|sandbox| sandbox.has_workspace);
        let resolve = |path: &Path| {
            if let Ok(rest) = path.strip_prefix("~").or(path.strip_prefix("$HOME")) {
                return std::env::home_dir().map(|home| home.join(rest));
            }
            let path = path.strip_prefix("$WORKSPACE").unwrap_or(path);
            (path.is_absolute() || has_workspace).then(|| self.workspace.join(path))
        };
        let full = paths.iter().filter_map(|path| resolve(path.as_ref()));
        full.map(|path| path.components().collect()).collect()
    }

    /// The path from the workspace, if it is in there.
    pub fn name<'a>(&self, path: &'a Path) -> std::path::Display<'a> {
        let inner = path.strip_prefix(&self.workspace).ok();
        inner.filter(|inner| !inner.as_os_str().is_empty()).unwrap_or(path).display()
    }

    /// Warns that `path` is not there. A profile serves many workspaces, so not of one in those.
    pub fn miss(&self, path: &Path) {
        if path.is_symlink() {
            self.warn(path, "it is a link to nothing");
        } else if !path.starts_with(&self.workspace) {
            self.warn(path, "it does not exist");
        }
    }

    pub fn warn(&self, path: &Path, problem: impl Display) {
        let warning = format!("{}: {problem:#}", self.name(path));
        if self.warnings.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.clone()) {
            self.log.warn(warning);
        }
    }

    /// What is in a folder, by name.
    pub fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let entries = fs::read_dir(folder).map_err(|error| self.explain(folder, error))?;
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        Ok(paths)
    }

    /// UTF-8, or what a byte order mark says, with `\n` between its lines.
    pub fn read(&self, file: &Path) -> Result<String> {
        // Opening a pipe would wait for ever.
        ensure!(fs::metadata(file)?.is_file(), "it is not a file");
        let mut bytes = Vec::new();
        let read = File::open(file).and_then(|it| it.take(MAX_FILE_BYTES).read_to_end(&mut bytes));
        let is_whole = (read.map_err(|error| self.explain(file, error))? as u64) < MAX_FILE_BYTES;
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!text.trim_end_matches('\0').contains('\0'), "it is not text; save it as UTF-8");
        if is_damaged && is_whole {
            self.warn(file, "it is not UTF-8, so some characters are lost; save it as UTF-8");
        }
        Ok(text.trim_end_matches('\0').replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// As much of `text`, which is from `file`, as fits in `room` bytes. Both the model and the user
    /// are told of a cut.
    pub fn fit(&self, file: &Path, mut text: String, room: usize) -> String {
        if text.len() > room {
            let limit = format!("the limit of {} KiB", MAX_TEXT_BYTES / 1024);
            self.warn(file, format_args!("it is past {limit}, so a model gets only its start"));
            let note = format!("\n\n[Cut at {limit}. The rest is in {}.]", file.display());
            text.truncate(text.floor_char_boundary(room.saturating_sub(note.len())));
            text += &note[..note.floor_char_boundary(room)];
        }
        text
    }

    fn explain(&self, path: &Path, error: io::Error) -> dsh_sdk::Error {
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let is_withheld = |sandbox: &&Sandbox| {
            let mut granted = sandbox.read.iter().chain(&sandbox.write);
            error.kind() == ErrorKind::PermissionDenied && !granted.any(|it| real.starts_with(it))
        };
        let Some(sandbox) = self.sandbox.as_ref().filter(is_withheld) else { return error.into() };
        let real = real.to_string_lossy();
        let real = shlex::try_quote(&real).unwrap_or_default();
        anyhow!(
            "the sandbox does not allow reading it; allow that with `{} --read {real}`",
            sandbox.grant
        )
    }
}

/// The one of `paths` that is named `name`, in that case or else in any, as Windows and macOS allow.
pub fn named<'a>(paths: &'a [PathBuf], name: &str) -> Option<&'a PathBuf> {
    let is_alike =
        |path: &&PathBuf| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
    paths.iter().find(|path| path.ends_with(name)).or_else(|| paths.iter().find(is_alike))
}
