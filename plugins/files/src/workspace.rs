//! The folder that the tools are confined to.
//!
//! The checks here give a clear refusal. Should another process swap a link in after one of them,
//! the manifest's `permissions` still hold.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use dsh_sdk::prelude::*;
use encoding_rs::Encoding;

use crate::disk;
use crate::text::Text;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Config {
    max_file_bytes: usize,
}

pub struct Workspace {
    root: PathBuf,
    max_file_bytes: usize,
    changes: Mutex<()>,
}

impl Workspace {
    pub fn open(root: &Path, config: Config) -> Result<Self> {
        Ok(Self {
            root: root.canonicalize().context("cannot find the workspace")?,
            max_file_bytes: config.max_file_bytes,
            changes: Mutex::new(()),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where `path` really leads, whether or not anything is there yet.
    pub fn resolve(&self, path: &str) -> Result<PathBuf> {
        self.confine(path, Path::new(path))
    }

    /// As [`Self::resolve`], for what should be there. If it is not, a near name is offered.
    pub fn resolve_existing(&self, path: &str) -> Result<PathBuf> {
        let real = self.resolve(path)?;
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
        self.resolve_existing(path)
    }

    /// As [`Self::resolve`], but a link at the end stands for itself.
    pub fn resolve_entry(&self, path: &str) -> Result<PathBuf> {
        match (Path::new(path).parent(), Path::new(path).file_name()) {
            (Some(folder), Some(name)) => Ok(self.confine(path, folder)?.join(name)),
            _ => Err(Code::InvalidArgs.error(format!("`{path}` does not end in a name"))),
        }
    }

    fn confine(&self, given: &str, path: &Path) -> Result<PathBuf> {
        let (mut real, mut links) = (self.root.clone(), 0);
        let followed = follow(&mut real, path, &mut links);
        // First, so that an error tells nothing of what lies outside.
        if !real.starts_with(&self.root) || Path::new(given).starts_with("~") {
            let root = self.root.display();
            return Err(Code::Denied.error(format!("`{given}` is outside the workspace, {root}")));
        }
        followed.with_context(|| format!("cannot follow `{given}`"))?;
        Ok(real)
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
