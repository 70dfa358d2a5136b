//! Makes a `.tgz` of what a plugin needs to run. The same files always give the same bytes.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Component, Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::{Kind, Manifest};
use flate2::Compression;
use flate2::write::GzEncoder;
use ignore::WalkBuilder;
use serde::Serialize;
use tar::{Builder, Header};

use crate::archive::{self, LABEL_FILE, Label};
use crate::fetch::sha256_of;
use crate::source::is_archive;

/// What only building or testing needs, at the top of the plugin's folder.
const UNNEEDED_FOLDERS: &str = "node_modules target test tests";
const UNNEEDED_FILES: &str = "Cargo.lock Cargo.toml CMakeLists.txt Makefile go.mod go.sum";
const UNNEEDED_EXTENSIONS: &str = "a c cc cpp go h hpp o rs zig";

/// It serializes to what `dsh plugin pack --json` prints.
#[derive(Serialize)]
pub struct Packed {
    pub path: PathBuf,
    pub sha256: String,
    pub platform: Option<String>,
    pub files: BTreeSet<PathBuf>,
}

/// `libraries` are those that a native plugin loads.
pub fn pack(manifest: &Manifest, libraries: &[PathBuf], out: &Path) -> Result<Packed> {
    if !is_archive(&out.to_string_lossy()) {
        let refusal = Diagnostic::new(format!("{} is not the name of an archive", out.display()));
        return Err(refusal.hint("end it in .tgz, as `dsh plugin add` expects"));
    }
    let mut files = needed_files(manifest, libraries)?;
    let earlier = out.canonicalize().ok();
    files.retain(|file| file != Path::new(LABEL_FILE) && earlier != Some(manifest.dir.join(file)));
    let sizes = files.iter().filter_map(|file| manifest.dir.join(file).metadata().ok());
    if files.len() >= archive::MAX_FILES
        || sizes.map(|file| file.len()).sum::<u64>() > archive::MAX_BYTES
    {
        return Err(archive::too_large());
    }
    let is_native = |file: &PathBuf| is_among("node so", file.extension());
    let platform =
        (manifest.kind() == Kind::Native || files.iter().any(is_native)).then(archive::platform);
    let label = Label { platform: platform.clone(), ..Label::default() };
    dsh_profile::atomic::publish(out, |file| write(&manifest.dir, &files, &label, file))
        .cannot("write", out)?;
    Ok(Packed {
        path: out.to_owned(),
        sha256: sha256_of(out).cannot("read", out)?,
        platform,
        files,
    })
}

/// Relative to the plugin's folder.
fn needed_files(manifest: &Manifest, libraries: &[PathBuf]) -> Result<BTreeSet<PathBuf>> {
    let (dir, main) = (&manifest.dir, manifest.existing_main()?);
    let mut files: Vec<_> = Manifest::files(dir).filter(|file| file.is_file()).collect();
    files.extend(libraries.iter().skip(1).cloned());
    if let (Kind::Node, Some(output)) =
        (manifest.kind(), main.parent().filter(|folder| folder != dir))
    {
        files.extend(walk(output, dir, false)?);
    }
    match &manifest.files {
        None => {
            let all = walk(dir, dir, true)?.into_iter();
            files.extend(all.filter(|file| may_be_needed(file, manifest, &main)));
        }
        Some(listed) => {
            for path in listed.iter().map(|path| dir.join(path)) {
                within(dir, &path).map_err(|e| e.at_key(&manifest.path(), "files"))?;
                path.metadata()
                    .cannot("pack", &path)
                    .map_err(|e| e.at_key(&manifest.path(), "files"))?;
                files.extend(walk(&path, dir, false)?);
            }
        }
    }
    files.iter().chain([&main]).map(|file| within(dir, file)).collect()
}

/// The path from `dir` to `file`. A library's search path often has a `..` in it.
fn within(dir: &Path, file: &Path) -> Result<PathBuf> {
    let mut direct = PathBuf::new();
    for part in file.components() {
        match part {
            Component::ParentDir => _ = direct.pop(),
            _ => direct.push(part),
        }
    }
    direct.strip_prefix(dir).map(Path::to_owned).map_err(|_| outside(file))
}

fn outside(file: &Path) -> Diagnostic {
    Diagnostic::new(format!("{} leads outside the plugin's folder", file.display()))
        .hint("copy it inside, or use `files` in the manifest to leave it out")
}

/// The files that are not hidden. A link counts as what it leads to, which must be within `dir`:
/// it could bring in any file of this machine.
fn walk(folder: &Path, dir: &Path, honours_ignores: bool) -> Result<Vec<PathBuf>> {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).hidden(true).git_ignore(honours_ignores).require_git(false);
    walk.follow_links(true).filter_entry(move |entry| {
        !(honours_ignores
            && entry.depth() == 1
            && is_among(UNNEEDED_FOLDERS, Some(entry.file_name())))
    });
    let mut files = Vec::new();
    for entry in walk.build() {
        let entry = match entry {
            // A link to nothing, such as an editor's lock.
            Err(e) if e.io_error().is_some_and(|e| e.kind() == io::ErrorKind::NotFound) => continue,
            entry => entry.map_err(io::Error::other).cannot("pack", folder)?,
        };
        let path = entry.path();
        if !path.canonicalize().cannot("pack", path)?.starts_with(dir) {
            return Err(outside(path));
        }
        files.extend(path.is_file().then(|| path.to_owned()));
    }
    Ok(files)
}

fn may_be_needed(file: &Path, manifest: &Manifest, main: &Path) -> bool {
    let is_typescript = |path: &Path| is_among("ts mts", path.extension());
    let is_compiled = manifest.package().is_none() && !is_typescript(main);
    let is_for_tsc = is_typescript(file) || file.ends_with("tsconfig.json");
    let is_vendored_source =
        manifest.kind() == Kind::Native && file.starts_with(manifest.dir.join("vendor"));
    let is_earlier_pack = is_among("tgz", file.extension())
        || is_archive(&file.to_string_lossy()) && file.parent() == Some(&manifest.dir);
    !(is_vendored_source
        || is_earlier_pack
        || is_among(UNNEEDED_FILES, file.file_name())
        || is_among(UNNEEDED_EXTENSIONS, file.extension())
        || is_compiled && is_for_tsc)
}

fn is_among(words: &str, word: Option<&std::ffi::OsStr>) -> bool {
    words.split(' ').any(|listed| word == Some(listed.as_ref()))
}

fn write(dir: &Path, files: &BTreeSet<PathBuf>, label: &Label, out: &File) -> io::Result<()> {
    let mut tar = Builder::new(GzEncoder::new(BufWriter::new(out), Compression::default()));
    let mut add = |name: &Path, size, is_executable, content: &mut dyn Read| {
        let mut header = Header::new_gnu();
        header.set_size(size);
        header.set_mode(if is_executable { 0o755 } else { 0o644 });
        header.set_mtime(0);
        header.set_uid(0);
        header.set_gid(0);
        tar.append_data(&mut header, Path::new("package").join(name), content.take(size))
    };
    let label = serde_json::to_vec(label)?;
    add(LABEL_FILE.as_ref(), label.len() as u64, false, &mut &label[..])?;
    for name in files {
        let mut file = File::open(dir.join(name))?;
        let facts = file.metadata()?;
        add(name, facts.len(), dsh_os::is_executable(&facts), &mut file)?;
    }
    tar.into_inner()?.finish()?.flush()
}
