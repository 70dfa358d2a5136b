//! Which files a listing or a search covers.

use std::fs;
use std::path::Path;

use dsh_sdk::prelude::*;
use ignore::overrides::{Override, OverrideBuilder};
use walkdir::{DirEntry, WalkDir};

use crate::Workspace;
use crate::ignored::Ignored;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Scope {
    /// A folder or file, relative to the workspace, such as `src`. By default, the workspace.
    #[serde(default)]
    path: String,
    /// Keeps only what matches below `path`, such as `*.rs` or `docs/**/*.md`. A leading `!` drops
    /// it instead.
    glob: Option<String>,
    /// Also covers what `.gitignore` and `.ignore` leave out.
    #[serde(default)]
    include_ignored: bool,
}

impl Scope {
    /// Goes in order of name, never through a link or into `.git`, and past what cannot be read.
    pub fn walk(
        &self,
        workspace: &Workspace,
        depth: Option<usize>,
        call: Call,
    ) -> Result<impl Iterator<Item = DirEntry> + use<>> {
        let start = workspace.resolve_to_read(&self.path)?;
        fs::metadata(&start).with_context(|| format!("cannot find `{}`", self.path))?;
        let glob = self.glob(&start).map_err(|error| Code::InvalidArgs.error(error))?;
        let mut ignored = (!self.include_ignored).then(|| Ignored::new(workspace.root(), &start));
        let dropped = glob.clone();
        let mut is_left_out = move |entry: &DirEntry| {
            entry.file_name() == ".git"
                || dropped.matched(entry.path(), entry.file_type().is_dir()).is_ignore()
                || ignored.as_mut().is_some_and(|ignored| ignored.covers(entry))
        };
        // A folder that does not match is entered all the same.
        let is_wanted = move |entry: &DirEntry| match (entry.file_type().is_dir(), entry.depth()) {
            (false, _) => true,
            (true, 0) => false,
            (true, _) => {
                glob.num_whitelists() == 0 || glob.matched(entry.path(), true).is_whitelist()
            }
        };
        let walk = WalkDir::new(&start).max_depth(depth.unwrap_or(usize::MAX)).sort_by_file_name();
        let walk =
            walk.into_iter().filter_entry(move |entry| entry.depth() == 0 || !is_left_out(entry));
        Ok(walk.take_while(move |_| !call.is_cancelled()).flatten().filter(is_wanted))
    }

    fn glob(&self, start: &Path) -> Result<Override, ignore::Error> {
        let glob = self.glob.as_deref().unwrap_or_default();
        let (sign, pattern) = glob.split_at(usize::from(glob.starts_with('!')));
        // A shell's `./src` is `/src` in the syntax of `.gitignore`.
        let pattern = &pattern[usize::from(pattern.starts_with("./"))..];
        OverrideBuilder::new(start).add(&[sign, pattern].concat())?.build()
    }

    pub fn has_glob(&self) -> bool {
        self.glob.is_some()
    }
}
