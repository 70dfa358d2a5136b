//! From `cordis.yml`, a lone script or a package for DeepSeek Harness, to a [`Manifest`].

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_tool::Schema;
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::as_typed::read_declarations;
use crate::mcp_server::Text;
use crate::node::{PACKAGE_JSON, Package, PackageJson};
use crate::yaml::{
    Document, MAX_BYTES, Yaml, blame_for_missing, if_present, keys_of, misnamed, or_default,
};
use crate::{
    HOST_API, HOST_API_VERSION, MANIFEST_FILE, Manifest, McpServer, Permissions, Piece, PluginName,
    Range, Reload, Runtime, Settings, StartMode, Version, Watch, as_text, lone, unused,
};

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
    start: Option<StartMode>,
    #[serde(rename = "idleMs")]
    idle_ms: Option<NonZeroU64>,
    #[serde(default, deserialize_with = "or_default")]
    watch: Vec<String>,
    #[serde(default, deserialize_with = "if_present")]
    permissions: Option<Permissions>,
    #[serde(default, deserialize_with = "or_default")]
    env: Vec<String>,
}

impl Written {
    fn read(yaml: &Yaml, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let mut written: Self =
            yaml.read(|stray| unused::meaning(stray, keys_of::<Self>()), warnings)?;
        if let Some(typed) = yaml.get("config") {
            read_declarations(&mut written.config, &typed, warnings);
        }
        if let (Some(server), Some(typed)) = (&mut written.mcp, yaml.get("mcp")) {
            respell(&mut server.env, typed.get("env"));
            respell(&mut server.headers, typed.get("headers"));
        }
        unused::in_server(yaml, warnings);
        Ok(written)
    }
}

/// A server gets `1.10` as it is typed, and not as the number that it looks like.
fn respell(texts: &mut IndexMap<String, Text>, typed: Option<Yaml>) {
    for (name, typed) in typed.iter().flat_map(Yaml::entries) {
        if let (Some(text), Some(spelling)) = (texts.get_mut(name), typed.plain()) {
            *text = Text::Plain(spelling.to_owned());
        }
    }
}

impl Manifest {
    /// Reads the manifest of `source`: a plugin's folder, the manifest in it, or a lone script.
    pub fn read(source: &Path) -> Result<Self> {
        if Self::is_lone(source) && source.is_file() {
            return Self::read_lone(as_text(source.canonicalize().cannot("find", source)?)?);
        }
        let mut manifest = Self::read_folder(find_folder(source)?)?;
        manifest.warnings.extend(misnamed(&manifest.dir.join(MANIFEST_FILE)));
        if let Runtime::Python { main } = &manifest.runtime {
            manifest.warnings.extend(lone::overridden(main, &manifest.text));
        }
        Ok(manifest)
    }

    /// Whether `source` is a script, or was one. A folder may have such a name too, as `chart.js` has.
    pub fn is_lone(source: &Path) -> bool {
        lone::can_stand_alone(source) && !source.is_dir()
    }

    fn read_lone(script: PathBuf) -> Result<Self> {
        let dir = script.parent().unwrap_or(&script).to_owned();
        // Without the manifest that names it, it would lose its settings and its confinement.
        let beside = dir.join(MANIFEST_FILE).exists().then(|| Self::read(&dir));
        if let Some(whole) = beside.transpose()?.filter(|it| it.main() == script) {
            return Ok(whole);
        }
        let (document, mut warnings) = (lone::manifest_of(&script)?, Vec::new());
        let written = Written::read(&Yaml::parse(&document, MAX_BYTES)?, &mut warnings)?;
        Ok(Self { lone: Some(script), ..Self::check(written, dir, document, warnings)? })
    }

    fn read_folder(dir: PathBuf) -> Result<Self> {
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
            let own = Document::read(&path, MAX_BYTES).ok().flatten();
            if own.is_some_and(|own| !Yaml::parse(&own, MAX_BYTES).is_ok_and(|it| it.is_list())) {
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
            let strays = package.iter().flat_map(|package| package.strays(&dir));
            if let Some(slip) = misnamed(&path).into_iter().chain(strays).next() {
                return Err(slip);
            }
            let or_patch = package.map_or("", |_| ", and its package.json no `dsh.bundle.patch`");
            return Err(Diagnostic::new(format!(
                "{} has no {MANIFEST_FILE}{or_patch}",
                dir.display()
            ))
            .hint("give the folder that holds the plugin's manifest"));
        };
        let yaml = Yaml::parse(&document, MAX_BYTES)?;
        if yaml.is_list() {
            let package = package?.ok_or_else(|| {
                Diagnostic::new("this is a list of rows, and no package.json names the plugin")
                    .in_file(&path)
                    .hint("add a package.json, or write a manifest: a map with `name` and `main`")
            })?;
            return Self::of_package(dir, package, &[document]);
        }
        let mut warnings = Vec::new();
        let written = Written::read(&yaml, &mut warnings)?;
        Self::check(written, dir, document, warnings)
    }

    /// The files that [`Manifest::read`] looks at.
    pub fn files(source: &Path) -> Vec<PathBuf> {
        if Self::is_lone(source) {
            return vec![source.to_owned(), source.with_file_name(MANIFEST_FILE)];
        }
        let patches = patches_of(&PackageJson::read(source), source);
        [vec![source.join(MANIFEST_FILE), source.join(PACKAGE_JSON)], patches].concat()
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
                let error = bad(key, format!("the manifest has no `{key}`"))
                    .hint(format!("add a line such as `{key}: {example}`"));
                blame_for_missing(key, error, &warnings)
            })
        };
        let name = required("name", "my-plugin", written.name)?;
        let version = required("version", "0.1.0", written.version)?;
        let mut env = written.env;
        let runtime = match written.mcp {
            Some(_) if written.main.is_some() => {
                return Err(bad("mcp", "give `main` or `mcp`, not both".into()));
            }
            Some(mut server) => {
                server.prefix = written.prefix.or(server.prefix);
                server.check().map_err(|e| {
                    let error = blame_for_missing("url", bad("mcp", e.into()), &warnings);
                    blame_for_missing("command", error, &warnings)
                })?;
                for piece in server.pieces() {
                    if matches!(piece, Piece::Setting(key) if !written.config.contains_key(key)) {
                        let error = bad("mcp", format!("`{piece}` names no setting"));
                        return Err(error.hint("declare it under `config`"));
                    }
                }
                env.extend(server.variables());
                Runtime::Mcp(server.into())
            }
            None if written.prefix.is_some() => {
                return Err(bad("prefix", "`prefix` is for an `mcp` server's tools".into()));
            }
            None => {
                let main = required("main", "dist/my_plugin", written.main)?;
                Runtime::of_main(dir.join(main).components().collect())
            }
        };
        let settings =
            Schema::from_short_form(written.config).map_err(|e| bad("config", e.to_string()))?;
        let settings = Settings { schema: settings, inherited: Map::new(), seen: None };
        settings.check_secrets().and(settings.check_defaults()).map_err(|e| bad("config", e))?;
        if written.permissions.as_ref().is_some_and(|permissions| !permissions.env.is_empty()) {
            return Err(bad("permissions", "`env` belongs at the top level".into()));
        }
        Ok(Self {
            name: name.try_into().map_err(|e| bad("name", e))?,
            version: version.try_into().map_err(|e| bad("version", e))?,
            description: written.description.unwrap_or_default(),
            runtime,
            dependencies: check_dependencies(written.dependencies, &path)?,
            settings,
            build: written.build,
            files: written.files,
            reload: written.reload.unwrap_or_default(),
            start: written.start,
            idle_ms: written.idle_ms,
            watch: Watch::new(&written.watch, &dir).map_err(|e| bad("watch", e))?,
            lone: None,
            permissions: written.permissions,
            env,
            warnings,
            dir,
            text,
        })
    }

    fn of_package(dir: PathBuf, json: PackageJson, files: &[Document]) -> Result<Self> {
        let bad = |key, message: String| {
            Diagnostic::new(message)
                .at_key(&dir.join(PACKAGE_JSON), key)
                .hint(format!("correct `{key}`"))
        };
        let name =
            json.name.clone().ok_or_else(|| bad("name", "the package has no name".into()))?;
        let version = json.version.clone().unwrap_or_else(|| "0.0.0".into());
        let (package, mut warnings) = Package::read(name.clone(), &json, files)?;
        warnings.extend(json.strays(&dir));
        let main = package.first_file(&dir, &json).components().collect();
        Ok(Self {
            name: name.parse().map_err(|e| bad("name", e))?,
            version: version.try_into().map_err(|e| bad("version", e))?,
            description: json.description.clone().unwrap_or_default(),
            dependencies: Default::default(),
            settings: Settings {
                schema: Schema::any_object(),
                inherited: package.settings(),
                seen: None,
            },
            build: None,
            files: None,
            permissions: None,
            reload: Default::default(),
            start: None,
            idle_ms: None,
            watch: Watch::default(),
            lone: None,
            env: Vec::new(),
            warnings,
            text: files.iter().fold(json.text, |text, file| text + &file.text),
            runtime: Runtime::Node { main, package: Some(package) },
            dir,
        })
    }
}

/// A damaged `package.json` is no concern of a plugin that has a manifest.
fn patches_of(package: &Result<Option<PackageJson>>, dir: &Path) -> Vec<PathBuf> {
    package.iter().flatten().flat_map(|package| package.patches(dir)).collect()
}

fn find_folder(source: &Path) -> Result<PathBuf> {
    if !source.exists() {
        return Err(Diagnostic::new(format!("{} does not exist", source.display()))
            .hint("give the plugin's folder or file to `dsh plugin add`"));
    }
    let absolute = std::path::absolute(source).cannot("find", source)?;
    let folder = match absolute.parent() {
        _ if source.is_dir() => &absolute,
        Some(parent) if absolute.ends_with(MANIFEST_FILE) || absolute.ends_with(PACKAGE_JSON) => {
            parent
        }
        _ => {
            return Err(misnamed(&absolute.with_file_name(MANIFEST_FILE)).unwrap_or_else(|| {
                Diagnostic::new(format!("{} is not a plugin", source.display()))
                    .hint(format!("give a plugin's folder, the {MANIFEST_FILE} in it, or a .py, .ts, .js or .mjs file"))
            }));
        }
    };
    as_text(folder.canonicalize().cannot("find", source)?)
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
