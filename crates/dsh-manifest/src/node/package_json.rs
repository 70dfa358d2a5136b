use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::{CORDIS, HARNESS_SCOPE, HARNESS_TOOLS};
use crate::yaml::{Document, MAX_BYTES, Stray, Yaml};

pub const PACKAGE_JSON: &str = "package.json";
/// The conditions in `exports` that hold when Node imports a package.
const CONDITIONS: [&str; 5] = ["node-addons", "node", "import", "module-sync", "default"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PackageJson {
    pub name: Option<String>,
    pub version: Option<String>,
    pub description: Option<String>,
    main: Option<String>,
    pub exports: Value,
    pub bin: Value,
    pub scripts: IndexMap<String, String>,
    pub dependencies: IndexMap<String, String>,
    pub dev_dependencies: IndexMap<String, String>,
    pub peer_dependencies: IndexMap<String, String>,
    pub optional_dependencies: IndexMap<String, String>,
    dsh: Value,
    #[serde(skip)]
    pub text: String,
}

/// What `dsh` may hold.
#[derive(Deserialize)]
#[serde(expecting = "a map with `bundle`")]
struct Own {
    bundle: Option<Bundle>,
    /// DeepSeek Harness's page reads it.
    #[serde(rename = "client")]
    _client: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(expecting = "a map with `patch`")]
struct Bundle {
    #[serde(default)]
    patch: Value,
}

fn meaning(stray: &Stray<'_>) -> Option<String> {
    stray.is("patch").then(|| "its place is `dsh.bundle.patch`".into())
}

fn is_paths(patch: &Value) -> bool {
    patch.is_null()
        || patch.is_string()
        || patch.as_array().is_some_and(|all| all.iter().all(Value::is_string))
}

impl PackageJson {
    pub fn read(dir: &Path) -> Result<Option<Self>> {
        let Some(Document { path, text }) = Document::read(&dir.join(PACKAGE_JSON), MAX_BYTES)?
        else {
            return Ok(None);
        };
        let package = serde_json::from_str(&text).map_err(|error| {
            Diagnostic::new(error).in_file(&path).hint("correct the file, then try again")
        })?;
        Ok(Some(Self { text, ..package }))
    }

    /// The files of rows that mark a package for DeepSeek Harness, in order.
    pub fn patches(&self, dir: &Path) -> Vec<PathBuf> {
        let named = &self.dsh["bundle"]["patch"];
        let names = named.as_array().map_or(std::slice::from_ref(named), Vec::as_slice);
        let path = |name| dir.join(name).components().collect();
        names.iter().filter_map(Value::as_str).map(path).collect()
    }

    /// A warning for whatever in `dsh` has no effect.
    pub(crate) fn strays(&self, dir: &Path) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        if self.dsh.is_null() {
            return warnings;
        }
        // JSON is YAML, whose reader knows the lines.
        let file = Document { path: dir.join(PACKAGE_JSON), text: self.text.clone() };
        let Some(own) = Yaml::parse(&file, MAX_BYTES).ok().and_then(|all| all.get("dsh")) else {
            return warnings;
        };
        match own.read(meaning, &mut warnings) {
            Ok(Own { bundle: Some(Bundle { patch }), .. }) if !is_paths(&patch) => {
                let warning =
                    Diagnostic::new("`dsh.bundle.patch` must be a path, or a list of them");
                warnings.push(own.locate(warning));
            }
            Ok(_) => {}
            Err(error) => warnings.push(error),
        }
        warnings
    }

    pub fn needs(&self, package: &str) -> bool {
        self.dependencies.contains_key(package) || self.peer_dependencies.contains_key(package)
    }

    pub(super) fn uses_harness(&self) -> bool {
        let mut named = self.dependencies.keys().chain(self.peer_dependencies.keys());
        !self.dsh.is_null() || named.any(|name| name.starts_with(HARNESS_SCOPE))
    }

    /// Whether it has code for DeepSeek Harness's page.
    pub(super) fn has_client(&self) -> bool {
        !self.dsh["client"].is_null()
    }

    /// Many packages leave it to the user to write the one row that names them.
    pub fn implied_rows(&self, dir: &Path) -> Option<Document> {
        let text = json!([{ "insert": [{ "name": self.name }] }]).to_string();
        let is_plugin = self.needs(CORDIS) || self.needs(HARNESS_TOOLS);
        is_plugin.then(|| Document { path: dir.join(PACKAGE_JSON), text })
    }

    /// The file that importing the package loads, where that is plain to see.
    pub fn entry(&self) -> Option<&str> {
        let entry = match self.exports.get(".").unwrap_or(&self.exports) {
            Value::Null if self.exports.is_null() => self.main.as_deref(),
            exported => imported_target(exported)?.as_str(),
        };
        entry.filter(|entry| Path::new(entry).extension().is_some())
    }

    /// Where `subpath`, such as `.` or `./tools`, leads within the package.
    pub(super) fn target(&self, subpath: &str) -> Option<String> {
        if subpath == "." {
            return Some(self.entry().or(self.main.as_deref()).unwrap_or(subpath).into());
        }
        let Some(exports) = self.exports.as_object() else { return Some(subpath.into()) };
        if let Some(exported) = exports.get(subpath) {
            return imported_target(exported)?.as_str().map(str::to_owned);
        }
        exports.iter().find_map(|(pattern, exported)| {
            let (start, end) = pattern.split_once('*')?;
            let middle = subpath.strip_prefix(start)?.strip_suffix(end)?;
            Some(imported_target(exported)?.as_str()?.replace('*', middle))
        })
    }
}

/// As Node chooses: the first that leads anywhere, in the package's own order. `null` forbids it.
fn imported_target(exported: &Value) -> Option<&Value> {
    match exported {
        Value::Object(conditions) => conditions
            .iter()
            .filter(|(condition, _)| CONDITIONS.contains(&condition.as_str()))
            .find_map(|(_, inner)| imported_target(inner)),
        Value::Array(fallbacks) => fallbacks
            .iter()
            .filter_map(imported_target)
            .find(|target| target.as_str().is_some_and(|path| path.starts_with("./"))),
        _ => Some(exported),
    }
}
