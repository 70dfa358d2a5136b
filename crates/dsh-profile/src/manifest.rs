//! `cordis.yml`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_tool::Schema;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::node::{PACKAGE_JSON, Package, PackageJson};
use crate::yaml::{Document, if_present, or_default};
use crate::{
    HOST_API, HOST_API_VERSION, McpServer, Permissions, PluginName, Range, Settings, Version,
};

pub const MANIFEST_FILE: &str = "cordis.yml";
pub(crate) const MAX_BYTES: usize = 1 << 20;
const KEYS: &str = "name version description main mcp prefix dependencies config build files reload permissions env";

#[derive(Debug)]
pub struct Manifest {
    /// The plugin's folder, absolute and free of links.
    pub dir: PathBuf,
    pub name: PluginName,
    pub version: Version,
    pub description: String,
    pub kind: Kind,
    pub(crate) main: PathBuf,
    /// Its rows, if it was written for DeepSeek Harness.
    pub package: Option<Package>,
    pub mcp: Option<McpServer>,
    /// The other plugins that it needs.
    pub dependencies: IndexMap<PluginName, Range>,
    pub settings: Settings,
    pub build: Option<String>,
    /// What an archive holds besides the manifest and `main`.
    pub(crate) files: Option<Vec<PathBuf>>,
    pub reload: Reload,
    pub permissions: Option<Permissions>,
    /// The secret variables that its worker may see.
    pub env: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    /// The text that all this came from, to tell whether it has changed.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Native,
    Node,
    Mcp,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reload {
    /// The new worker starts before the old one stops.
    #[default]
    Overlap,
    /// The old worker stops first, for a plugin that holds a port or a lock.
    Restart,
}

#[derive(Deserialize)]
#[serde(expecting = "a manifest: a map with `name`, `version` and `main`")]
struct Written {
    name: Option<String>,
    version: Option<String>,
    description: Option<String>,
    main: Option<String>,
    mcp: Option<McpServer>,
    prefix: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    dependencies: IndexMap<PluginName, Option<String>>,
    #[serde(default, deserialize_with = "or_default")]
    config: Map<String, Value>,
    build: Option<String>,
    files: Option<Vec<PathBuf>>,
    reload: Option<Reload>,
    #[serde(default, deserialize_with = "if_present")]
    permissions: Option<Permissions>,
    #[serde(default, deserialize_with = "or_default")]
    env: Vec<String>,
}

impl Manifest {
    /// Reads the manifest of `source`: a plugin's folder, or the manifest in it.
    pub fn read(source: &Path) -> Result<Self> {
        let dir = find_folder(source)?;
        let path = dir.join(MANIFEST_FILE);
        let package = PackageJson::read(&dir);
        if let patches @ [_, ..] = &patches_of(&package, &dir)[..] {
            let read = |patch: &PathBuf| {
                Document::read(patch, MAX_BYTES)?.ok_or_else(|| {
                    Diagnostic::new(format!("{} does not exist", patch.display()))
                        .at_key(&dir.join(PACKAGE_JSON), "dsh.bundle.patch")
                })
            };
            let rows = patches.iter().map(read).collect::<Result<Vec<_>>>()?;
            let mut manifest = Self::of_package(dir, package?.unwrap_or_default(), &rows)?;
            if Document::read(&path, MAX_BYTES).ok().flatten().is_some_and(|own| !own.is_list()) {
                let unused = Diagnostic::new("`dsh.bundle.patch` comes first, so this is not used");
                manifest.warnings.push(unused.in_file(&path));
            }
            return Ok(manifest);
        }
        let Some(document) = Document::read(&path, MAX_BYTES)? else {
            let package = package?;
            if let Some(rows) = package.as_ref().and_then(|package| package.implied_rows(&dir)) {
                return Self::of_package(dir, package.unwrap_or_default(), &[rows]);
            }
            let or_patch = package.map_or("", |_| ", and its package.json no `dsh.bundle.patch`");
            return Err(Diagnostic::new(format!(
                "{} has no {MANIFEST_FILE}{or_patch}",
                dir.display()
            ))
            .hint("give the folder that holds the plugin's manifest"));
        };
        let mut warnings = Vec::new();
        let written = document.parse_noting_unknown(|key| warnings.push(unknown_key(&path, &key)));
        if written.is_err() && document.is_list() {
            let package = package?.ok_or_else(|| {
                Diagnostic::new("this is a list of rows, and no package.json names the plugin")
                    .in_file(&path)
                    .hint("add a package.json, or write a manifest: a map with `name` and `main`")
            })?;
            return Self::of_package(dir, package, &[document]);
        }
        Self::check(written?, dir, document, warnings)
    }

    /// The files that [`Manifest::read`] looks at.
    pub fn files(dir: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let patches = patches_of(&PackageJson::read(dir), dir);
        [dir.join(MANIFEST_FILE), dir.join(PACKAGE_JSON)].into_iter().chain(patches)
    }

    fn check(
        written: Written,
        dir: PathBuf,
        Document { path, text }: Document,
        warnings: Vec<Diagnostic>,
    ) -> Result<Self> {
        let bad = |key, message: String| {
            Diagnostic::new(message).at_key(&path, key).hint(format!("correct `{key}`"))
        };
        let required = |key, example, value: Option<String>| {
            value.filter(|value| !value.is_empty()).ok_or_else(|| {
                bad(key, format!("the manifest has no `{key}`"))
                    .hint(format!("add a line such as `{key}: {example}`"))
            })
        };
        let name = required("name", "my-plugin", written.name)?;
        let version = required("version", "0.1.0", written.version)?;
        let mut mcp = written.mcp;
        let (kind, main) = match &mut mcp {
            Some(_) if written.main.is_some() => {
                return Err(bad("mcp", "give `main` or `mcp`, not both".into()));
            }
            Some(server) => {
                server.prefix = written.prefix.or(server.prefix.take());
                server.check().map_err(|e| bad("mcp", e.into()))?;
                (Kind::Mcp, path.clone())
            }
            None if written.prefix.is_some() => {
                return Err(bad("prefix", "`prefix` is for an `mcp` server's tools".into()));
            }
            None => {
                let main = PathBuf::from(required("main", "dist/my_plugin", written.main)?);
                (
                    if main.extension().is_some_and(is_script) { Kind::Node } else { Kind::Native },
                    main,
                )
            }
        };
        let settings =
            Schema::from_short_form(written.config).map_err(|e| bad("config", e.to_string()))?;
        let settings = Settings { schema: settings, inherited: Map::new() };
        settings.check_secrets().and(settings.check_defaults()).map_err(|e| bad("config", e))?;
        if written.permissions.as_ref().is_some_and(|permissions| !permissions.env.is_empty()) {
            return Err(bad("permissions", "`env` belongs at the top level".into()));
        }
        Ok(Self {
            name: name.try_into().map_err(|e| bad("name", e))?,
            version: version.try_into().map_err(|e| bad("version", e))?,
            description: written.description.unwrap_or_default(),
            kind,
            main: dir.join(main).components().collect(),
            dependencies: check_dependencies(written.dependencies, &path)?,
            settings,
            package: None,
            build: written.build,
            files: written.files,
            reload: written.reload.unwrap_or_default(),
            permissions: written.permissions,
            env: written.env.into_iter().chain(mcp.iter().flat_map(McpServer::variables)).collect(),
            mcp,
            warnings,
            dir,
            text,
        })
    }

    pub fn path(&self) -> PathBuf {
        self.dir.join(if self.package.is_some() { PACKAGE_JSON } else { MANIFEST_FILE })
    }

    /// The files that `main` may mean, since it may leave out a library's prefix and suffix.
    pub fn main_candidates(&self) -> Vec<PathBuf> {
        let name = self.main.file_name().unwrap_or_default().to_string_lossy();
        if self.kind != Kind::Native {
            return vec![self.main.clone()];
        }
        let prefixed = |name: &str| self.main.with_file_name(format!("{DLL_PREFIX}{name}"));
        if name.contains(DLL_SUFFIX) {
            return vec![self.main.clone(), prefixed(&name)];
        }
        let full = format!("{name}{DLL_SUFFIX}");
        vec![prefixed(&full), self.main.with_file_name(full), self.main.clone()]
    }

    /// The files whose change means that the code has changed, as far as the manifest tells.
    pub fn code_files(&self) -> Vec<PathBuf> {
        self.mcp.as_ref().map_or_else(|| self.main_candidates(), |server| server.files(&self.dir))
    }

    /// The file that `main` means: the one that exists, or else where a build puts it.
    pub fn main(&self) -> PathBuf {
        let mut candidates = self.main_candidates();
        let found = candidates.iter().position(|path| path.is_file());
        candidates.swap_remove(found.unwrap_or(0))
    }

    pub fn existing_main(&self) -> Result<PathBuf> {
        let main = self.main();
        if main.is_file() {
            return Ok(main);
        }
        let hint = match crate::build::Build::plan(self) {
            Some(_) => format!("build it: `dsh plugin build {}`", self.dir.display()),
            None => "build the plugin first, or give its command as `build` in the manifest".into(),
        };
        let shown = main.strip_prefix(&self.dir).unwrap_or(&main).display();
        Err(Diagnostic::new(format!("{shown} does not exist"))
            .at_key(&self.path(), "main")
            .hint(hint))
    }
}

pub(crate) fn is_script(extension: &OsStr) -> bool {
    ["js", "mjs", "cjs", "ts", "mts"].iter().any(|script| extension == *script)
}

/// A damaged `package.json` is no concern of a plugin that has a manifest.
fn patches_of(package: &Result<Option<PackageJson>>, dir: &Path) -> Vec<PathBuf> {
    package.iter().flatten().flat_map(|package| package.patches(dir)).collect()
}

fn find_folder(source: &Path) -> Result<PathBuf> {
    if !source.exists() {
        return Err(Diagnostic::new(format!("{} does not exist", source.display()))
            .hint("give the plugin's folder to `dsh plugin add`"));
    }
    let absolute = std::path::absolute(source).cannot("find", source)?;
    let folder = match absolute.parent() {
        _ if source.is_dir() => &absolute,
        Some(parent) if absolute.ends_with(MANIFEST_FILE) || absolute.ends_with(PACKAGE_JSON) => {
            parent
        }
        _ => {
            return Err(Diagnostic::new(format!("{} is not a plugin", source.display()))
                .hint(format!("give a plugin's folder, or the {MANIFEST_FILE} in it")));
        }
    };
    crate::home::as_text(folder.canonicalize().cannot("find", source)?)
}

fn unknown_key(path: &Path, key: &str) -> Diagnostic {
    Diagnostic::unknown_key(key, KEYS.split(' ')).in_file(path)
}

/// Checks the range on the host's API, and returns the ranges on other plugins.
fn check_dependencies(
    written: IndexMap<PluginName, Option<String>>,
    path: &Path,
) -> Result<IndexMap<PluginName, Range>> {
    let host = Version::try_from(HOST_API_VERSION.to_owned()).expect("a constant version");
    let mut plugins = IndexMap::new();
    for (name, text) in written {
        let bad = |message| Diagnostic::new(message).at_key(path, &format!("dependencies.{name}"));
        let text = text.as_deref().unwrap_or("*");
        // An unquoted `>1` is YAML for an empty block of text.
        let range = Range::parse(text).filter(|_| !text.trim().is_empty()).ok_or_else(|| {
            bad(format!("{text:?} is not a version range"))
                .hint("quote a range in npm's syntax, such as \">=1.2.0\" or \"^1.2\"")
        })?;
        if name.as_str() != HOST_API {
            plugins.insert(name, range);
        } else if !range.allows(&host) {
            return Err(bad(format!(
                "it needs the host API {name} {range}, and this dsh has {host}"
            ))
            .hint("use a version of the plugin, or of dsh, that matches"));
        }
    }
    Ok(plugins)
}
