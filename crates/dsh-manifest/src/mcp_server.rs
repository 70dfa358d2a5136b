//! A manifest's `mcp`: a server that stands in for the plugin's code.

use std::path::{Path, PathBuf};

use dsh_diagnostic::Diagnostic;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::node::is_script;
use crate::place::WORKSPACE;
use crate::yaml::{is_default, or_default};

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
    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let is_word = |prefix: &String| dsh_tool::ToolName::try_from(format!("{prefix}_x")).is_ok();
        match (&self.command, &self.url) {
            _ if !self.prefix.iter().all(is_word) => {
                Err("`prefix` must be of a-z, 0-9 and _, and start with a letter")
            }
            _ if self.only.iter().any(|glob| glob.parse::<dsh_tool::ToolGlob>().is_err()) => {
                Err("each of `only` must be a glob of up to 128 bytes, such as `read_*`")
            }
            (Some(command), None) if !command.is_empty() => Ok(()),
            (None, Some(url)) if url.starts_with("https://") || url.starts_with("http://") => {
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

    pub fn names_workspace(&self) -> bool {
        self.located("".as_ref(), "a".as_ref()) != self.located("".as_ref(), "b".as_ref())
    }

    /// With `$WORKSPACE` filled in, `cwd` absolute, and a command that is a path made so too.
    pub fn located(&self, plugin_dir: &Path, workspace: &Path) -> Self {
        let fill = |text: &String| text.replace(WORKSPACE, &workspace.to_string_lossy());
        let cwd = plugin_dir.join(self.cwd.as_ref().map(fill).unwrap_or_default());
        let locate = |command: String| match command.contains('/') {
            true => cwd.join(command).to_string_lossy().into_owned(),
            false => command,
        };
        let mut env = self.env.clone();
        for Text::Plain(text) | Text::Variable { prefix: text, .. } in env.values_mut() {
            *text = fill(text);
        }
        Self {
            env,
            command: self.command.as_ref().map(fill).map(locate),
            args: self.args.iter().map(fill).collect(),
            cwd: Some(cwd.to_string_lossy().into_owned()),
            ..self.clone()
        }
    }

    /// The program and the scripts that the command names. A change to one reloads the plugin.
    pub(crate) fn files(&self, plugin_dir: &Path, workspace: &Path) -> Vec<PathBuf> {
        let Self { command, args, cwd, .. } = self.located(plugin_dir, workspace);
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
