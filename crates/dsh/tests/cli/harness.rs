//! Drives the real binary. A [`Dsh`] is one user's scratch folder, a [`Plugin`] describes a plugin
//! folder to put in it, and a command is [`Running`] until it becomes a [`Run`] to assert on.

#[path = "harness/floods.rs"]
mod floods;
#[path = "harness/footprint.rs"]
mod footprint;
#[path = "harness/handlers.rs"]
mod handlers;
#[path = "harness/mcp.rs"]
mod mcp;
#[path = "harness/model/mod.rs"]
mod model;
#[path = "harness/plugin.rs"]
mod plugin;
#[path = "harness/run.rs"]
mod run;
#[path = "harness/siege.rs"]
mod siege;
#[path = "harness/site.rs"]
mod site;
#[path = "harness/soak.rs"]
mod soak;
#[path = "harness/web.rs"]
mod web;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub use floods::FLOODS;
pub use footprint::Footprint;
pub use handlers::{Handler, handler, hook, tool};
pub use mcp::{Mcp, Reply as McpReply};
pub use model::{Format, Model, Quirk, Reply, Request, read_request};
pub use plugin::{Kind, Plugin, beside_the_tests, compile, repository};
pub use run::{Run, Running};
pub use siege::{Siege, Toll, Transport, peak_kib};
pub use site::{Site, tunnel};
pub use soak::{Breed, Soak};
pub use web::{Response, Web};

pub const BINARY: &str = env!("CARGO_BIN_EXE_dsh");
/// The default profile's file, within the scratch folder.
pub const PROFILE: &str = "home/profiles/default/profile.yml";

/// Only a failing test waits this long, so it can be generous. An emulated machine multiplies it.
pub fn deadline() -> Duration {
    let patience = std::env::var("TEST_PATIENCE").map_or(1, |times| times.parse().unwrap());
    patience * Duration::from_secs(45)
}

/// A scratch folder that commands run in. `DSH_HOME` is its `home`.
pub struct Dsh {
    /// The dsh that commands run. `BENCH_BINARY` names another build, to compare the two.
    pub binary: String,
    root: PathBuf,
    _scratch: TempDir,
}

/// Files. Paths are relative to the scratch folder.
impl Dsh {
    pub fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let binary = std::env::var("BENCH_BINARY").unwrap_or_else(|_| BINARY.to_owned());
        Self { binary, root: scratch.path().canonicalize().unwrap(), _scratch: scratch }
    }

    /// A user who has added `plugin` to the default profile.
    #[track_caller]
    pub fn with(plugin: Plugin) -> Self {
        let dsh = Self::new();
        dsh.add(plugin).success();
        dsh
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.root.join(path)
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Replaces text in a file, as an editor would.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert_mentions(&text, old);
        self.write(path, text.replace(old, new));
    }

    /// Every file under `folder`, at any depth.
    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = walkdir::WalkDir::new(self.path(folder)).into_iter().flatten();
        entries.filter(|entry| entry.file_type().is_file()).map(|file| file.into_path()).collect()
    }

    /// So that the next host has to load every plugin to list it.
    pub fn clear_cache(&self) {
        fs::remove_dir_all(self.path("home/cache")).unwrap();
    }

    /// Gives the default profile `limits`, as in `callMs: 100`.
    pub fn limit(&self, limits: &str) {
        let profile = fs::read_to_string(self.path(PROFILE)).unwrap_or_default();
        self.write(PROFILE, format!("{profile}limits: {{{limits}}}\n"));
    }

    /// Makes `model` the default profile's, with more `settings`, as in `images: false`.
    pub fn use_model(&self, model: &Model, settings: &str) {
        let profile = fs::read_to_string(self.path(PROFILE)).unwrap_or_default();
        let url = model.url();
        self.write(PROFILE, format!("{profile}model: {{baseUrl: '{url}', {settings}}}\n"));
    }

    /// Writes a plugin's folder, over any of that name, and returns its relative path.
    pub fn create(&self, plugin: Plugin) -> String {
        plugin.write(self)
    }

    /// Lays out `bin/dsh` and one bundled plugin as a release archive does, and returns that dsh.
    pub fn install_with_bundled(&self, name: &str) -> PathBuf {
        self.create(Plugin::bundled(name).folder(&format!("share/dsh/plugins/{name}")));
        let installed = self.path("bin/dsh");
        Run::of(self.program("install").args(["-D", BINARY]).arg(&installed)).success();
        installed
    }
}

/// Commands.
impl Dsh {
    /// Any program, set up so that a dsh it starts sees nothing of the real user's.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for (name, _) in std::env::vars_os() {
            let prefixes =
                ["DSH_", "DEEPSEEK_", "XDG_", "OTEL_", "TRACE", "CLICOLOR", "NO_COLOR", "COLUMNS"];
            let text = name.to_string_lossy();
            if prefixes.iter().any(|prefix| text.starts_with(prefix)) || text.ends_with("_API_KEY")
            {
                command.env_remove(name);
            }
        }
        // Node reads these at every start, which can take longer than all the rest.
        command.env_remove("NODE_EXTRA_CA_CERTS");
        command.current_dir(&self.root).env("DSH_HOME", self.path("home"));
        command
    }

    /// For a test that changes the environment first; finish it with [`Run::of`].
    pub fn command(&self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
        let mut command = self.program(&self.binary);
        command.args(args);
        command
    }

    pub fn spawn(&self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Running {
        Running::start(&mut self.command(args))
    }

    /// Starts dsh on a pseudo-terminal that `script` provides.
    pub fn on_terminal(&self, args: &str) -> Running {
        self.shell_on_terminal(&format!("exec \"$BINARY\" {args}"))
    }

    /// Runs shell commands there instead, in which `$BINARY` is dsh.
    pub fn shell_on_terminal(&self, commands: &str) -> Running {
        let mut script = self.program("script");
        script.args(["-qec", commands, "/dev/null"]).env("BINARY", BINARY);
        Running::start(script.env("SHELL", "/bin/sh").env("TERM", "xterm").env("NO_COLOR", "1"))
    }

    #[track_caller]
    pub fn run(&self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Run {
        self.spawn(args).finish()
    }

    #[track_caller]
    pub fn add(&self, plugin: Plugin) -> Run {
        self.run(["plugin", "add", &self.create(plugin)])
    }

    /// Calls a tool with `--json`; follow it with [`Run::value`] or [`Run::error`].
    #[track_caller]
    pub fn call(&self, tool: &str, args: Value) -> Run {
        let mut call = self.spawn(["--json", "tool", "call", tool, "-"]);
        call.send(args.to_string());
        call.finish()
    }

    /// The plugin's row of `plugin list --json`.
    #[track_caller]
    pub fn plugin(&self, name: &str) -> Value {
        let rows = self.run(["plugin", "list", "--json"]).success().json();
        let row = rows.as_array().unwrap().iter().find(|row| row["name"] == name);
        row.unwrap_or_else(|| panic!("{name} is not in {rows:#}")).clone()
    }

    /// Asserts that the plugin is listed with `status`, and returns the reason given.
    #[track_caller]
    pub fn reason(&self, name: &str, status: &str) -> String {
        let row = self.plugin(name);
        assert_eq!(row["status"], status, "{row:#}");
        row["reason"].as_str().unwrap_or_default().to_owned()
    }

    /// The names that `dsh KIND list` gives, for `plugin`, `profile` or `tool`.
    #[track_caller]
    pub fn names(&self, kind: &str) -> Vec<String> {
        let rows = self.run([kind, "list", "--json"]).success().json();
        rows.as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap().into()).collect()
    }

    /// The rows of `dsh log --json` with those options, each as its values of `keys`, joined by spaces.
    #[track_caller]
    pub fn logged(&self, options: &str, keys: &str) -> Vec<String> {
        let rows = self.run(["log", "--json"].into_iter().chain(options.split_whitespace()));
        let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
        let line =
            |row: &Value| Vec::from_iter(keys.split(' ').map(|key| text(&row[key]))).join(" ");
        rows.success().json().as_array().unwrap().iter().map(line).collect()
    }

    /// What a run printed, without the scratch folder's name.
    pub fn transcript(&self, run: &Run) -> String {
        format!("{}{}", run.stdout, run.stderr).replace(self.root.to_str().unwrap(), "[scratch]")
    }
}

/// Machines that offer less.
impl Dsh {
    /// A command on one that `flags` of `fixtures/c/lesser.c` describe.
    pub fn on_lesser_machine(&self, flags: &[&str], args: &[&str]) -> Command {
        let flags: Vec<_> = flags.iter().map(ToString::to_string).collect();
        let library = self.path(format!("lesser{}.so", flags.concat()));
        if !library.exists() {
            self.write(&library, compile("lesser", &flags));
        }
        let mut command = self.command(args);
        command.env("LD_PRELOAD", library);
        command
    }

    /// Runs the command of dsh's that `advice` suggests, as a user who pastes it into a shell.
    #[track_caller]
    pub fn follow(&self, advice: &str) -> Run {
        let command = advice.split('`').find_map(|part| part.strip_prefix("dsh "));
        let command = command.unwrap_or_else(|| panic!("no command is suggested in: {advice}"));
        Run::of(self.program("sh").args(["-c", &format!("exec \"$0\" {command}"), BINARY]))
    }
}

/// What plugins have been doing.
impl Dsh {
    /// The lines that the lab fixture has written.
    pub fn journal(&self) -> Vec<String> {
        let text = fs::read_to_string(self.path("journal")).unwrap_or_default();
        text.lines().map(str::to_owned).collect()
    }

    pub fn clear_journal(&self) {
        self.write("journal", "");
    }

    #[track_caller]
    pub fn wait_for_journal(&self, line: &str) {
        wait_until(line, || self.journal().iter().any(|written| written == line));
    }

    /// The `/proc` folders of dsh, its workers and their children, known by where they run.
    pub fn processes(&self) -> Vec<PathBuf> {
        let all = fs::read_dir("/proc").unwrap().flatten().map(|process| process.path());
        all.filter(|process| process.join("cwd").read_link().is_ok_and(|cwd| cwd == self.root))
            .collect()
    }

    #[track_caller]
    pub fn wait_for_no_processes(&self) {
        wait_until("every process to end", || self.processes().is_empty());
    }
}

#[track_caller]
pub fn wait_until(what: &str, condition: impl FnMut() -> bool) {
    wait_within(deadline(), what, condition);
}

#[track_caller]
fn wait_within(limit: Duration, what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < limit, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, word: &str) {
    assert!(text.contains(word), "expected {word:?} in:\n{text:.4000}");
}
