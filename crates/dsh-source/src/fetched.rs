//! From a remote source to a version in the store.

use std::fs;
use std::path::{Component, Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::Manifest;
use dsh_manifest::node::PackageJson;
use dsh_profile::{Dependencies, Dependency, Origin, PluginStore, ServerPlugin, atomic};
use tempfile::TempDir;

use crate::archive::is_inside;
use crate::fetch::Files;
use crate::npm::{Installation, Scripts};
use crate::server::{PLUGINS, Release, is_only_a_program};
use crate::source::expect_pin;
use crate::{Condition, OnDownload, Remote, inventory, npm, python};

/// Which of a source's versions to fetch.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// What it has now. `path` is the plugin's folder within it.
    Present { path: Option<&'a Path> },
    /// Exactly what was fetched before, and with those packages.
    Pinned(&'a Origin, &'a [Dependency]),
}

/// Files that are not in the store yet.
pub struct Fetched {
    pub origin: Origin,
    root: PathBuf,
    release: Option<Release>,
    /// The versions that its dependencies are to have.
    packages: Vec<Dependency>,
    scratch: TempDir,
}

impl Fetched {
    pub async fn from(
        store: &PluginStore,
        remote: &Remote,
        wanted: Wanted<'_>,
        may_build: bool,
        on_download: OnDownload<'_>,
    ) -> Result<Self> {
        let (asked, path, packages) = match wanted {
            Wanted::Present { path } => (remote.clone(), folder_within(path)?, Vec::new()),
            Wanted::Pinned(old, packages) => {
                (remote.at_pin(old)?, folder_within(old.path.as_deref())?, packages.to_vec())
            }
        };
        let scratch = store.scratch()?;
        let fetched = asked.fetch(store.home(), scratch.path(), may_build, on_download).await;
        let Files { root, pin, release } = fetched.map_err(|error| store.blame_full_disk(error))?;
        let origin = match wanted {
            Wanted::Pinned(old, _) => expect_pin(&old.pin, &pin).map(|()| old.clone())?,
            Wanted::Present { .. } => {
                let mut origin = Origin::new(remote.to_string(), path.clone(), pin);
                if let Remote::Npm(_) = remote {
                    origin.version =
                        PackageJson::read(&root).ok().flatten().and_then(|it| it.version);
                }
                origin
            }
        };
        if let Some(path) = path.filter(|path| !root.join(path).exists()) {
            return Err(Diagnostic::new(format!("it has no folder or file {}", path.display()))
                .hint(
                    "give `--path` the folder that holds the plugin's manifest, or its one file",
                ));
        }
        Ok(Self { origin, root, release, packages, scratch })
    }

    /// Whether it is a package that can be a plugin only by running as an MCP server.
    pub fn is_only_a_program(&self) -> bool {
        let is_python = |release: &Release| release.requirement.is_some();
        self.release.as_ref().is_some_and(|it| is_python(it) || is_only_a_program(&self.root))
    }

    /// A package that it depends on and that npm may build, whatever it is told.
    pub fn unpublished_dependency(&self) -> Result<Option<String>> {
        Ok(Installation::of_dependencies(&self.root)?.unpublished().map(str::to_owned))
    }

    /// Installs the package, unless that version is there and whole, and writes the manifest of a
    /// plugin that runs it. Returns that plugin's folder, and what was found of the version.
    pub async fn keep_as(
        &self,
        server: &ServerPlugin,
        store: &PluginStore,
        may_build: bool,
    ) -> Result<(PathBuf, Condition)> {
        let release = self.release.as_ref();
        let release =
            release.ok_or_else(|| Diagnostic::new("it is no package of npm's or PyPI's"))?;
        let (server, place) = (release.started(server)?, self.place_in(store, may_build));
        let (found, root) = (Condition::of(&place), self.scratch.path().join("server"));
        fs::create_dir(&root).cannot("create", &root)?;
        if found != Condition::Whole && release.requirement.is_none() {
            let scripts = if may_build { Scripts::On } else { Scripts::Barred };
            self.pin_packages_in(&root)?;
            let installed = Installation::of_one(&root, &release.name, &release.version);
            installed.run(scripts).await.map_err(|error| Diagnostic { place: None, ..error })?;
        }
        move_in(&root, &place, found, store)?;
        let folder = server.keep_in(&place.join(PLUGINS), &release.semver())?;
        if let Some(line) = &release.requirement {
            let list = folder.join("requirements.txt");
            atomic::write(&list, format!("{line}\n").as_bytes()).cannot("write", &list)?;
            self.pin_packages_in(&folder)?;
        }
        Ok((folder, found))
    }

    /// For the installers that then work in that folder.
    pub fn pin_packages_in(&self, folder: &Path) -> Result<()> {
        Dependencies::Installed.write(folder, Vec::new())?;
        Dependencies::Pinned.write(folder, self.packages.clone())
    }

    /// Notes what a plugin of these files has been installed with, for a project's lock.
    pub fn record_packages(&self, store: &PluginStore, manifest: &Manifest) -> Result<()> {
        let version = store.version_of(&manifest.dir).filter(|_| self.origin.server.is_some());
        let mut packages = npm::installed(version.as_ref().unwrap_or(&manifest.dir));
        packages.extend(python::installed(store.home(), manifest));
        Dependencies::Installed.write(&manifest.dir, packages)
    }

    /// Moves the files in, unless that version is there and whole. Returns the plugin's folder, and
    /// what was found there. `variant` tells apart what was made differently from the same files.
    pub fn keep_in(&self, store: &PluginStore, variant: bool) -> Result<(PathBuf, Condition)> {
        let place = self.place_in(store, variant);
        let found = Condition::of(&place);
        move_in(&self.root, &place, found, store)?;
        Ok((place.join(self.origin.path.clone().unwrap_or_default()), found))
    }

    /// The version's folder, whose name is the same on every machine.
    pub fn place_in(&self, store: &PluginStore, variant: bool) -> PathBuf {
        let Origin { pin, path, server, .. } = &self.origin;
        let variant = variant.to_string()
            + &String::from_iter(self.packages.iter().map(|it| format!(" {it}")));
        match self.release.as_ref().filter(|_| server.is_some()) {
            Some(release) => store.place_for(&format!("server {} {pin} {variant}", release.name)),
            None => store.place_for(&format!("{pin} {path:?} {variant}")),
        }
    }

    pub fn holds(&self, file: &Path) -> bool {
        file.canonicalize().is_ok_and(|file| file.starts_with(&self.root))
    }

    pub fn plugin_dir(&self) -> PathBuf {
        self.root.join(self.origin.path.clone().unwrap_or_default())
    }
}

fn move_in(root: &Path, place: &Path, found: Condition, store: &PluginStore) -> Result<()> {
    if found == Condition::Whole {
        return Ok(());
    }
    inventory::record(root).cannot("list the files of", root)?;
    if found != Condition::Missing {
        store.set_aside(place)?;
    }
    // Another command may have just stored the same version.
    let moved = fs::rename(root, place);
    moved.or_else(|error| if place.is_dir() { Ok(()) } else { Err(error) }).cannot("create", place)
}

/// One spelling of `--path`, since it is part of the folder's name in the store.
fn folder_within(path: Option<&Path>) -> Result<Option<PathBuf>> {
    let Some(path) = path else { return Ok(None) };
    if !is_inside(path) {
        return Err(Diagnostic::new(format!(
            "`--path {}` leads outside the source",
            path.display()
        ))
        .hint("give a folder relative to its top, without `..`"));
    }
    let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
    Ok(Some(path).filter(|path| !path.as_os_str().is_empty()))
}
