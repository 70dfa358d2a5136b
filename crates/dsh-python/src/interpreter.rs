//! Finds a Python of the user's. What is on PATH may be a shim, which takes a tenth of a second and
//! cannot run confined, so it is asked once what stands behind it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_os::{Stamp, find_program};
use dsh_profile::{Home, atomic};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::digest::digest;
use crate::version::{Range, Version};

const DESCRIBE: &str = include_str!("../py/describe.py");
/// Each chooses among the versions behind a shim.
const CHOOSERS: [&str; 3] = ["PYENV_VERSION", "ASDF_PYTHON_VERSION", "MISE_PYTHON_VERSION"];
const CHOOSERS_AT_HOME: [&str; 2] = [".tool-versions", ".config/mise/config.toml"];

#[derive(Serialize, Deserialize)]
pub struct Interpreter {
    pub path: PathBuf,
    version: Version,
    stamp: Option<Stamp>,
}

impl Interpreter {
    /// The first on PATH that `range` allows. This may run programs.
    pub fn find(home: &Home, range: &Range) -> Result<Self> {
        let memo =
            home.cache.join("python").join(digest(json!((range, surroundings())).to_string()));
        let known =
            std::fs::read(&memo).ok().and_then(|it| serde_json::from_slice::<Self>(&it).ok());
        if let Some(known) = known.filter(|it| Stamp::of(&it.path) == it.stamp) {
            return Ok(known);
        }
        let mut first = None;
        for found in candidates().filter_map(|program| Self::behind(&program)) {
            if range.allows(found.version) {
                let _ = atomic::write_cache(&memo, json!(found).to_string().as_bytes());
                return Ok(found);
            }
            first.get_or_insert(found);
        }
        let instead = first.map_or("there is no `python3` on PATH".into(), |it| {
            format!("{} is {}", it.path.display(), it.version.map(|it| it.to_string()).join("."))
        });
        Err(Diagnostic::new(format!("it needs Python {range}, and {instead}"))
            .hint("install such a Python, or uv, and add the plugin again"))
    }

    /// The stamp of the usual one, which is quick to take.
    pub fn stamp() -> Option<Stamp> {
        Stamp::of(&find_program("python3")?)
    }

    fn behind(program: &Path) -> Option<Self> {
        let mut python = Command::new(program);
        // Not in a plugin's folder or the workspace, whose files could tell a shim what to run.
        python.args(["-E", "-c", DESCRIBE]).current_dir("/").stdin(Stdio::null());
        let printed = String::from_utf8(python.output().ok()?.stdout).ok()?;
        let [_, version, path, _] = Vec::from_iter(printed.split('\0'))[..] else { return None };
        let numbers = version.split('.').map(|it| it.parse().ok()).collect::<Option<Vec<_>>>()?;
        let stamp = Some(Stamp::of(path.as_ref())?);
        Some(Self { path: path.into(), version: numbers.try_into().ok()?, stamp })
    }
}

fn candidates() -> impl Iterator<Item = PathBuf> {
    let numbered = (10..20).rev().map(|minor| format!("python3.{minor}"));
    let names = ["python3".to_owned(), "python".to_owned()].into_iter().chain(numbered);
    // pyenv's shims run only the versions that are switched on.
    let versions = pyenv().and_then(|root| root.join("versions").read_dir().ok());
    let mut others = Vec::from_iter(versions.into_iter().flatten().flatten().map(|it| it.path()));
    others.sort();
    let on_path = names.filter_map(|name| find_program(&name)).filter(|path| path.is_absolute());
    on_path.chain(others.into_iter().rev().map(|version| version.join("bin/python3")))
}

fn pyenv() -> Option<PathBuf> {
    let shims = find_program("python3")?.parent().filter(|it| it.ends_with("shims"))?.to_owned();
    shims.parent().map(Path::to_owned)
}

/// All that decides which Python a name on PATH comes to.
fn surroundings() -> impl Serialize {
    let at_home =
        env::home_dir().into_iter().flat_map(|home| CHOOSERS_AT_HOME.map(|it| home.join(it)));
    let files = at_home.chain(pyenv().map(|root| root.join("version")));
    let variables = (env::var_os("PATH"), CHOOSERS.map(env::var_os));
    (variables, Interpreter::stamp(), Vec::from_iter(files.map(|file| Stamp::of(&file))))
}
