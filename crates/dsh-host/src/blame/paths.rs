//! Which path a sandbox has probably refused.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use dsh_os::{Sandbox, find_program, is_executable, may_write};

use super::words::{self, Mention};

const MAX_LINE_BYTES: usize = 2 << 10;
const SCRIPTS: [&str; 6] = ["js", "mjs", "cjs", "ts", "py", "so"];

#[derive(PartialEq)]
pub(super) enum Need {
    Read(PathBuf),
    Write(PathBuf),
    /// Only what exists can be granted, and its folder is too much to suggest.
    Make(PathBuf),
}

impl Need {
    pub fn path(&self) -> &Path {
        let (Self::Read(path) | Self::Write(path) | Self::Make(path)) = self;
        path
    }
}

pub(super) struct Rules<'a> {
    sandbox: &'a Sandbox,
    /// Where a relative path starts.
    folder: &'a Path,
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
}

impl<'a> Rules<'a> {
    pub fn new(sandbox: &'a Sandbox, folder: &'a Path) -> Self {
        let [readable, writable] = sandbox.reach();
        Self { sandbox, folder, readable, writable }
    }

    /// `line` tells of a denial. If it names no path, one of the call's `arguments` may be it.
    pub fn need_in(&self, line: &str, arguments: &[String]) -> Option<Need> {
        let line = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
        let (mut mentions, is_change) = (words::mentions(line), words::is_of_changing(line));
        if !mentions.iter().any(|it| it.is_subject || it.text.contains('/')) {
            let paths =
                arguments.iter().filter(|text| text.contains(['/', '.']) && !text.contains(": "));
            mentions.extend(paths.map(|text| Mention { text, is_subject: true }));
        }
        let need = mentions.iter().find_map(|mention| self.need_for(mention, is_change))?;
        let need = match need {
            Need::Write(path)
                if words::is_of_removing(line)
                    && mentions.iter().any(|it| self.is_at(it, &path)) =>
            {
                Need::Write(path.parent().filter(|folder| !is_personal(folder))?.to_owned())
            }
            need => need,
        };
        (!is_in(&self.sandbox.hidden, need.path())).then_some(need)
    }

    fn is_at(&self, mention: &Mention<'_>, real: &Path) -> bool {
        self.folder.join(mention.text).canonicalize().is_ok_and(|path| path == real)
    }

    fn need_for(&self, mention: &Mention<'_>, is_change: bool) -> Option<Need> {
        let Mention { text, is_subject } = *mention;
        let path = self.folder.join(text);
        let Ok(real) = path.canonicalize() else {
            let program = (self.sandbox.exec && !is_subject).then(|| find_program(text)).flatten();
            return match program {
                Some(program) => self.need_to_run(&program.canonicalize().ok()?),
                None => self.need_to_make(text.as_ref()).filter(|_| is_subject),
            };
        };
        let is_program = fs::metadata(&real).is_ok_and(|it| it.is_file() && is_executable(&it));
        if is_program && !(is_change && is_subject) {
            return self.need_to_run(&real);
        }
        if !is_change && !is_in(&self.readable, &real) {
            let is_meant = is_subject || !is_personal(&real);
            return (is_meant && can_read(&real)).then(|| Need::Read(with_its_package(&real)));
        }
        // What it may read, it can only have been refused for writing.
        let is_refused = is_subject && !is_in(&self.writable, &real);
        (is_refused && may_write(&real)).then_some(Need::Write(real))
    }

    /// A file that is not there is refused only to whoever would make it.
    fn need_to_make(&self, named: &Path) -> Option<Need> {
        let path = self.folder.join(named);
        let existing = path.ancestors().find(|folder| folder.exists())?;
        let folder = existing.canonicalize().ok()?;
        // With no folder of it in sight, it is more likely a URL's path.
        if named.is_absolute() && folder.parent().is_none() {
            return None;
        }
        if is_in(&self.writable, &folder) || !may_write(&folder) {
            return None;
        }
        let first_missing = path.strip_prefix(existing).ok()?.iter().next()?;
        Some(if is_personal(&folder) {
            Need::Make(folder.join(first_missing))
        } else {
            Need::Write(folder)
        })
    }

    fn need_to_run(&self, program: &Path) -> Option<Need> {
        let barred = |path: &Path| !is_in(&self.readable, path) && can_read(path);
        match barred(program) {
            true => Some(Need::Read(installation_of(program))),
            false => interpreter_of(program)
                .filter(|it| barred(it))
                .map(|it| Need::Read(installation_of(&it))),
        }
    }
}

fn is_in(folders: &[PathBuf], path: &Path) -> bool {
    folders.iter().any(|folder| path.starts_with(folder))
}

/// Whether the user could, were there no sandbox. Opening anything else could block, or act.
fn can_read(path: &Path) -> bool {
    !(path.is_file() || path.is_dir()) || File::open(path).is_ok()
}

fn interpreter_of(script: &Path) -> Option<PathBuf> {
    let mut start = [0; 256];
    let length = File::open(script).ok()?.read(&mut start).ok()?;
    let line = String::from_utf8_lossy(start[..length].strip_prefix(b"#!")?);
    Path::new(line.split_whitespace().next()?).canonicalize().ok()
}

/// Too much to suggest for the sake of one thing in it.
fn is_personal(folder: &Path) -> bool {
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    let is_shared = |name| home.as_ref().is_some_and(|home| home.join(name).starts_with(folder));
    folder.parent().is_none() || [".local", ".config"].into_iter().any(is_shared)
}

/// A program needs what was installed with it.
fn installation_of(program: &Path) -> PathBuf {
    let mut folders = program.ancestors().skip(1).take(2).filter(|folder| !is_personal(folder));
    let prefix = folders.clone().find(|folder| folder.join("bin").is_dir());
    prefix.or(folders.next()).map_or_else(|| program.to_owned(), with_its_package)
}

/// Code needs its neighbours.
fn with_its_package(path: &Path) -> PathBuf {
    let packages = path.ancestors().filter(|folder| folder.ends_with("node_modules")).last();
    let is_code = path.extension().is_some_and(|ending| SCRIPTS.iter().any(|it| ending == *it));
    let folder = path.parent().filter(|folder| is_code && !is_personal(folder));
    Sandbox::lasting(packages.or(folder).unwrap_or(path)).to_owned()
}
