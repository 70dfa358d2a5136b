//! Keys of a manifest that do nothing, and what they were likely meant to be.

use dsh_diagnostic::Diagnostic;

use crate::yaml::{Stray, Yaml, keys_of};
use crate::{McpServer, Permissions};

/// `top` is the keys of the top level.
pub(crate) fn meaning(stray: &Stray<'_>, top: &[&str]) -> Option<String> {
    let synonyms: [(_, &[_]); 8] = [
        ("watch", &["watches", "watchFiles", "sources"]),
        ("main", &["entry", "entrypoint", "library", "script"]),
        ("config", &["settings", "options"]),
        ("dependencies", &["requires", "needs", "deps"]),
        ("mcp", &["mcpServers", "server"]),
        ("command", &["cmd"]),
        ("args", &["arguments"]),
        ("network", &["net"]),
    ];
    if stray.is("tools") {
        return Some("a manifest lists no tools: the plugin's code registers them".into());
    }
    stray.synonym(&synonyms).or_else(|| {
        stray.belongs(&[
            ("at the top level", top),
            ("under `permissions:`", keys_of::<Permissions>()),
            ("under `mcp:`", keys_of::<McpServer>()),
        ])
    })
}

/// Warns of what a manifest's `mcp` has that its kind of server has no use for.
pub(crate) fn in_server(manifest: &Yaml, warnings: &mut Vec<Diagnostic>) {
    let Some(server) = manifest.get("mcp") else { return };
    let has_url = server.get("url").is_some();
    for (key, typed) in server.entries() {
        let reason = match key {
            "args" | "cwd" | "env" if has_url => "it is for a server with a `command`",
            "headers" if !has_url => "it is for a server with a `url`",
            "prefix" if manifest.get("prefix").is_some() => "the top-level `prefix` comes first",
            "env" | "headers" => {
                warn_of_stray_texts(&typed, warnings);
                continue;
            }
            _ => continue,
        };
        typed
            .locate(Diagnostic::new(format!("`{key}` does nothing")).hint(reason))
            .add_to(warnings);
    }
}

/// `texts` is a map whose values are each a [`Text`](crate::Text).
pub fn warn_of_stray_texts(texts: &Yaml, warnings: &mut Vec<Diagnostic>) {
    let known = ["env", "prefix"];
    for text in texts.entries().values() {
        for (key, typed) in text.entries().iter().filter(|(key, _)| !known.contains(key)) {
            typed.stray("key", key, &known, |_| None).add_to(warnings);
        }
    }
}
