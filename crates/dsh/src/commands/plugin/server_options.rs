//! The options of `add` that describe an MCP server.

use std::path::Path;

use anyhow::Result;
use clap::Args;
use dsh_manifest::{PWD, PluginName};
use dsh_source::{Remote, Source};
use dsh_tool::{Assignment, ToolGlob};

use super::server::Server;
use crate::exit::Usage;

#[derive(Args)]
#[command(next_help_heading = "An MCP server")]
pub struct ServerOptions {
    /// Add the MCP server that follows `--`, under this name
    #[arg(long, value_name = "NAME")]
    mcp: Option<PluginName>,
    /// Start its tools' names with this
    #[arg(long)]
    prefix: Option<String>,
    /// Offer only its tools that match, such as 'read_*'
    #[arg(long, value_name = "GLOB")]
    only: Vec<ToolGlob>,
    /// Give its command a variable, which is kept as a secret; {env: NAME} is read at each start
    #[arg(long, value_name = "NAME=VALUE")]
    env: Vec<String>,
    /// Send its URL a header, which is kept likewise
    #[arg(long, value_name = "NAME=VALUE")]
    header: Vec<String>,
    /// Run this one of its package's programs
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// Its command and arguments, its URL, or npm:PACKAGE or pypi:PACKAGE and arguments
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
}

impl ServerOptions {
    /// Gives `None` if no option speaks of one, and then `sources` are plugins.
    pub fn server(&self, sources: &[String]) -> Result<Option<Server>> {
        let has_lists =
            self.only.len() + self.env.len() + self.header.len() + self.command.len() > 0;
        if !(has_lists || self.mcp.is_some() || self.prefix.is_some() || self.bin.is_some()) {
            return Ok(None);
        }
        let words = [sources, &self.command].concat();
        let usage =
            "give `--mcp NAME`, then `--` and the server's command, its URL, or its package";
        let Some((first, args)) = words.split_first() else {
            return Err(Usage(usage.into()).into());
        };
        let (package, is_url) = (package_in(first)?, args.is_empty() && first.contains("://"));
        let name = self.mcp.clone().or_else(|| package.as_ref()?.package()?.parse().ok());
        let is_clear = sources.is_empty() || is_url || package.is_some();
        let mut server = Server::new(name.filter(|_| is_clear).ok_or(Usage(usage.into()))?);
        self.check_kind(is_url, package.is_some())?;

        if is_url {
            server.set_url(first);
        } else {
            server.plugin.mcp.command = package.is_none().then(|| first.clone());
            server.set_arguments(args);
            // So that relative paths go on meaning what they mean now.
            let is_relative =
                |arg: &String| Path::new(arg).is_relative() && Path::new(arg).exists();
            server.plugin.mcp.cwd = Some(match package.is_none() || args.iter().any(is_relative) {
                true => std::env::current_dir()?.to_string_lossy().into_owned(),
                false => PWD.into(),
            });
        }
        for variable in &self.env {
            let Assignment { key, text } = pair("--env", variable)?;
            server.add_variable(&key, &text);
        }
        for header in &self.header {
            let Assignment { key, text } = pair("--header", header)?;
            server.add_header(&key, &text);
        }
        server.plugin.mcp.prefix = self.prefix.clone();
        server.plugin.mcp.only = self.only.iter().map(ToString::to_string).collect();
        (server.plugin.bin, server.package) = (self.bin.clone(), package);
        Ok(Some(server))
    }

    fn check_kind(&self, is_url: bool, is_package: bool) -> Result<(), Usage> {
        let slip = match is_url {
            true if !self.env.is_empty() => "`--env` is for a command; a URL takes `--header`",
            false if !self.header.is_empty() => "`--header` is for a URL; a command takes `--env`",
            _ if self.bin.is_some() && !is_package => "`--bin` is for npm:PACKAGE or pypi:PACKAGE",
            _ => return Ok(()),
        };
        Err(Usage(slip.into()))
    }
}

fn package_in(word: &str) -> Result<Option<Remote>> {
    if !word.starts_with("npm:") && !word.starts_with("pypi:") {
        return Ok(None);
    }
    match Source::parse(word)? {
        Source::Remote(package) => Ok(Some(package)),
        Source::Folder(_) => Ok(None),
    }
}

/// Not left to the parser, whose error would show the secret. A header may be as curl takes it.
fn pair(option: &str, word: &str) -> Result<Assignment, Usage> {
    let signs: &[char] = if option == "--header" { &['=', ':'] } else { &['='] };
    match word.split_once(signs) {
        Some((key, text)) if !key.is_empty() && !key.contains(' ') => {
            let text = if option == "--header" { text.trim() } else { text };
            Ok(Assignment { key: key.into(), text: text.into() })
        }
        _ => Err(Usage(format!("`{option}` takes NAME=VALUE"))),
    }
}
