//! From a client's entry to a server of dsh's.

use std::path::{Path, PathBuf};
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Filling, PWD, Piece, plain_name};
use dsh_os::expand_tilde;

use super::client::Client;
use super::file::{Entry, ServerList};
use super::keys::Keys;
use super::variables::{Input, Variables, read_at_start};
use super::{env_file, runner};
use crate::commands::plugin::server::Server;

/// All that an entry says.
pub struct Converted {
    pub server: Server,
    /// The same, if it can be installed.
    pub as_package: Option<Server>,
    pub inputs: Vec<Input>,
    pub is_disabled: bool,
    pub is_sandboxed: bool,
    pub is_sse: bool,
    pub start_time: Option<Duration>,
    pub call_time: Option<Duration>,
    /// The keys that are not carried over.
    pub ignored: Vec<String>,
}

struct Converter<'a> {
    list: &'a ServerList,
    variables: Variables<'a>,
    keys: Keys,
    server: Server,
    inputs: Vec<Input>,
}

/// Gives `None` for an entry that is dsh itself.
pub fn convert(list: &ServerList, entry: &Entry, workspace: &Path) -> Result<Option<Converted>> {
    let keys = entry.keys.as_object().cloned();
    let keys =
        Keys(keys.ok_or_else(|| Diagnostic::new("it is not a map with `command` or `url`"))?);
    let name = format!("{:.64}", plain_name(&entry.name)).parse().map_err(Diagnostic::new)?;
    let variables = Variables {
        are_expanded: list.client != Client::Codex,
        project: entry.project.as_deref(),
        workspace,
        own: &entry.keys["env"],
    };
    let mut it = Converter { list, variables, keys, server: Server::new(name), inputs: Vec::new() };
    let project = entry.project.iter().filter(|_| entry.is_nested);
    let project = String::from_iter(project.map(|it| format!(", for {}", it.display())));
    it.server.plugin.description = format!("{} in {}{project}", entry.name, list.file.display());

    let kind =
        it.keys.text("type")?.or(it.keys.text("transport").ok().flatten()).unwrap_or_default();
    if let Some(command) = it.keys.text("command")? {
        let words =
            runner::plain([vec![command], it.keys.list("args")?.unwrap_or_default()].concat());
        if runner::is_dsh(&words) {
            return Ok(None);
        }
        it.command(&words)?;
    } else {
        it.remote()?;
    }
    it.tools()?;
    it.server.check()?;

    let Converter { mut keys, server, inputs, .. } = it;
    let cwd = server.plugin.mcp.cwd.as_ref().filter(|cwd| *cwd != PWD);
    Ok(Some(Converted {
        as_package: runner::as_package(&server, cwd.map_or(workspace, Path::new)),
        is_disabled: (keys.switch("disabled")? == Some(true))
            | (keys.switch("enabled")? == Some(false)),
        is_sandboxed: server.plugin.mcp.url.is_none()
            && keys.switch("sandboxEnabled")? == Some(true),
        is_sse: kind == "sse",
        start_time: keys
            .time("startup_timeout_sec", 1.0)?
            .or(keys.time("startup_timeout_ms", 1e-3)?),
        call_time: keys.time("tool_timeout_sec", 1.0)?,
        ignored: keys.rest(),
        server,
        inputs,
    }))
}

impl Converter<'_> {
    fn expand(&mut self, key: &str, text: &str) -> Result<String> {
        self.variables.expand(key, text, &mut self.server, &mut self.inputs)
    }

    fn path(&mut self, key: &str, text: &str) -> Result<String> {
        let text = self.expand(key, text)?;
        let at_home = text.starts_with('~').then(|| expand_tilde(text.as_ref())).flatten();
        Ok(at_home.map_or(text, |path| path.to_string_lossy().into_owned()))
    }

    /// Where a relative path starts.
    fn base(&self) -> PathBuf {
        let folder = self.list.file.parent().unwrap_or(&self.list.file);
        self.variables.project.unwrap_or(folder).to_owned()
    }

    fn command(&mut self, words: &[String]) -> Result<()> {
        let (command, rest) =
            words.split_first().ok_or_else(|| Diagnostic::new("`command` is empty"))?;
        self.server.plugin.mcp.command = Some(self.path("command", command)?);
        let mut args = Vec::new();
        for arg in rest {
            let is_vs_code = self.list.client.is_vs_code();
            args.push(if is_vs_code { self.path("args", arg)? } else { self.expand("args", arg)? });
        }
        self.server.set_arguments(&args);
        self.server.plugin.mcp.cwd = Some(self.cwd(words)?);

        let own = self.keys.map("env")?;
        if let Some(file) = self.keys.text("envFile")? {
            for (name, value) in env_file::read(&self.env_file(&file)?)? {
                if own.iter().all(|(other, _)| *other != name) {
                    let literal = Variables { are_expanded: false, ..self.variables };
                    let value =
                        literal.expand(&name, &value, &mut self.server, &mut self.inputs)?;
                    self.server.add_variable(&name, &value);
                }
            }
        }
        for (name, value) in own {
            let value = self.expand(&name, &value)?;
            self.server.add_variable(&name, &value);
        }
        self.server.plugin.env = self.keys.list("env_vars")?.unwrap_or_default();
        Ok(())
    }

    /// A client starts a server in the project that is open, which is where it starts dsh.
    fn cwd(&mut self, words: &[String]) -> Result<String> {
        let base = self.base();
        let is_beside = |word: &String| Path::new(word).is_relative() && base.join(word).is_file();
        let folder = match self.keys.text("cwd")? {
            Some(cwd) => match self.path("cwd", &cwd)? {
                cwd if matches!(Piece::all_in(&cwd)[..], [Piece::Text(_), ..] | []) => {
                    base.join(cwd)
                }
                cwd => return Ok(cwd),
            },
            None if self.variables.project.is_some() || words.iter().any(is_beside) => base,
            None => return Ok(PWD.into()),
        };
        Ok(PathBuf::from_iter(folder.components()).to_string_lossy().into_owned())
    }

    fn env_file(&mut self, text: &str) -> Result<PathBuf> {
        let text = self.path("envFile", text)?;
        if Piece::all_in(&text).iter().any(|piece| matches!(piece, Piece::Setting(_))) {
            return Err(Diagnostic::new(
                "`envFile` is read only now, so it cannot have that variable",
            )
            .hint("write the path in the file"));
        }
        let filling = Filling { workspace: self.variables.workspace.into(), ..Filling::default() };
        Ok(self.base().join(filling.fill(&text)))
    }

    fn remote(&mut self) -> Result<()> {
        let url = self.keys.text("url")?.or(self.keys.text("serverUrl")?);
        let url = url.ok_or_else(|| Diagnostic::new("it has neither `command` nor `url`"))?;
        let url = self.expand("url", url.trim())?;
        self.server.set_url(&url);
        let mut headers = [self.keys.map("headers")?, self.keys.map("http_headers")?].concat();
        let token = self.keys.text("bearer_token")?;
        headers.extend(token.map(|token| ("Authorization".into(), format!("Bearer {token}"))));
        for (name, value) in headers {
            let value = self.expand(&name, &value)?;
            self.server.add_header(&name, &value);
        }
        for (name, variable) in self.keys.map("env_http_headers")? {
            let value = read_at_start(&variable, &mut self.server);
            self.server.add_header(&name, &value);
        }
        if let Some(variable) = self.keys.text("bearer_token_env_var")? {
            let token = read_at_start(&variable, &mut self.server);
            self.server.add_header("Authorization", &format!("Bearer {token}"));
        }
        Ok(())
    }

    fn tools(&mut self) -> Result<()> {
        let (keys, mcp) = (&mut self.keys, &mut self.server.plugin.mcp);
        for key in ["disabled_tools", "disabledTools"] {
            mcp.except.extend(keys.list(key)?.unwrap_or_default());
        }
        match keys.list("enabled_tools")? {
            Some(none) if none.is_empty() => mcp.except = vec!["*".into()],
            some => mcp.only = some.unwrap_or_default(),
        }
        Ok(())
    }
}
