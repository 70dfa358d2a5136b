//! Tells a person's edits from what a build writes.
//!
//! It polls: a plugin is a few files, and that needs no care for new folders or mounted disks.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use dsh_eval::Cases;
use dsh_manifest::{Build, Kind, Manifest, Watch};
use dsh_os::Stamp;
use dsh_profile::Home;
use dsh_python::Requirements;
use walkdir::{DirEntry, WalkDir};

const PERIOD: Duration = Duration::from_millis(50);
const OUTPUT_FOLDERS: [&str; 4] = ["target", "dist", "node_modules", "__pycache__"];
/// Each marks a folder that a tool has filled.
const OUTPUT_MARKS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];
const NOT_SOURCES: [&str; 9] =
    [".o", ".a", ".d", ".so", ".lock", ".log", ".tgz", ".tsbuildinfo", "~"];
const CODE: &str = "c cc cjs cpp go h hpp js mjs mts py rs toml ts yml zig";
/// A file that changes during more builds in a row than this is taken for their output.
const STREAK: u32 = 2;
/// The same, for one that has been edited between builds: an editor may save it at every pause.
const EDITED_STREAK: u32 = 20;

type Stamps = BTreeMap<PathBuf, Stamp>;

pub struct Sources {
    dir: PathBuf,
    /// The folder too, unless the plugin is one file.
    source: PathBuf,
    /// What a lone script imports, Python's lock files, and the cases.
    named: Vec<PathBuf>,
    watch: Watch,
    /// The library that is built, dsh's own folders, and the files that its output goes to.
    ignored: Vec<PathBuf>,
    stamps: Stamps,
    edited: HashSet<PathBuf>,
    streaks: HashMap<PathBuf, u32>,
}

impl Sources {
    pub fn new(manifest: &Manifest, home: &Home) -> Self {
        let mut ignored = Vec::from_iter(home.folders().into_iter().cloned());
        ignored.extend(dsh_os::output_files());
        if manifest.kind() == Kind::Native && Build::plan(manifest).is_some() {
            ignored.extend(manifest.main_candidates());
        }
        let (named, watch, stamps, edited, streaks) = Default::default();
        let (dir, source) = (manifest.dir.clone(), manifest.source().to_owned());
        let mut sources = Self { dir, source, named, watch, ignored, stamps, edited, streaks };
        sources.begin_build();
        sources
    }

    pub fn begin_build(&mut self) {
        if let Ok(manifest) = Manifest::read(&self.source) {
            self.named = Vec::from_iter(manifest.lone.iter().flat_map(|_| manifest.imported()));
            self.named
                .extend(manifest.python().iter().flat_map(|_| Requirements::files(&manifest)));
            self.named.extend(Cases::places(&manifest));
            self.watch = manifest.watch;
        }
        self.stamps = self.scan();
    }

    /// Waits for edits, unless something has `changed` already, and for them to settle.
    pub async fn changed(&mut self, mut changed: BTreeSet<PathBuf>) -> Vec<PathBuf> {
        let mut pause = PERIOD;
        loop {
            tokio::time::sleep(pause).await;
            let began = Instant::now();
            let (now, _) = self.rescan();
            pause = PERIOD.max(20 * began.elapsed());
            // A file that never rests must not hold the build back.
            if !changed.is_empty() && now.is_subset(&changed) {
                return changed.into_iter().collect();
            }
            self.edited.extend(now.iter().cloned());
            changed.extend(now);
        }
    }

    /// What was edited during the build.
    pub fn end_build(&mut self) -> BTreeSet<PathBuf> {
        let (mut changed, before) = self.rescan();
        self.streaks.retain(|path, _| changed.contains(path));
        changed.retain(|path| {
            let limit = if self.edited.contains(path) { EDITED_STREAK } else { STREAK };
            let streak = self.streaks.entry(path.clone()).or_default();
            let came_or_went = before.contains_key(path) != self.stamps.contains_key(path);
            *streak = if came_or_went { u32::MAX } else { streak.saturating_add(1) };
            *streak <= limit
        });
        changed
    }

    /// What was edited while the plugin's calls ran. They may write data beside it, but no code.
    pub fn end_calls(&mut self) -> BTreeSet<PathBuf> {
        let (mut changed, _) = self.rescan();
        let is_code = |path: &Path| CODE.split(' ').any(|it| path.extension() == Some(it.as_ref()));
        changed.retain(|path| is_code(path) || self.edited.contains(path));
        changed
    }

    /// The paths that differ since the last scan, and that scan.
    fn rescan(&mut self) -> (BTreeSet<PathBuf>, Stamps) {
        let now = self.scan();
        let (before, now) = (std::mem::replace(&mut self.stamps, now), &self.stamps);
        let paths = before.keys().chain(now.keys());
        (paths.filter(|path| before.get(*path) != now.get(*path)).cloned().collect(), before)
    }

    fn scan(&self) -> Stamps {
        // Of a lone script, this finds only the script.
        let entries = WalkDir::new(&self.source).follow_links(true).into_iter();
        let entries =
            entries.filter_entry(|it| it.depth() == 0 || self.may_be_source(it)).flatten();
        let found = entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path);
        let watched = self.watch.expand().unwrap_or_default().files;
        let stamped = |path: PathBuf| {
            Some((path.strip_prefix(&self.dir).unwrap_or(&path).into(), Stamp::of(&path)?))
        };
        found.chain(self.named.clone()).chain(watched).filter_map(stamped).collect()
    }

    fn may_be_source(&self, entry: &DirEntry) -> bool {
        let name = entry.file_name().to_string_lossy();
        let is_output = match entry.file_type().is_dir() {
            true => {
                OUTPUT_FOLDERS.contains(&&*name)
                    || OUTPUT_MARKS.iter().any(|mark| entry.path().join(mark).exists())
            }
            false => NOT_SOURCES.iter().any(|ending| name.ends_with(ending)),
        };
        !is_output
            && !name.starts_with(['.', '#'])
            && !self.ignored.iter().any(|it| it == entry.path())
    }
}
