//! The folder that the tools are confined to, and any others that the user has granted.
//!
//! The checks here give a clear refusal. Should another process swap a link in after one of them,
//! the manifest's `permissions` still hold.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use dsh_sdk::Sandbox;
use dsh_sdk::prelude::*;
use encoding_rs::Encoding;

use crate::disk;
use crate::text::Text;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Config {
    max_file_bytes: usize,
}

#[derive(Clone, Copy)]
pub enum Use {
    Read,
    Write,
}

pub struct Workspace {
    root: PathBuf,
    sandbox: Option<Sandbox>,
    max_file_bytes: usize,
    changes: Mutex<()>,
}

impl Workspace {
    pub fn open(ctx: &Context) -> Result<Self> {
        Ok(Self {
            root: ctx.workspace().canonicalize().context("cannot find the workspace")?,
            sandbox: ctx.sandbox().cloned(),
            max_file_bytes: ctx.config::<Config>()?.max_file_bytes,
            changes: Mutex::new(()),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where a `path` that is to be written really leads, whether or not anything is there yet.
    pub fn resolve(&self, path: &str) -> Result<PathBuf> {
        self.confine(path, &expanded(path), Use::Write)
    }

    /// As [`Self::resolve`], for what should be there. If it is not, a near name is offered.
    pub fn resolve_existing(&self, path: &str, purpose: Use) -> Result<PathBuf> {
        let real = self.confine(path, &expanded(path), purpose)?;
        match lookalike::suggest(&self.root, &real) {
            Some(question) => bail!("`{path}` does not exist; {question}"),
            None => Ok(real),
        }
    }

    /// As [`Self::resolve_existing`], but it may also be an attachment.
    pub fn resolve_to_read(&self, path: &str) -> Result<PathBuf> {
        if is_attachment(Path::new(path)) {
            return Ok(path.into());
        }
        self.resolve_existing(path, Use::Read)
    }

    /// As [`Self::resolve`], but a link at the end stands for itself.
    pub fn resolve_entry(&self, path: &str) -> Result<PathBuf> {
        let entry = expanded(path);
        match (entry.parent(), entry.file_name()) {
            (Some(folder), Some(name)) => Ok(self.confine(path, folder, Use::Write)?.join(name)),
            _ => Err(Code::InvalidArgs.error(format!("`{path}` does not end in a name"))),
        }
    }

    fn confine(&self, given: &str, path: &Path, purpose: Use) -> Result<PathBuf> {
        let (mut real, mut links) = (self.root.clone(), 0);
        let followed = follow(&mut real, path, &mut links);
        // First, so that an error does not tell whether something outside exists.
        if !self.allows(&real, purpose) {
            return Err(Code::Denied.error(self.refusal(given, &real, purpose)));
        }
        followed.with_context(|| format!("cannot follow `{given}`"))?;
        Ok(real)
    }

    fn allows(&self, real: &Path, purpose: Use) -> bool {
        let is_in = |folders: &[PathBuf]| folders.iter().any(|folder| real.starts_with(folder));
        match (&self.sandbox, purpose) {
            (Some(sandbox), Use::Read) => is_in(&sandbox.write) || is_in(&sandbox.read),
            (Some(sandbox), Use::Write) => is_in(&sandbox.write),
            (None, _) => real.starts_with(&self.root),
        }
    }

    fn refusal(&self, given: &str, real: &Path, purpose: Use) -> String {
        let problem = match real.starts_with(&self.root) {
            true => format!("`{given}` is not granted"),
            false => format!("`{given}` is outside the workspace, {}", self.root.display()),
        };
        let Some(sandbox) = &self.sandbox else { return problem };
        if !sandbox.has_workspace {
            return format!(
                "`{given}` is not granted: there is no workspace, since dsh was started in / or the \
                 home folder; the user can name one with `--workspace DIR` or DSH_WORKSPACE"
            );
        }
        // A file is replaced by another in its folder.
        let (option, path) = match purpose {
            Use::Read => ("--read", real),
            Use::Write => ("--write", real.parent().unwrap_or(real)),
        };
        let holds_home = std::env::home_dir().is_some_and(|home| home.starts_with(path));
        if holds_home || path.parent().is_none() {
            return format!("{problem}; name a folder, which the user can grant");
        }
        let path = path.to_string_lossy();
        let path = shlex::try_quote(&path).unwrap_or_default();
        format!("{problem}; the user can allow it with `{} {option} {path}`", sandbox.grant)
    }

    /// A resolved path as results give it.
    pub fn name(&self, path: &Path) -> String {
        let name = path.strip_prefix(&self.root).unwrap_or(path).to_string_lossy();
        if name.is_empty() { ".".into() } else { name.into_owned() }
    }

    pub fn read(&self, path: &Path, encoding: Option<&'static Encoding>) -> Result<Text> {
        let text =
            disk::read(path, self.max_file_bytes).and_then(|bytes| Text::decode(&bytes, encoding));
        text.with_context(|| format!("cannot read `{}`", self.name(path)))
    }

    /// Gives the size of the new file.
    pub fn write(&self, path: &Path, text: &Text) -> Result<usize> {
        let written = text.encode().and_then(|bytes| {
            self.admit(bytes.len())?;
            disk::replace(path, &bytes)?;
            Ok(bytes.len())
        });
        written.with_context(|| format!("cannot write `{}`", self.name(path)))
    }

    pub fn admit(&self, bytes: usize) -> Result<()> {
        disk::admit(bytes, self.max_file_bytes)
    }

    /// Models make several calls at once, and two edits of one file must both last.
    pub fn lock(&self) -> MutexGuard<'_, ()> {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// With the home folder in place of `~`.
fn expanded(path: &str) -> PathBuf {
    let in_home = Path::new(path).strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

/// Whether `path` is written as a folder's, which a `Path` forgets.
pub fn names_folder(path: &str) -> bool {
    path.ends_with('/') || path.ends_with("/.")
}

/// A plugin is not told where attachments are kept, so this goes by their form, `attachments/` and
/// a SHA-256. The sandbox refuses such a file in any folder but dsh's.
fn is_attachment(path: &Path) -> bool {
    let hash = path.file_stem().unwrap_or_default().as_encoded_bytes();
    path.is_absolute()
        && path.parent().is_some_and(|folder| folder.ends_with("attachments"))
        && hash.len() == 64
        && hash.iter().all(u8::is_ascii_hexdigit)
        && !path.is_symlink()
}

/// Walks `real` along `path`. Unlike `canonicalize`, this follows a link to what does not exist.
fn follow(real: &mut PathBuf, path: &Path, links: &mut usize) -> Result<()> {
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = real.pop(),
            Component::Prefix(_) | Component::RootDir => real.push(component),
            Component::Normal(name) => match fs::read_link(real.join(name)) {
                Ok(target) => {
                    *links += 1;
                    ensure!(*links <= MAX_LINKS, "its links go round in a circle");
                    follow(real, &target, links)?;
                }
                Err(error) => match error.kind() {
                    // Not a link, or not there.
                    ErrorKind::InvalidInput | ErrorKind::NotFound => real.push(name),
                    _ => return Err(error.into()),
                },
            },
        }
    }
    Ok(())
}
