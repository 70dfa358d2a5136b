//! A manifest's `watch`: more files whose change reloads the plugin.

use std::path::{Path, PathBuf};

use dsh_os::expand_tilde;
use globset::{GlobBuilder, GlobMatcher};
use walkdir::{DirEntry, WalkDir};

use crate::node::without_climbs;

/// Of files and folders that are looked at, for all of a plugin's globs.
const MAX_ENTRIES: usize = 10_000;
/// A wildcard passes these by, as it does all that is hidden.
const GENERATED: [&str; 4] = ["node_modules", "__pycache__", "site-packages", "target"];

#[derive(Debug, Default)]
pub struct Watch(Vec<Pattern>);

#[derive(Debug)]
struct Pattern {
    /// All that comes before the first wildcard.
    base: PathBuf,
    /// For paths from there.
    rest: GlobMatcher,
    depth: usize,
}

/// What the globs come to, at one moment.
#[derive(Debug, Default)]
pub struct Watched {
    pub files: Vec<PathBuf>,
    /// Those in which a new file could match, whether or not they exist.
    pub folders: Vec<PathBuf>,
}

impl Watch {
    pub(crate) fn new(globs: &[String], dir: &Path) -> Result<Self, String> {
        globs.iter().map(|glob| Pattern::new(glob, dir)).collect::<Result<_, _>>().map(Self)
    }

    pub fn expand(&self) -> Result<Watched, String> {
        let (mut watched, mut seen) = (Watched::default(), 0);
        for Pattern { base, rest, depth } in &self.0 {
            if !base.is_dir() {
                watched.files.push(base.clone());
                continue;
            }
            let walk = WalkDir::new(base).max_depth(*depth).sort_by_file_name().into_iter();
            for entry in walk.filter_entry(|it| it.depth() == 0 || !is_passed_by(it)).flatten() {
                seen += 1;
                if seen > MAX_ENTRIES {
                    return Err(format!(
                        "`watch` covers more than the limit of {MAX_ENTRIES} files"
                    ));
                }
                let inner = entry.path().strip_prefix(base).unwrap_or(entry.path());
                match entry.file_type().is_dir() || entry.depth() == 0 {
                    true if entry.depth() < *depth => watched.folders.push(entry.into_path()),
                    false if rest.is_match(inner) => watched.files.push(entry.into_path()),
                    _ => {}
                }
            }
        }
        Ok(watched)
    }
}

impl Pattern {
    /// A folder stands for all that is in it.
    fn new(glob: &str, dir: &Path) -> Result<Self, String> {
        if glob.trim().is_empty() || glob.starts_with(['!', '$']) {
            return Err(format!("{glob:?} is not a path or a glob, such as \"lib/**/*.py\""));
        }
        let wildcard = glob.find(['*', '?', '[', '{']);
        let split =
            wildcard.map_or(glob.len(), |at| glob[..at].rfind('/').map_or(0, |end| end + 1));
        let (base, rest) = (Path::new(&glob[..split]), &glob[split..]);
        let rest = if rest.is_empty() { "**" } else { rest };
        let built = GlobBuilder::new(rest).literal_separator(true).build();
        Ok(Self {
            base: without_climbs(&expand_tilde(base).unwrap_or_else(|| dir.join(base))),
            rest: built.map_err(|error| format!("{glob:?}: {}", error.kind()))?.compile_matcher(),
            depth: if rest.contains("**") { usize::MAX } else { rest.split('/').count() },
        })
    }
}

/// Editors' swap and backup files are among them.
fn is_passed_by(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~') || GENERATED.contains(&&*name)
}
