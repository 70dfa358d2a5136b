//! Unpacks a `.tgz` that nobody has vouched for.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_profile::{Format, read_versioned};
use serde::{Deserialize, Serialize};
use tar::{Archive, Entry, EntryType};
use walkdir::WalkDir;

use crate::gzip::Gzip;
use crate::sparse::Sparse;

pub(crate) const MAX_BYTES: u64 = 2 << 30;
pub(crate) const MAX_FILES: usize = 200_000;
/// What `dsh plugin pack` adds to a plugin's files.
pub(crate) const LABEL_FILE: &str = "dsh-pack.json";

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Label {
    #[serde(default)]
    pub format: Format,
    /// Absent for a plugin that runs anywhere.
    pub platform: Option<String>,
}

pub(crate) fn platform() -> String {
    format!("{OS}-{ARCH}")
}

pub(crate) fn too_large() -> Diagnostic {
    Diagnostic::new(format!("an archive may not exceed the limit of 2 GiB or {MAX_FILES} files"))
        .hint("pack less: `files` in the manifest says what goes in")
}

/// Returns the folder that holds the files: `into`, or the archive's one top folder.
pub(crate) async fn unpack(file: &Path, into: &Path) -> Result<PathBuf> {
    let gzip = Gzip::new(BufReader::new(File::open(file).cannot("read", file)?));
    // The slack is for headers and padding.
    let mut archive = Archive::new(gzip.take(MAX_BYTES + MAX_FILES as u64 * 2048));
    archive.set_mask(0o022);
    let mut unpacked = Unpacked { root: into, bytes: 0, links: Vec::new() };
    for (count, entry) in archive.entries().map_err(damaged)?.enumerate() {
        if count >= MAX_FILES {
            return Err(too_large());
        }
        unpacked.add(entry.map_err(damaged)?)?;
        // Lets Ctrl-C in.
        tokio::task::consume_budget().await;
    }
    // Only the end of the stream has the checksum.
    let mut rest = archive.into_inner();
    io::copy(&mut rest, &mut io::sink()).map_err(damaged)?;
    if rest.limit() == 0 {
        return Err(too_large());
    }
    for (link, target) in &unpacked.links {
        match dsh_os::symlink(target, into.join(link)) {
            // An entry was meant to be written through it.
            Err(e) if e.kind() == io::ErrorKind::AlreadyExists => return Err(leaves("link", link)),
            made => made.cannot("unpack", link)?,
        }
    }
    let root = only_folder_in(into).unwrap_or(into.to_owned());
    check_links(&root)?;
    check_platform(&root).map(|()| root)
}

struct Unpacked<'a> {
    root: &'a Path,
    bytes: u64,
    /// Made last, so that no entry is ever written through one.
    links: Vec<(PathBuf, PathBuf)>,
}

impl Unpacked<'_> {
    fn add(&mut self, mut entry: Entry<'_, impl Read>) -> Result<()> {
        let mut sparse = Sparse::of(&mut entry).map_err(damaged)?;
        let name = match sparse.as_mut().and_then(|sparse| sparse.name.take()) {
            Some(name) => name,
            None => entry.path().map_err(damaged)?.into_owned(),
        };
        let target = entry.link_name().map_err(damaged)?.unwrap_or_default().into_owned();
        if !is_inside(&name) {
            return Err(leaves("entry", &name));
        }
        let size = sparse.as_ref().map_or(entry.size(), |sparse| sparse.size);
        self.bytes = self.bytes.saturating_add(size);
        if self.bytes > MAX_BYTES {
            return Err(too_large());
        }
        let path = self.root.join(&name);
        fs::create_dir_all(path.parent().unwrap_or(self.root)).cannot("unpack", &name)?;
        if let Some(sparse) = sparse {
            return sparse.unpack(&mut entry, &path).map_err(damaged);
        }
        match entry.header().entry_type() {
            EntryType::Directory => fs::create_dir_all(&path).cannot("unpack", &name)?,
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => {
                entry.unpack(&path).map_err(damaged)?;
            }
            EntryType::Symlink => self.links.push((name, target)),
            // What `tar` makes of a file that it was given twice.
            EntryType::Link if target == name => {}
            EntryType::Link if is_inside(&target) => {
                fs::hard_link(self.root.join(target), &path).cannot("unpack", &name)?
            }
            EntryType::Link => return Err(leaves("link", &name)),
            EntryType::XGlobalHeader => {}
            _ => {
                return Err(Diagnostic::new(format!(
                    "{} is not a file, a folder or a link",
                    name.display()
                ))
                .hint("do not trust this source"));
            }
        }
        Ok(())
    }
}

pub(crate) fn is_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// A link may climb as far as `root`, and then only descend. A `..` after a name could undo a step
/// through another link, and so lead anywhere.
pub(crate) fn check_links(root: &Path) -> Result<()> {
    for entry in WalkDir::new(root).min_depth(1) {
        let entry = entry.map_err(io::Error::from).cannot("read", root)?;
        if entry.path_is_symlink() {
            let link = entry.path();
            let target = link.read_link().cannot("read", link)?;
            let parts = target.components().filter(|part| *part != Component::CurDir);
            let climb = parts.clone().take_while(|part| *part == Component::ParentDir).count();
            if climb >= entry.depth() || !is_inside(&parts.skip(climb).collect::<PathBuf>()) {
                return Err(leaves("link", link.strip_prefix(root).unwrap_or(link)));
            }
        }
    }
    Ok(())
}

fn only_folder_in(folder: &Path) -> Option<PathBuf> {
    // The tar of macOS puts a `._NAME` beside a folder.
    let is_real = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b"._");
    let mut entries = fs::read_dir(folder).ok()?.flatten().filter(is_real);
    let first = entries.next()?;
    (entries.next().is_none() && first.file_type().ok()?.is_dir()).then(|| first.path())
}

fn check_platform(root: &Path) -> Result<()> {
    let label = read_versioned::<Label>(&root.join(LABEL_FILE));
    let label = label.map_err(|error| error.in_file(LABEL_FILE.as_ref()))?.unwrap_or_default();
    match label.platform.filter(|theirs| *theirs != platform()) {
        Some(theirs) => Err(Diagnostic::new(format!(
            "it was packed for another platform, {theirs}, and this machine is {}",
            platform()
        ))
        .hint("get an archive for this platform, or add the plugin's source")),
        None => Ok(()),
    }
}

fn leaves(what: &str, name: &Path) -> Diagnostic {
    Diagnostic::new(format!("the {what} {} leads outside the plugin's files", name.display()))
        .hint("do not trust this source")
}

fn damaged(error: io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot unpack the archive: {}", dsh_http::cause(&error))).hint(
        "it may be cut off, or not a .tgz file: get it again; for a repository, write git+URL",
    )
}
