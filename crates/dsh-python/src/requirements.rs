//! What a plugin asks for, from whichever of its files say so.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::python::script_block;
use dsh_manifest::yaml::Document;
use dsh_manifest::{Manifest, Toml, with_lf};
use dsh_os::Stamp;
use dsh_profile::{Dependencies, Dependency};
use serde_json::json;

use crate::digest::digest;
use crate::lock;
use crate::project::Project;
use crate::requirement::{located, name_of, needs_build, option};
use crate::version::Range;

const OWN_ENVIRONMENT: &str = ".venv";
const PROJECT_FILE: &str = "pyproject.toml";
const LIST_FILE: &str = "requirements.txt";
const EDITABLE: [&str; 2] = ["-e", "--editable"];
const MAX_LIST_BYTES: usize = 4 << 20;
/// Of lists that include each other.
const MAX_LISTS: usize = 64;

#[derive(Default)]
pub struct Requirements {
    pub python: Range,
    /// As in a requirements file, with every path whole and every `-r` filled in.
    lines: Vec<String>,
    /// Where its author would add one.
    pub file: Option<PathBuf>,
    constraints: Vec<String>,
    lock: Option<Toml>,
    own_environment: Option<PathBuf>,
    /// The lists that have been read, and the wheels and folders that lines name.
    lists: Vec<PathBuf>,
    local: Vec<PathBuf>,
}

impl Requirements {
    /// A lone script has only its own block, since the files beside it may be anyone's.
    pub fn of(manifest: &Manifest) -> Result<Self> {
        let (dir, main, mut all) = (&manifest.dir, manifest.main(), Self::default());
        let own = Some(dir.join(OWN_ENVIRONMENT)).filter(|it| it.join("bin").is_dir());
        if own.is_some() && manifest.lone.is_none() {
            return Ok(Self { own_environment: own, ..all });
        }
        if let Some(block) = script_block(&main)? {
            all.add_project(&block)?;
            all.lock = Toml::read(&lock_of(&main))?;
        }
        if !all.has_packages() {
            (all.own_environment, all.lock) = (own, None);
            if manifest.lone.is_none() {
                all.add_folder(dir)?;
            }
        }
        if all.has_packages() && !all.is_locked() {
            let pinned = Dependencies::Pinned.read(dir).into_iter();
            let pinned = pinned.filter(|it| matches!(it, Dependency::Python { .. }));
            all.constraints.extend(pinned.map(String::from));
        }
        Ok(all)
    }

    pub fn of_one(package: &str) -> Self {
        Self { lines: vec![package.into()], ..Self::default() }
    }

    pub fn of_debugger() -> Self {
        Self::of_one("debugpy>=1.8.23,<2")
    }

    /// The files that [`Requirements::of`] may look at, whether or not they exist.
    pub fn files(manifest: &Manifest) -> Vec<PathBuf> {
        let in_folder = [PROJECT_FILE, LIST_FILE].into_iter().chain(lock::FILES);
        let in_folder =
            in_folder.filter(|_| manifest.lone.is_none()).map(|it| manifest.dir.join(it));
        in_folder.chain([lock_of(&manifest.main())]).collect()
    }

    /// Where a project has its own environment.
    pub fn place_of_own(manifest: &Manifest) -> PathBuf {
        manifest.dir.join(OWN_ENVIRONMENT)
    }

    /// The other lists that its list includes.
    pub fn lists(&self) -> &[PathBuf] {
        &self.lists
    }

    pub fn own_environment(&self) -> Option<&Path> {
        self.own_environment.as_deref()
    }

    pub fn has_packages(&self) -> bool {
        self.packages().next().is_some()
    }

    /// By their names, where they have any.
    pub fn packages(&self) -> impl Iterator<Item = String> {
        let is_package =
            |line: &&String| !line.starts_with('-') || option(line, EDITABLE).is_some();
        self.lines.iter().filter(is_package).map(|line| name_of(line).unwrap_or(line.clone()))
    }

    /// A line that cannot be installed without running a package's code.
    pub fn to_be_built(&self) -> Option<&String> {
        self.lines.iter().chain(&self.constraints).find(|line| needs_build(line))
    }

    /// Whether the plugin's own files say which version of each package it gets.
    pub fn is_locked(&self) -> bool {
        self.lock.is_some() || self.lines.iter().any(|line| line.contains("--hash"))
    }

    pub fn lock_file(&self) -> Option<&Path> {
        self.lock.as_ref().map(|lock| &*lock.path)
    }

    /// The lines to install, and their constraints, by its lock file, which is parsed only now.
    pub fn locked(&self) -> Result<[Vec<String>; 2]> {
        let (mut lines, mut constraints) = (self.lines.clone(), self.constraints.clone());
        if let Some(lock) = &self.lock {
            constraints.extend(lock::apply(lock, &mut lines)?);
        }
        Ok([lines, constraints])
    }

    pub(crate) fn digest(&self) -> String {
        let files = self.local.iter().filter(|path| path.is_file());
        let wheels = Vec::from_iter(files.map(|path| Stamp::of(path)));
        let asked = json!((&self.python, &self.lines, &self.constraints, wheels));
        digest(asked.to_string() + self.lock.as_ref().map_or("", |lock| &lock.text))
    }

    /// Gives whether it has dependencies that dsh cannot read.
    fn add_project(&mut self, toml: &Toml) -> Result<bool> {
        let Project { python, lines, has_others } = Project::read(toml)?;
        for line in lines {
            self.add_line(&line, &toml.path);
        }
        (self.python, self.file) = (python, Some(toml.path.clone()));
        Ok(has_others)
    }

    fn add_folder(&mut self, dir: &Path) -> Result<()> {
        let (project, list) = (Toml::read(&dir.join(PROJECT_FILE))?, dir.join(LIST_FILE));
        let has_others = project.map(|it| self.add_project(&it)).transpose()?.unwrap_or(false);
        if self.has_packages() {
            let found = lock::FILES.map(|name| dir.join(name)).into_iter().find(|it| it.exists());
            self.lock = found.map(|path| Toml::read(&path)).transpose()?.flatten();
        }
        match (list.exists(), &self.lock) {
            (true, None) => {
                // It may be the project's own, compiled. Then its pins and hashes stand alone.
                let mut declared = std::mem::take(&mut self.lines);
                self.add_list(&list, false)?;
                let listed = Vec::from_iter(self.packages());
                declared.retain(|line| name_of(line).is_none_or(|name| !listed.contains(&name)));
                self.lines.extend(declared);
                (self.file, self.lock) = (Some(list), Toml::read(&dir.join(lock::STANDARD))?);
            }
            (false, _) if has_others => {
                return Err(Diagnostic::new("dsh reads only the `dependencies` under `[project]`")
                    .in_file(&dir.join(PROJECT_FILE))
                    .hint(
                        "list them there or in requirements.txt, or make a .venv that has them",
                    ));
            }
            _ => {}
        }
        Ok(())
    }

    fn add_list(&mut self, path: &Path, is_constraints: bool) -> Result<()> {
        let refusal =
            |problem: &str| Diagnostic::new(problem).in_file(path).hint("correct the list");
        if self.lists.len() == MAX_LISTS {
            return Err(refusal("lists of requirements include each other without end"));
        }
        self.lists.push(path.to_owned());
        let list = Document::read(path, MAX_LIST_BYTES)?;
        let text = list.ok_or_else(|| refusal("this list of requirements does not exist"))?.text;
        for line in with_lf(&text).replace("\\\n", " ").lines() {
            let line = line.split(" #").next().unwrap_or_default().trim();
            let beside = |name| path.with_file_name("").join(name);
            if line.is_empty() || line.starts_with('#') {
                continue;
            } else if let Some(name) = option(line, ["-r", "--requirement"]) {
                self.add_list(&beside(name), is_constraints)?;
            } else if let Some(name) = option(line, ["-c", "--constraint"]) {
                self.add_list(&beside(name), true)?;
            } else if is_constraints {
                self.constraints.push(line.into());
            // The plugin's own code is imported from where it is.
            } else if !matches!(option(line, EDITABLE).unwrap_or(line), "." | "./") {
                self.add_line(line, path);
            }
        }
        Ok(())
    }

    fn add_line(&mut self, line: &str, file: &Path) {
        let (line, path) = located(line, &file.with_file_name(""));
        self.lines.push(line);
        self.local.extend(path);
    }
}

/// Where `uv lock --script` writes.
fn lock_of(script: &Path) -> PathBuf {
    script.with_added_extension("lock")
}
