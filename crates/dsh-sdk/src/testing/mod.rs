//! Tests a plugin through the real host.
//!
//! ```no_run
//! use dsh_sdk::{prelude::*, testing::TestPlugin};
//!
//! let plugin = TestPlugin::load();
//! let result = plugin.value("greet", json!({ "name": "Ada" }));
//! assert_eq!(result["greeting"], "Hello, Ada!");
//! ```
//!
//! The plugin is the package under test, with the `cordis.yml` beside its `Cargo.toml`. The host is
//! the program that `DSH_BIN` names, or else the `dsh` on `PATH`.

mod cargo;
mod scratch;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::{env, thread};

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;
use serde_json::Value;

use crate::outcome::{self, Failure};
use crate::{CallError, Code, Output};
use cargo::Built;
use scratch::Scratch;

/// The plugin in a host of its own, with a scratch home and workspace. It stays loaded between
/// calls, and unloads when dropped.
pub struct TestPlugin {
    host: Mutex<(Child, BufReader<ChildStdout>)>,
    scratch: Scratch,
    setup: Setup,
}

/// What a plugin is to be loaded with.
#[derive(Default)]
#[must_use = "finish with `load`"]
pub struct Setup {
    settings: Vec<String>,
    env: Vec<(OsString, OsString)>,
    others: Vec<PathBuf>,
}

impl Setup {
    /// Gives a setting, as `dsh plugin add --set` does.
    pub fn set(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.settings.push(match value.into() {
            Value::String(text) => format!("--set={key}={text}"),
            value => format!("--set={key}={value}"),
        });
        self
    }

    /// Puts a variable in the host's environment.
    pub fn env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    /// Adds the plugin in `folder` first, so that a hook has calls to see. A relative path starts
    /// from the package under test.
    pub fn beside(mut self, folder: impl Into<PathBuf>) -> Self {
        self.others.push(folder.into());
        self
    }

    /// Builds and loads the plugin, or panics with the reason.
    #[track_caller]
    pub fn load(self) -> TestPlugin {
        match self.try_load() {
            Ok(plugin) => plugin,
            Err(error) => panic!("{error:#}"),
        }
    }

    /// As [`Setup::load`], for a test that expects a refusal.
    pub fn try_load(self) -> Result<TestPlugin> {
        let built = Built::once()?;
        let scratch = Scratch::with_plugin(&built.package, &built.library)?;
        for other in &self.others {
            self.add(built, &scratch, &built.package.join(other), &[])?;
        }
        self.add(built, &scratch, &scratch.plugin(), &self.settings)?;

        let mut host = self.dsh(built, &scratch);
        host.args(["tool", "batch"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut host = host.stderr(File::create(scratch.log())?).spawn()?;
        let outcomes = BufReader::new(host.stdout.take().expect("stdout is piped"));
        Ok(TestPlugin { host: Mutex::new((host, outcomes)), scratch, setup: self })
    }

    fn add(&self, built: &Built, scratch: &Scratch, folder: &Path, args: &[String]) -> Result<()> {
        let mut add = self.dsh(built, scratch);
        let added =
            add.args(["plugin", "add"]).arg(folder).args(args).output().with_context(|| {
                format!(
                    "cannot run {}: put dsh on PATH, or name it in DSH_BIN",
                    built.dsh.display()
                )
            })?;
        ensure!(added.status.success(), "{}", String::from_utf8_lossy(&added.stderr));
        Ok(())
    }

    fn dsh(&self, built: &Built, scratch: &Scratch) -> Command {
        let mut dsh = Command::new(&built.dsh);
        for name in env::vars_os().map(|(name, _)| name) {
            if name.as_encoded_bytes().starts_with(b"DSH_") && name != "DSH_DEBUG" {
                dsh.env_remove(name);
            }
        }
        dsh.current_dir(scratch.workspace()).env("DSH_HOME", scratch.home());
        dsh.envs(self.env.iter().cloned());
        dsh
    }
}

impl TestPlugin {
    /// Builds and loads the plugin with its default settings, or panics with the reason.
    #[track_caller]
    pub fn load() -> Self {
        Self::setup().load()
    }

    /// For a load with settings or environment variables.
    pub fn setup() -> Setup {
        Setup::default()
    }

    /// Calls a tool. The files of its attachments last until the plugin is dropped.
    #[track_caller]
    pub fn call(&self, tool: &str, args: impl Serialize) -> Result<Output, CallError> {
        assert!(!tool.contains(char::is_whitespace), "{tool:?} is not a tool name");
        let args = serde_json::to_string(&args).expect("the arguments must be JSON");
        let (host, outcomes) = &mut *self.host.lock().unwrap_or_else(PoisonError::into_inner);
        let calls = host.stdin.as_mut().expect("stdin is open until unload");
        let mut line = String::new();
        // The host's own deadline for a call bounds this wait.
        let read = writeln!(calls, "{tool} {args}").and_then(|()| outcomes.read_line(&mut line));
        assert!(read.is_ok_and(|bytes| bytes > 0), "dsh ended without answering `{tool}`");
        outcome::parse(line.as_bytes()).map_err(|Failure { code, message }| CallError {
            tool: tool.into(),
            code,
            message,
        })
    }

    /// The value of a call that must succeed.
    #[track_caller]
    pub fn value(&self, tool: &str, args: impl Serialize) -> Value {
        match self.call(tool, args) {
            Ok(output) => output.value,
            Err(error) => panic!("{error}"),
        }
    }

    /// The message of a call that must fail with `code`.
    #[track_caller]
    pub fn error(&self, tool: &str, args: impl Serialize, code: Code) -> String {
        match self.call(tool, args) {
            Err(error) if error.code == code => error.message,
            Err(error) => panic!("expected {code}, but {error}"),
            Ok(output) => panic!("expected {code}, but `{tool}` gave {}", output.value),
        }
    }

    /// The plugin's workspace and working directory, which starts empty.
    pub fn workspace(&self) -> PathBuf {
        self.scratch.workspace()
    }

    /// Writes a file in the workspace, with the folders above it, and returns its full path.
    #[track_caller]
    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.workspace().join(path);
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = folder.and_then(|()| fs::write(&path, content)) {
            panic!("cannot write {}: {error}", path.display());
        }
        path
    }

    /// Another `dsh`, with the same profile and workspace, for what [`TestPlugin::call`] cannot do.
    pub fn dsh(&self) -> Command {
        self.setup.dsh(Built::once().expect("it was built for the load"), &self.scratch)
    }

    /// What `dsh plugin check` finds. With nothing, the plugin passes `--strict`.
    #[track_caller]
    pub fn check(&self) -> Vec<Value> {
        let mut check = self.dsh();
        check.args(["plugin", "check", "--json"]).arg(self.scratch.plugin());
        let output = check.output().expect("dsh ran for the load");
        match serde_json::from_slice(&output.stdout) {
            Ok(findings) => findings,
            Err(_) => panic!("{}", String::from_utf8_lossy(&output.stderr)),
        }
    }

    /// Unloads the plugin, and returns all that it and the host logged.
    pub fn unload(mut self) -> String {
        self.stop()
    }

    fn stop(&mut self) -> String {
        let (host, _) = self.host.get_mut().unwrap_or_else(PoisonError::into_inner);
        // `wait` closes stdin, at which the host unloads, within its own deadlines.
        let _ = host.wait();
        String::from_utf8_lossy(&fs::read(self.scratch.log()).unwrap_or_default()).into_owned()
    }
}

impl Drop for TestPlugin {
    fn drop(&mut self) {
        let log = self.stop();
        if thread::panicking() && !log.is_empty() {
            eprintln!("dsh logged:\n{log}");
        }
    }
}
