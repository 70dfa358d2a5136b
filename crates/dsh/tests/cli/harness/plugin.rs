use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use serde_json::{Map, Value, json};

use super::Dsh;

/// A plugin folder to be made from a fixture. A library goes in `dist/libplugin.so`.
#[derive(Clone)]
pub struct Plugin {
    name: String,
    folder: String,
    code: Code,
    settings: Map<String, Value>,
    yaml: String,
    files: Vec<(String, Vec<u8>)>,
}

#[derive(Clone)]
enum Code {
    C {
        fixture: &'static str,
        flags: Vec<String>,
    },
    Rust {
        package: &'static str,
    },
    Script {
        main: String,
        source: String,
    },
    /// The files are all there is, so no manifest is made.
    Files,
}

/// What a lab is written in. Each kind has the same tools, settings and journal.
#[derive(Clone, Copy)]
pub enum Kind {
    Native,
    Node,
    Python,
}

impl Kind {
    /// The file that holds the code, within the plugin's folder.
    pub fn main(self) -> &'static str {
        match self {
            Self::Native => "dist/libplugin.so",
            Self::Node => "dist/plugin.mjs",
            Self::Python => "dist/plugin.py",
        }
    }

    /// How many processes a host and its workers are. A script runs below a watchdog.
    pub fn processes(self, workers: usize) -> usize {
        match self {
            Self::Native => 1 + workers,
            Self::Node | Self::Python => 1 + 2 * workers,
        }
    }
}

impl Plugin {
    pub fn lab_of(kind: Kind, name: &str) -> Self {
        match kind {
            Kind::Native => Self::lab(name),
            Kind::Node => Self::script(name, kind.main(), include_str!("../../fixtures/js/lab.js")),
            Kind::Python => {
                Self::script(name, kind.main(), include_str!("../../fixtures/python/lab.py"))
            }
        }
    }

    /// [`Plugin::prefixed`], of any kind.
    pub fn prefixed_of(kind: Kind, name: &str) -> Self {
        Self::lab_of(kind, name).preset("prefix", &format!("{name}_"))
    }

    /// An MCP server with a few of a lab's tools, which start with `name_`.
    pub fn lab_server(name: &str, version: u32) -> Self {
        let server = json!({ "command": "node", "args": ["$PLUGIN/server.mjs"], "cwd": "$WORKSPACE", "prefix": name });
        let source = include_str!("../../fixtures/js/lab-server.mjs");
        Self::new(name, Code::Files)
            .file(
                "cordis.yml",
                json!({ "name": name, "version": "1.2.3", "mcp": server }).to_string(),
            )
            .file("server.mjs", at_version(source, version))
    }

    /// Changes a lab's code, and nothing else, so that its tool `version` answers `n` and not 1.
    pub fn version(mut self, n: u32) -> Self {
        let Code::Script { source, .. } = &mut self.code else {
            return self.flag(&format!("-DVERSION={n}"));
        };
        *source = at_version(source, n);
        self
    }

    /// `fixtures/c/lab.c`, which has a tool for each thing that a plugin can do.
    pub fn lab(name: &str) -> Self {
        Self::c(name, "lab")
    }

    /// A lab whose tools and journal lines start with `name_`, so that several fit in a profile.
    pub fn prefixed(name: &str) -> Self {
        Self::lab(name).preset("prefix", &format!("{name}_"))
    }

    /// A plugin with these tool definitions, each of which returns its arguments.
    pub fn defining(name: &str, tools: impl IntoIterator<Item: ToString>) -> Self {
        let lines: String = tools.into_iter().map(|tool| tool.to_string() + "\n").collect();
        Self::c(name, "mirror").file("tools.jsonl", lines)
    }

    /// `fixtures/c/<fixture>.c`.
    pub fn c(name: &str, fixture: &'static str) -> Self {
        Self::new(name, Code::C { fixture, flags: Vec::new() })
    }

    /// A plugin that is one of the workspace's packages.
    pub fn rust(name: &str, package: &'static str) -> Self {
        Self::new(name, Code::Rust { package })
    }

    /// `plugins/first-tool`, with its own manifest.
    pub fn first_tool() -> Self {
        let manifest = fs::read(repository().join("plugins/first-tool/cordis.yml")).unwrap();
        Self::rust("first-tool", "first-tool")
            .file("cordis.yml", manifest)
            .file("dist/libfirst_tool.so", fs::read(rust_library("first-tool")).unwrap())
    }

    /// `plugins/<name>`, with its own manifest.
    pub fn bundled(name: &str) -> Self {
        let manifest =
            fs::read(repository().join("plugins").join(name).join("cordis.yml")).unwrap();
        let library = fs::read(rust_library(&format!("dsh-plugin-{name}"))).unwrap();
        Self::new(name, Code::Files)
            .file("cordis.yml", manifest)
            .file(&format!("dist/libdsh_plugin_{name}.so"), library)
    }

    /// `fixtures/js/errands.mjs`, which lets each of its errors through.
    pub fn errands(permissions: Option<&str>) -> Self {
        let plugin =
            Self::script("errands", "index.mjs", include_str!("../../fixtures/js/errands.mjs"));
        plugin.yaml(&permissions.map(|it| format!("permissions: {{{it}}}")).unwrap_or_default())
    }

    /// JavaScript, TypeScript or Python, with a manifest.
    pub fn script(name: &str, main: &str, source: impl Into<String>) -> Self {
        Self::new(name, Code::Script { main: main.to_owned(), source: source.into() })
    }

    /// A package for DeepSeek Harness: `index.js`, and `rows.yml` with one row that names it.
    pub fn package(name: &str, source: impl Into<Vec<u8>>) -> Self {
        let package = json!({
            "name": name,
            "version": "1.2.3",
            "type": "module",
            "main": "index.js",
            "dsh": { "bundle": { "patch": "./rows.yml" } },
        });
        Self::new(name, Code::Files)
            .file("package.json", package.to_string())
            .file("rows.yml", json!([{ "insert": [{ "id": "main", "name": name }] }]).to_string())
            .file("index.js", source)
    }

    /// The sources of `plugins/word-count`.
    pub fn word_count() -> Self {
        let folder = repository().join("plugins/word-count");
        let files = ["cordis.yml", "package.json", "tsconfig.json", "src/index.ts", "src/words.ts"];
        files.iter().fold(Self::new("word-count", Code::Files), |plugin, file| {
            plugin.file(file, fs::read(folder.join(file)).unwrap())
        })
    }

    fn new(name: &str, code: Code) -> Self {
        let (name, folder) = (name.to_owned(), name.to_owned());
        Self { name, folder, code, settings: Map::new(), yaml: String::new(), files: Vec::new() }
    }

    /// Puts it somewhere other than a folder of its name.
    pub fn folder(self, folder: &str) -> Self {
        Self { folder: folder.to_owned(), ..self }
    }

    /// Gives the C compiler a flag, such as `-DVERSION=2`.
    pub fn flag(mut self, flag: &str) -> Self {
        let Code::C { flags, .. } = &mut self.code else { panic!("not a C fixture") };
        flags.push(flag.to_owned());
        self
    }

    /// Declares a setting in the manifest's `config`.
    pub fn setting(mut self, key: &str, schema: Value) -> Self {
        self.settings.insert(key.to_owned(), schema);
        self
    }

    /// Declares a text setting that defaults to `value`.
    pub fn preset(self, key: &str, value: &str) -> Self {
        self.setting(key, json!({ "type": "string", "default": value }))
    }

    /// Appends to the manifest.
    pub fn yaml(mut self, lines: &str) -> Self {
        self.yaml += &format!("{lines}\n");
        self
    }

    pub fn needs(self, plugin: &str, range: &str) -> Self {
        self.yaml(&format!("dependencies: {}", json!({ plugin: range })))
    }

    /// Adds a file, or replaces one that would be generated.
    pub fn file(mut self, path: &str, content: impl Into<Vec<u8>>) -> Self {
        self.files.push((path.to_owned(), content.into()));
        self
    }

    pub(super) fn write(self, dsh: &Dsh) -> String {
        let folder = Path::new(&self.folder);
        let write = |file: &str, main: &str, code: Vec<u8>| {
            // First, so that a running host never tries new code with the old settings.
            dsh.write(folder.join("cordis.yml"), self.manifest(main));
            dsh.write(folder.join(file), code);
        };
        let library = |code| write(Kind::Native.main(), "dist/plugin", code);
        match &self.code {
            Code::C { fixture, flags } => library(compile(fixture, flags)),
            Code::Rust { package } => library(fs::read(rust_library(package)).unwrap()),
            Code::Script { main, source } => write(main, main, source.clone().into()),
            Code::Files => {}
        }
        self.files.iter().for_each(|(path, content)| dsh.write(folder.join(path), content));
        format!("./{}", self.folder)
    }

    fn manifest(&self, main: &str) -> String {
        let mut text = format!("name: {}\nversion: 1.2.3\nmain: {main}\n", json!(self.name));
        if !self.settings.is_empty() {
            text += &format!("config: {}\n", json!(self.settings));
        }
        text + &self.yaml
    }
}

fn at_version(source: &str, n: u32) -> String {
    source.replace("VERSION = 1", &format!("VERSION = {n}"))
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The library that `fixtures/c/<fixture>.c` gives with `flags`, built once in a test run.
pub fn compile(fixture: &str, flags: &[String]) -> Vec<u8> {
    type Build = Arc<OnceLock<Vec<u8>>>;
    static BUILDS: Mutex<BTreeMap<String, Build>> = Mutex::new(BTreeMap::new());

    let build = BUILDS.lock().unwrap().entry(format!("{fixture} {flags:?}")).or_default().clone();
    let library = build.get_or_init(|| {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("library");
        let mut cc = Command::new("cc");
        cc.args(["-std=c11", "-shared", "-fPIC", "-pthread", "-Icrates/dsh-abi/include"]);
        cc.arg(format!("crates/dsh/tests/fixtures/c/{fixture}.c")).args(flags);
        build_with(cc.arg("-o").arg(&library));
        fs::read(library).unwrap()
    });
    library.clone()
}

/// Cargo builds no `cdylib` for another package's tests, so they ask for them all, once.
fn rust_library(package: &str) -> PathBuf {
    static MESSAGES: LazyLock<String> = LazyLock::new(|| {
        let mut cargo = beside_the_tests(env!("CARGO"));
        // Asking for the examples selects the features of `cargo test --workspace`.
        cargo.args(["build", "--workspace", "--lib", "--examples"]);
        build_with(cargo.arg("--message-format=json-render-diagnostics"))
    });

    let name = format!("lib{}.so", package.replace('-', "_"));
    let messages = MESSAGES.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    messages
        .flat_map(|message| message["filenames"].as_array().cloned().unwrap_or_default())
        .map(|file| PathBuf::from(file.as_str().unwrap()))
        .find(|file| file.ends_with(&name))
        .unwrap_or_else(|| panic!("Cargo built no {name}"))
}

/// A program that runs Cargo, and is to reuse what was built for the tests.
pub fn beside_the_tests(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    // Cargo set these for the test. `ring` is compiled again whenever they differ.
    for (name, _) in std::env::vars_os() {
        let prefixes = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}

fn build_with(command: &mut Command) -> String {
    let output = command.current_dir(repository()).output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
