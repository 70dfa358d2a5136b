//! A manifest's `mcp`: a server that stands in for the plugin's code.

use std::path::{Path, PathBuf};

use dsh_diagnostic::Diagnostic;
use dsh_tool::ToolGlob;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::node::is_script;
use crate::placeholder::{Filling, Piece};
use crate::yaml::{is_default, or_default};

/// As a `cwd`, the folder that dsh runs in, even where that counts as no workspace.
pub const PWD: &str = "$PWD";
/// At the start of a command, the environment that has the plugin's Python packages.
pub const VENV: &str = "$VENV";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "a map with `command` or `url`")]
pub struct McpServer {
    #[serde(skip_serializing_if = "is_default")]
    pub command: Option<String>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub args: Vec<String>,
    /// Where the command runs, if not in the plugin's folder.
    #[serde(skip_serializing_if = "is_default")]
    pub cwd: Option<String>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub env: IndexMap<String, Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub url: Option<String>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub headers: IndexMap<String, Text>,
    /// Starts each of its tools' names.
    #[serde(skip_serializing_if = "is_default")]
    pub prefix: Option<String>,
    /// Globs of the tools to offer, by their names there or in dsh. With none, all are offered.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub only: Vec<String>,
    /// Globs of those to leave out all the same.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub except: Vec<String>,
}

/// A value as it is written, or `{env: NAME}`, perhaps with a `prefix` such as "Bearer ".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value")]
pub enum Text {
    Plain(String),
    Variable { env: String, prefix: String },
}

impl TryFrom<Value> for Text {
    type Error = &'static str;

    fn try_from(written: Value) -> Result<Self, Self::Error> {
        match (&written, written["env"].as_str()) {
            (Value::String(text), _) => Ok(Self::Plain(text.clone())),
            (Value::Bool(_) | Value::Number(_), _) => Ok(Self::Plain(written.to_string())),
            (_, Some(name)) => {
                let prefix = written["prefix"].as_str().unwrap_or_default().to_owned();
                Ok(Self::Variable { env: name.to_owned(), prefix })
            }
            _ => Err("expected text, or {env: NAME}"),
        }
    }
}

impl Text {
    pub fn resolve(&self) -> Result<String, Diagnostic> {
        match self {
            Self::Plain(text) => Ok(text.clone()),
            Self::Variable { env, prefix } => match std::env::var(env) {
                Ok(value) => Ok(format!("{prefix}{value}")),
                Err(error) => Err(Diagnostic::new(format!("its server needs ${env}: {error}"))
                    .hint(format!("set {env} where dsh runs, and add the plugin again"))),
            },
        }
    }
}

impl McpServer {
    pub fn check(&self) -> Result<(), &'static str> {
        let is_http = |url: &str| url.starts_with("https://") || url.starts_with("http://");
        let is_word = |prefix: &String| dsh_tool::ToolName::try_from(format!("{prefix}_x")).is_ok();
        match (&self.command, &self.url) {
            _ if !self.prefix.iter().all(is_word) => {
                Err("`prefix` must be of a-z, 0-9 and _, and start with a letter")
            }
            _ if self.only.iter().chain(&self.except).any(|it| it.parse::<ToolGlob>().is_err()) => {
                Err("each of `only` or `except` must be a glob of up to 128 bytes, such as `a_*`")
            }
            (Some(command), None) if !command.is_empty() => Ok(()),
            (None, Some(url)) if is_http(url) => Ok(()),
            (None, Some(url)) if matches!(Piece::all_in(url)[..], [Piece::Setting(_), ..]) => {
                Ok(())
            }
            (None, Some(_)) => Err("`url` must start with https:// or http://"),
            _ => Err("`mcp` needs either `command` or `url`"),
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.env.values().chain(self.headers.values())
    }

    pub(crate) fn variables(&self) -> impl Iterator<Item = String> {
        self.texts().filter_map(|text| match text {
            Text::Plain(_) => None,
            Text::Variable { env, .. } => Some(env.clone()),
        })
    }

    /// All of its text that may have a placeholder, in pieces.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let texts =
            self.texts().map(|(Text::Plain(text) | Text::Variable { prefix: text, .. })| text);
        let words = self.command.iter().chain(&self.args).chain(&self.cwd).chain(&self.url);
        words.chain(texts).flat_map(|text| Piece::all_in(text))
    }

    pub fn names_workspace(&self) -> bool {
        self.pieces().any(|piece| piece == Piece::Workspace)
    }

    pub fn uses_venv(&self) -> bool {
        self.command.as_ref().is_some_and(|command| Path::new(command).starts_with(VENV))
    }

    /// With `venv` in place of `$VENV`.
    pub fn in_venv(&self, venv: &Path) -> Self {
        let mut server = self.clone();
        for word in server.command.iter_mut().chain(&mut server.args) {
            if let Ok(rest) = Path::new(word).strip_prefix(VENV) {
                *word = venv.join(rest).to_string_lossy().into_owned();
            }
        }
        server
    }

    /// With its placeholders filled in, `cwd` absolute, and a command that is a path made so too.
    pub fn located(&self, filling: &Filling) -> Self {
        let fill = |text: &String| filling.fill(text);
        let cwd = match &self.cwd {
            Some(cwd) if cwd == PWD => filling.workspace.clone(),
            cwd => filling.plugin.join(cwd.as_ref().map(fill).unwrap_or_default()),
        };
        let locate = |command: String| match command.contains('/') {
            true => cwd.join(command).to_string_lossy().into_owned(),
            false => command,
        };
        let mut server = self.clone();
        for Text::Plain(text) | Text::Variable { prefix: text, .. } in
            server.env.values_mut().chain(server.headers.values_mut())
        {
            *text = fill(text);
        }
        Self {
            command: self.command.as_ref().map(fill).map(locate),
            args: self.args.iter().map(fill).collect(),
            cwd: Some(cwd.to_string_lossy().into_owned()),
            url: self.url.as_ref().map(fill),
            ..server
        }
    }

    /// The program and the scripts that the command names. A change to one reloads the plugin.
    pub(crate) fn files(&self, plugin_dir: &Path, workspace: &Path) -> Vec<PathBuf> {
        let is_known = |word: &String| {
            let varies = |piece: &Piece<'_>| matches!(piece, Piece::Data | Piece::Setting(_));
            !Piece::all_in(word).iter().any(varies) && !Path::new(word).starts_with(VENV)
        };
        if !self.cwd.iter().all(is_known) {
            return Vec::new();
        }
        let mut known = Self { command: self.command.clone().filter(is_known), ..self.clone() };
        known.args.retain(is_known);
        let (plugin, workspace) = (plugin_dir.into(), workspace.into());
        let filling = Filling { plugin, workspace, ..Filling::default() };
        let Self { command, args, cwd, .. } = known.located(&filling);
        let is_code = |arg: &String| {
            Path::new(arg).extension().is_some_and(|ext| {
                is_script(ext) || ["py", "rb", "sh", "jar"].iter().any(|e| ext == *e)
            })
        };
        let named = command
            .filter(|command| command.contains('/'))
            .into_iter()
            .chain(args.into_iter().filter(is_code));
        named
            .map(|name| {
                Path::new(cwd.as_deref().unwrap_or_default()).join(name).components().collect()
            })
            .collect()
    }
}
