//! What a `pyproject.toml` or a script's block asks for, as lines of a requirements file.

use std::collections::BTreeMap;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Toml;
use serde::Deserialize;
use serde_json::Value;

use crate::requirement::name_of;
use crate::version::Range;

/// A script has at its top what a project has under `[project]`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Written {
    requires_python: Range,
    dependencies: Vec<String>,
    dynamic: Vec<String>,
    project: Option<Box<Written>>,
    tool: Tools,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tools {
    uv: Uv,
    poetry: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Uv {
    sources: BTreeMap<String, Value>,
    index: Vec<Index>,
}

#[derive(Deserialize)]
struct Index {
    url: String,
    #[serde(default)]
    default: bool,
}

pub(crate) struct Project {
    pub python: Range,
    pub lines: Vec<String>,
    /// Whether it has dependencies that only its own build tool can tell.
    pub has_others: bool,
}

impl Project {
    pub fn read(toml: &Toml) -> Result<Self> {
        let mut whole: Written = toml.parse()?;
        let Tools { uv, poetry } = std::mem::take(&mut whole.tool);
        let project = whole.project.take().map_or(whole, |project| *project);
        let mut lines = Vec::new();
        for asked in &project.dependencies {
            // An option, or a second line, would tell the installer what to do.
            let name = name_of(asked.trim()).filter(|_| !asked.contains(['\n', '\r']));
            let refusal = |problem, hint| Diagnostic::new(problem).in_file(&toml.path).hint(hint);
            let name = name.ok_or_else(|| {
                refusal(format!("{asked:?} is not a dependency"), "write it as \"httpx>=0.27\"")
            })?;
            let source = uv.sources.iter().find(|(key, _)| name_of(key).as_ref() == Some(&name));
            lines.push(from_source(asked.trim(), source.map(|it| it.1)).ok_or_else(|| {
                let problem = format!("dsh cannot follow the `[tool.uv.sources]` of {name}");
                refusal(problem, "run `uv sync`, and dsh uses the .venv that it makes")
            })?);
        }
        for Index { url, default } in uv.index.iter().filter(|_| !project.dependencies.is_empty()) {
            let url = String::from_iter(url.split_whitespace());
            lines.push(format!("--{}index-url {url}", if *default { "" } else { "extra-" }));
        }
        let in_poetry = poetry["dependencies"].as_object();
        let has_others = project.dynamic.iter().any(|key| key == "dependencies")
            || lines.is_empty() && in_poetry.is_some_and(|all| all.keys().any(|it| it != "python"));
        Ok(Self { python: project.requires_python, lines, has_others })
    }
}

/// The requirement, with the place that uv would take it from.
fn from_source(asked: &str, source: Option<&Value>) -> Option<String> {
    let Some(source) = source.filter(|it| it.get("index").is_none()) else {
        return Some(asked.into());
    };
    let text = |key: &str| source[key].as_str();
    let place = match text("git") {
        Some(url) => {
            let at = text("rev").or(text("tag")).or(text("branch")).map(|it| format!("@{it}"));
            let inner = text("subdirectory").map(|it| format!("#subdirectory={it}"));
            format!("git+{url}{}{}", at.unwrap_or_default(), inner.unwrap_or_default())
        }
        None => text("url").or(text("path"))?.to_owned(),
    };
    let name = asked.split(['<', '>', '=', '!', '~', ';', '(']).next()?.trim();
    let marker = asked.find(';').map_or("", |at| &asked[at..]);
    (!place.contains(['\n', '\r'])).then(|| format!("{name} @ {place} {marker}").trim_end().into())
}
