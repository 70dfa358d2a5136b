//! Makes a `.tgz` of what a plugin needs to run. The same files always give the same bytes.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::node::{is_script, without_climbs};
use dsh_manifest::{Build, Kind, MANIFEST_FILE, Manifest};
use dsh_python::{Requirements, module};
use flate2::Compression;
use flate2::write::GzEncoder;
use ignore::WalkBuilder;
use serde::Serialize;
use tar::{Builder, Header};

use crate::archive::{self, LABEL_FILE, Label};
use crate::hash::sha256_of;
use crate::source::is_archive;

/// What only building or testing needs, at the top of the plugin's folder.
const UNNEEDED_FOLDERS: &str = "node_modules target test tests";
const UNNEEDED_FILES: &str =
    "Cargo.lock Cargo.toml CMakeLists.txt Makefile dsh.test.yml go.mod go.sum";
const UNNEEDED_EXTENSIONS: &str = "a c cc cpp go h hpp o rs zig";
const TYPESCRIPT: &str = "ts mts";

/// It serializes to what `dsh plugin pack --json` prints.
#[derive(Serialize)]
pub struct Packed {
    pub path: PathBuf,
    pub sha256: String,
    pub platform: Option<String>,
    pub files: BTreeSet<PathBuf>,
    #[serde(skip)]
    pub warnings: Vec<Diagnostic>,
}

/// `libraries` are those that a native plugin loads.
pub fn pack(manifest: &Manifest, libraries: &[PathBuf], out: &Path) -> Result<Packed> {
    if !is_archive(&out.to_string_lossy()) {
        let refusal = Diagnostic::new(format!("{} is not the name of an archive", out.display()));
        return Err(refusal.hint("end it in .tgz, as `dsh plugin add` expects"));
    }
    manifest.existing_main()?;
    let imported = manifest.imported();
    let mut files = match manifest.lone {
        Some(_) => files_of_lone(manifest)?,
        None => needed_files(manifest, libraries, &imported)?,
    };
    let warnings = imported.iter().filter_map(|file| left_out(file, manifest, &files)).collect();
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
    dsh_profile::atomic::publish(out, |file| write(manifest, &files, &label, file))
        .cannot("write", out)?;
    Ok(Packed {
        path: out.to_owned(),
        sha256: sha256_of(out).cannot("read", out)?,
        platform,
        files,
        warnings,
    })
}

/// The script, what it imports and its lock file. The rest of its folder is not its own.
fn files_of_lone(manifest: &Manifest) -> Result<BTreeSet<PathBuf>> {
    let locks = Requirements::files(manifest).into_iter().filter(|file| file.is_file());
    manifest.own_paths().into_iter().chain(locks).map(|file| within(&manifest.dir, &file)).collect()
}

/// Relative to the plugin's folder.
fn needed_files(
    manifest: &Manifest,
    libraries: &[PathBuf],
    imported: &BTreeSet<PathBuf>,
) -> Result<BTreeSet<PathBuf>> {
    let (dir, mains) = (&manifest.dir, manifest.mains());
    let mut files = Manifest::files(dir);
    if manifest.python().is_some() {
        files.extend(Requirements::files(manifest));
        files.extend(Requirements::of(manifest)?.lists().iter().cloned());
    }
    files.retain(|file| file.is_file());
    files.extend(libraries.iter().skip(1).cloned());
    for script in mains.iter().filter(|main| main.extension().is_some_and(is_script)) {
        if let Some(output) = script.parent().filter(|folder| folder != dir) {
            files.extend(walk(output, dir, None)?);
        }
    }
    match &manifest.files {
        None => {
            let all = walk(dir, dir, Some(imported))?.into_iter();
            let guess = Guess::of(manifest);
            files.extend(all.filter(|file| imported.contains(file) || guess.may_need(file)));
        }
        Some(listed) => {
            for path in listed.iter().map(|path| dir.join(path)) {
                within(dir, &path).map_err(|e| e.at_key(&manifest.path(), "files"))?;
                path.metadata()
                    .cannot("pack", &path)
                    .map_err(|e| e.at_key(&manifest.path(), "files"))?;
                files.extend(walk(&path, dir, None)?);
            }
        }
    }
    files.iter().chain(&mains).map(|file| within(dir, file)).collect()
}

/// An imported file stays out only by its author's word, since it may hold their secrets.
fn left_out(file: &Path, manifest: &Manifest, packed: &BTreeSet<PathBuf>) -> Option<Diagnostic> {
    let (shown, hint) = match file.strip_prefix(&manifest.dir) {
        Ok(name) if packed.contains(name) => return None,
        Ok(name) => (name, "if the plugin needs it, name it in the manifest's `files`"),
        Err(_) => (file, "if the plugin needs it, move it into the plugin's folder"),
    };
    let message = format!("{} is imported, but is left out of the archive", shown.display());
    Some(Diagnostic::new(message).hint(hint))
}

/// The path from `dir` to `file`. A library's search path often has a `..` in it.
fn within(dir: &Path, file: &Path) -> Result<PathBuf> {
    without_climbs(file).strip_prefix(dir).map(Path::to_owned).map_err(|_| outside(file))
}

fn outside(file: &Path) -> Diagnostic {
    Diagnostic::new(format!("{} leads outside the plugin's folder", file.display()))
        .hint("copy it inside, or use `files` in the manifest to leave it out")
}

/// The files that are not hidden. A link counts as what it leads to, which must be within `dir`:
/// it could bring in any file of this machine. Given what is `imported`, it also leaves out what git
/// ignores, and the rest of the unneeded folders.
fn walk(folder: &Path, dir: &Path, imported: Option<&BTreeSet<PathBuf>>) -> Result<Vec<PathBuf>> {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).hidden(true).follow_links(true);
    walk.filter_entry(|entry| !is_made_for_python(entry.path()));
    if let Some(imported) = imported.cloned() {
        let dir = dir.to_owned();
        walk.git_ignore(true).require_git(false).filter_entry(move |entry| {
            let top = entry.path().strip_prefix(&dir).ok().and_then(|path| path.iter().next());
            let is_unneeded = is_among(UNNEEDED_FOLDERS, top) || is_made_for_python(entry.path());
            !is_unneeded || imported.iter().any(|file| file.starts_with(entry.path()))
        });
    }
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

/// Bytecode, an environment, or a copy of the module that dsh supplies.
fn is_made_for_python(path: &Path) -> bool {
    path.ends_with("__pycache__") || path.join("pyvenv.cfg").is_file() || module::is_copy(path)
}

/// Tells by its name whether a file that nothing is seen to import may be needed all the same.
struct Guess<'a> {
    manifest: &'a Manifest,
    /// A command such as `go run .` starts from sources.
    may_run_sources: bool,
    may_run_typescript: bool,
}

impl<'a> Guess<'a> {
    fn of(manifest: &'a Manifest) -> Self {
        let mains = manifest.mains();
        let is_built = Build::plan(manifest).is_some_and(|plan| plan.compiles());
        let is_output = |main: &PathBuf| {
            !is_among(TYPESCRIPT, main.extension())
                && (is_built || main.parent() != Some(&manifest.dir))
        };
        let is_compiled = manifest.package().is_none() && mains.iter().all(is_output);
        Self { manifest, may_run_sources: mains.is_empty(), may_run_typescript: !is_compiled }
    }

    fn may_need(&self, file: &Path) -> bool {
        let dir = &self.manifest.dir;
        let is_earlier_pack = is_among("tgz", file.extension())
            || is_archive(&file.to_string_lossy()) && file.parent() == Some(dir);
        let is_for_tsc = is_among(TYPESCRIPT, file.extension()) || file.ends_with("tsconfig.json");
        let is_source = is_among(UNNEEDED_FILES, file.file_name())
            || is_among(UNNEEDED_EXTENSIONS, file.extension())
            || self.manifest.kind() == Kind::Native && file.starts_with(dir.join("vendor"))
            || is_for_tsc && !self.may_run_typescript;
        !is_earlier_pack && (self.may_run_sources || !is_source)
    }
}

fn is_among(words: &str, word: Option<&std::ffi::OsStr>) -> bool {
    words.split(' ').any(|listed| word == Some(listed.as_ref()))
}

fn write(
    manifest: &Manifest,
    files: &BTreeSet<PathBuf>,
    label: &Label,
    out: &File,
) -> io::Result<()> {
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
    if manifest.lone.is_some() {
        let text = manifest.text.as_bytes();
        add(MANIFEST_FILE.as_ref(), text.len() as u64, false, &mut &text[..])?;
    }
    for name in files {
        let mut file = File::open(manifest.dir.join(name))?;
        let facts = file.metadata()?;
        add(name, facts.len(), dsh_os::is_executable(&facts), &mut file)?;
    }
    tar.into_inner()?.finish()?.flush()
}
