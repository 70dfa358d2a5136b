//! The paths that a rule is about, as globs in the manner of `.gitignore`.

use std::path::Path;
use std::sync::Arc;

use dsh_sdk::prelude::*;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder, escape};

use crate::path::Folders;

pub struct Places {
    paths: Vec<Place>,
    except: Vec<Place>,
    folders: Arc<Folders>,
}

struct Place {
    written: String,
    /// For what it names, and for all that is below that.
    globs: GlobSet,
    /// Whether it starts from one folder, rather than from any.
    is_anchored: bool,
}

/// Case is ignored wherever that tightens a rule, since some disks ignore it.
#[derive(Clone, Copy, PartialEq)]
enum Case {
    Ignored,
    Exact,
}

impl Places {
    pub fn new(paths: &[&str], except: &[&str], folders: &Arc<Folders>) -> Result<Self> {
        let read = |globs: &[&str], case| -> Result<_> {
            let place = |glob: &&str| {
                Place::new(glob, case, folders).with_context(|| format!("the path `{glob}`"))
            };
            globs.iter().map(place).collect()
        };
        let (paths, except) = (read(paths, Case::Ignored)?, read(except, Case::Exact)?);
        Ok(Self { paths, except, folders: folders.clone() })
    }

    /// The glob that holds `path`. An exception for a link is none for what it leads to.
    pub fn holding(&self, path: &str) -> Option<&str> {
        self.folders.readings(path).iter().find_map(|path| {
            let holds = |place: &&Place| place.holds(path, &self.folders.workspace);
            let place = self.paths.iter().find(holds)?;
            self.except.iter().find(holds).is_none().then_some(&*place.written)
        })
    }
}

impl Place {
    fn new(written: &str, case: Case, folders: &Folders) -> Result<Self> {
        let glob = checked(written, folders)?;
        let name = glob.trim_end_matches('/');
        let is_anchored = match name {
            "" | "." | ".." | "~" => true,
            _ => name.contains('/') && !name.starts_with("**/"),
        };
        let forms = if is_anchored { anchored(&glob, folders) } else { vec![format!("**/{name}")] };
        let mut globs = GlobSetBuilder::new();
        for form in forms {
            // `a/**` is for `a` too, or the folder could be moved or searched.
            let form = form.trim_end_matches('/').trim_end_matches("/**");
            for glob in [if form.is_empty() { "/" } else { form }, &format!("{form}/**")] {
                let mut glob = GlobBuilder::new(glob);
                glob.literal_separator(true).case_insensitive(case == Case::Ignored);
                globs.add(glob.build().map_err(|error| anyhow!("{}", error.kind()))?);
            }
        }
        Ok(Self { written: written.to_owned(), globs: globs.build()?, is_anchored })
    }

    fn holds(&self, path: &Path, workspace: &Path) -> bool {
        if self.is_anchored {
            return self.globs.is_match(path);
        }
        // A workspace in a folder named `build` is not, as a whole, what the name `build` means.
        self.globs.is_match(path.strip_prefix(workspace).unwrap_or(path))
    }
}

/// With `.` and `~` in place of the variables for them, and without what would match nothing.
fn checked(written: &str, folders: &Folders) -> Result<String> {
    let (first, rest) = written.split_at(written.find('/').unwrap_or(written.len()));
    let first = match first {
        "$WORKSPACE" | "${WORKSPACE}" => ".",
        "$HOME" | "${HOME}" => "~",
        _ => first,
    };
    ensure!(!first.starts_with('$'), "the only variables are $WORKSPACE and $HOME");
    ensure!(!first.starts_with('!'), "leave a path out with `except`");
    ensure!(first != "~" || folders.home.is_some(), "there is no home folder");
    ensure!(first == "~" || !first.starts_with('~') || rest.is_empty(), "`~` is only your own");
    ensure!(!written.contains(", "), "give several as a list");
    let escapes_nothing = |rest: &str| rest.starts_with(|c: char| c.is_alphanumeric() || c == '.');
    ensure!(
        !written.split('\\').skip(1).any(escapes_nothing),
        "it is a glob, with `/` between names"
    );
    let mut after_wildcard = written.split('/').skip_while(|name| !is_wild(name));
    ensure!(!after_wildcard.any(|name| name == "." || name == ".."), "`..` follows a wildcard");
    Ok(format!("{first}{rest}"))
}

/// The absolute forms of `glob`. Its start is read as a path is, since it may hold a link too.
fn anchored(glob: &str, folders: &Folders) -> Vec<String> {
    let plain = glob.split_inclusive('/').take_while(|name| !is_wild(name));
    let (start, rest) = glob.split_at(plain.map(str::len).sum());
    let form = |start: &Path| {
        let start = escape(&start.to_string_lossy().replace('\\', r"\\"));
        format!("{}/{rest}", start.trim_end_matches('/'))
    };
    folders.readings(start).iter().map(|start| form(start)).collect()
}

fn is_wild(name: &str) -> bool {
    name.contains(['*', '?', '[', '{', '\\'])
}
