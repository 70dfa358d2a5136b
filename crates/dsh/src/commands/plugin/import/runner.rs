//! What an entry's command comes down to: dsh itself, or a package that dsh could install.

use std::path::Path;

use dsh_source::{Remote, Source};

use crate::commands::plugin::server::Server;

/// Options of `npx` and `uvx` that say nothing of what is run.
const IDLE_OPTIONS: [&str; 9] = [
    "-y",
    "--yes",
    "-q",
    "--quiet",
    "--silent",
    "--prefer-online",
    "--prefer-offline",
    "--refresh",
    "--",
];
/// How the names begin of variables that could choose another registry.
const INSTALLERS_OWN: [&str; 3] = ["NPM_CONFIG_", "UV_", "PIP_"];

/// Its name, even as Windows spells it.
fn program(command: &str) -> &str {
    let name = command.rsplit(['/', '\\']).next().unwrap_or(command);
    name.trim_end_matches(".exe").trim_end_matches(".cmd")
}

/// A command as it would be written here, from Windows's `cmd /c` or from one line.
pub fn plain(mut words: Vec<String>) -> Vec<String> {
    if matches!(&words[..], [cmd, c, _, ..] if program(cmd) == "cmd" && c.eq_ignore_ascii_case("/c"))
    {
        words.drain(..2);
    }
    let is_line = |line: &str| line.split_once(' ').is_some_and(|it| !it.0.contains(['/', '\\']));
    match words.first().filter(|first| is_line(first)).and_then(|line| shlex::split(line)) {
        Some(split) => [&split, &words[1..]].concat(),
        None => words,
    }
}

/// Whether it would have dsh start itself without end.
pub fn is_dsh(words: &[String]) -> bool {
    let own = std::env::current_exe().ok();
    let is_own = |word: &str| program(word) == "dsh" || Path::new(word).canonicalize().ok() == own;
    let Some((command, args)) = words.split_first() else { return false };
    let mut args = args.iter().flat_map(|arg| arg.split([' ', '"', '\'']));
    let is_wrapper = ["env", "sh", "bash", "zsh", "wsl"].contains(&program(command));
    (is_own(command) || is_wrapper && args.any(is_own)) && args.any(|arg| arg == "mcp")
}

/// Whether its first start may have much to download.
pub fn downloads(command: &str) -> bool {
    ["npx", "uvx", "uv", "bunx", "pnpm", "pipx", "docker", "podman"].contains(&program(command))
}

/// The same server as a package, if `npx` or `uvx` does no more than to fetch and run that.
pub fn as_package(server: &Server, folder: &Path) -> Option<Server> {
    let mcp = &server.plugin.mcp;
    let (scheme, choosers): (_, &[_]) = match program(mcp.command.as_deref()?) {
        "npx" => ("npm", &["-p", "--package"]),
        "uvx" => ("pypi", &["--from"]),
        _ => return None,
    };
    let (mut args, mut chosen) = (mcp.args.iter().map(String::as_str), None);
    let first = loop {
        let arg = args.next()?;
        let (option, value) = arg.split_once('=').map_or((arg, None), |(a, b)| (a, Some(b)));
        if choosers.contains(&option) && chosen.is_none() {
            chosen = Some(value.or_else(|| args.next())?);
        } else if !IDLE_OPTIONS.contains(&arg) {
            break Some(arg).filter(|arg| !arg.starts_with('-'))?;
        }
    };
    let Ok(Source::Remote(package)) =
        Source::parse(&format!("{scheme}:{}", chosen.unwrap_or(first)))
    else {
        return None;
    };
    let is_installers =
        |name: &String| INSTALLERS_OWN.iter().any(|it| name.to_uppercase().starts_with(it));
    // npx would take the project's own.
    let is_local = matches!(package, Remote::Npm(_)) && is_in_project(first, folder);
    if is_local || mcp.env.keys().any(is_installers) || package.to_string().contains('$') {
        return None;
    }
    let mut installed = Server { package: Some(package), ..server.clone() };
    installed.plugin.bin = chosen.map(|_| first.into());
    (installed.plugin.mcp.command, installed.plugin.mcp.args) =
        (None, args.map(Into::into).collect());
    Some(installed)
}

fn is_in_project(name: &str, folder: &Path) -> bool {
    let has =
        |modules: &Path| modules.join(name).exists() || modules.join(".bin").join(name).exists();
    folder.ancestors().any(|above| has(&above.join("node_modules")))
}

/// A word as a shell takes it.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), Into::into)
}
