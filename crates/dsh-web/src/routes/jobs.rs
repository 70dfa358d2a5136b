//! Adding, importing, updating and evaluating plugins. Each request becomes one of dsh's commands,
//! in which nothing that a page has sent can pass for an option.

use std::fs;
use std::path::PathBuf;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use dsh_manifest::{Manifest, PluginName, without_credentials};
use dsh_os::expand_tilde;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::{InProfile, Shared};
use crate::body::{Body, respond};
use crate::errand::Terms;
use crate::error::{Error, Result};
use crate::jobs::Kind;

/// Where clients keep their lists of MCP servers, in the home folder or the workspace.
const CLIENTS: [(&str, &str); 9] = [
    ("Claude Desktop", "~/.config/Claude/claude_desktop_config.json"),
    ("Claude Code", "~/.claude.json"),
    ("Claude Code", ".mcp.json"),
    ("Cursor", "~/.cursor/mcp.json"),
    ("Cursor", ".cursor/mcp.json"),
    ("VS Code", "~/.config/Code/User/mcp.json"),
    ("VS Code", ".vscode/mcp.json"),
    ("Codex", "~/.codex/config.toml"),
    ("Codex", ".codex/config.toml"),
];

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum Wanted {
    Add {
        source: String,
        /// The plugin's folder within that.
        path: Option<String>,
        /// For a package that is an MCP server.
        #[serde(default)]
        arguments: Vec<String>,
    },
    Import {
        file: String,
    },
    Update {
        plugin: PluginName,
    },
    Eval {
        plugin: PluginName,
        repeat: Option<u16>,
        #[serde(default)]
        suggest: bool,
    },
}

pub(super) async fn list(State(app): Shared) -> Result<Response> {
    let (jobs, profile) = (app.jobs.clone(), app.host().profile().clone());
    respond(&app, move || jobs.list(&profile)).await
}

pub(super) async fn start(
    State(app): Shared,
    InProfile(served): InProfile,
    Body(wanted, _held): Body<Wanted>,
) -> Result {
    let (kind, subject, mut words) = match wanted {
        Wanted::Add { source, path, arguments } => {
            let mut words = vec!["add".into(), operand("source", &source)?];
            words.extend(path.map(|path| format!("--path={path}")));
            words.extend((!arguments.is_empty()).then(|| "--".into()).into_iter().chain(arguments));
            (Kind::Add, without_credentials(source.trim()), words)
        }
        Wanted::Import { file } => {
            (Kind::Import, file.trim().into(), vec!["import".into(), operand("file", &file)?])
        }
        Wanted::Update { plugin } => (
            Kind::Update,
            plugin.to_string(),
            vec!["update".into(), "--".into(), plugin.to_string()],
        ),
        Wanted::Eval { plugin, repeat, suggest } => {
            let mut words = vec!["eval".into(), format!("--repeat={}", repeat.unwrap_or(1))];
            words.extend(["--tools=native".into()].into_iter().chain(app.setup.model.options()));
            words.extend(suggest.then(|| "--suggest".into()));
            words.push(served.plugin(&plugin).await?.source.display().to_string());
            (Kind::Eval, plugin.to_string(), words)
        }
    };
    words.insert(0, "plugin".into());
    Ok(Json(json!({ "id": app.jobs.start(served, kind, subject, words)? })))
}

/// What is typed into a page has had no shell to expand its `~`.
fn operand(field: &str, typed: &str) -> Result<String> {
    match typed.trim() {
        "" => Err(Error::required(field)),
        text if text.starts_with('-') => Ok(format!("./{text}")),
        text => Ok(expand_tilde(text.as_ref()).map_or(text.into(), |it| it.display().to_string())),
    }
}

pub(super) async fn accept(
    State(app): Shared,
    Path(id): Path<u64>,
    Body(terms, _held): Body<Terms>,
) -> Result<Response> {
    app.jobs.accept(id, terms)?;
    list(State(app)).await
}

pub(super) async fn dismiss(State(app): Shared, Path(id): Path<u64>) -> Result<Response> {
    app.jobs.forget(id)?;
    list(State(app)).await
}

pub(super) async fn cancel(State(app): Shared, Path(id): Path<u64>) -> Result<Response> {
    app.jobs.cancel(id);
    list(State(app)).await
}

/// What there is to add on this machine.
pub(super) async fn sources(State(app): Shared) -> Result<Response> {
    let workspace = app.setup.host.workspace.folder()?;
    respond(&app, move || {
        let mut clients = Vec::new();
        for (client, place) in CLIENTS {
            let file = expand_tilde(place.as_ref()).unwrap_or_else(|| workspace.join(place));
            let row = json!({ "client": client, "file": file.to_string_lossy() });
            if file.is_file() && !clients.contains(&row) {
                clients.push(row);
            }
        }
        json!({ "bundled": bundled(), "clients": clients })
    })
    .await
}

fn bundled() -> Vec<Value> {
    let folder = dsh_profile::bundled_plugins().filter(|it| it.is_dir()).or_else(of_clone);
    let entries = folder.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut all = Vec::from_iter(entries.filter_map(|entry| Manifest::read(&entry.path()).ok()));
    all.sort_by(|one, other| one.name.cmp(&other.name));
    let row =
        |it: &Manifest| json!({ "name": it.name, "description": it.description, "source": it.dir });
    all.iter().map(row).collect()
}

/// A dsh that is run where it was built has their sources, and builds one when it is added.
fn of_clone() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    Some(program.ancestors().find(|it| it.join("crates/dsh-web").is_dir())?.join("plugins"))
}
