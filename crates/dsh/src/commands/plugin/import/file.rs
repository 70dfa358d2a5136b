//! A client's file, as far as it lists MCP servers.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::{Toml, with_lf};
use serde_json::Value;

use super::client::Client;
use crate::input::read_text;

/// Each is started to be verified.
const MAX_SERVERS: usize = 1000;
/// Where in a file its servers are, and whose way that is.
const LISTS: [(&str, Client); 5] = [
    ("/mcpServers", Client::ClaudeCode),
    ("/mcp_servers", Client::Codex),
    ("/servers", Client::VsCode),
    ("/mcp/servers", Client::VsCodeSettings),
    ("/mcp.servers", Client::VsCodeSettings),
];
const INPUTS: [&str; 3] = ["/inputs", "/mcp/inputs", "/mcp.inputs"];

pub struct ServerList {
    pub file: PathBuf,
    pub client: Client,
    pub entries: Vec<Entry>,
    /// What VS Code would ask its user for.
    pub inputs: Vec<Value>,
}

pub struct Entry {
    pub name: String,
    pub keys: Value,
    /// The folder that the client uses it in, unless that is any.
    pub project: Option<PathBuf>,
    /// Whether it is in one of the lists that Claude Code keeps for each project.
    pub is_nested: bool,
}

impl ServerList {
    pub fn read(given: &Path) -> Result<Self> {
        let text = read_text(given)?;
        let whole = parse(given, &text)?;
        // Not where a link leads, since the place of the link tells whose file it is.
        let absolute = std::path::absolute(given).cannot("find", given)?;
        let folder = absolute.with_file_name("").canonicalize().cannot("find", given)?;
        let file = dsh_manifest::as_text(folder.join(absolute.file_name().unwrap_or_default()))?;

        let (mut client, mut entries, project) = (None, Vec::new(), project_of(&file));
        for (pointer, whose) in LISTS {
            for (name, keys) in servers_at(&whole, pointer, given)? {
                client.get_or_insert(whose);
                entries.push(Entry { name, keys, project: project.clone(), is_nested: false });
            }
        }
        check_count(&entries, given)?;
        for (folder, project) in whole["projects"].as_object().into_iter().flatten() {
            add_project(&mut entries, folder, project, given)?;
        }
        if entries.is_empty() {
            let hint = "give a client's file, with `mcpServers`, `servers`, `mcp` or `mcp_servers`";
            return Err(Diagnostic::new("this lists no MCP servers").in_file(given).hint(hint));
        }
        let client = match client.unwrap_or(Client::ClaudeCode) {
            Client::ClaudeCode if file.ends_with("claude_desktop_config.json") => {
                Client::ClaudeDesktop
            }
            Client::ClaudeCode if folder.ends_with(".cursor") => Client::Cursor,
            Client::ClaudeCode if entries.iter().any(has_cursors_variables) => Client::Cursor,
            client => client,
        };
        let inputs = INPUTS.iter().filter_map(|pointer| whole.pointer(pointer)?.as_array());
        Ok(Self { file, client, entries, inputs: inputs.flatten().cloned().collect() })
    }
}

fn parse(file: &Path, text: &str) -> Result<Value> {
    let text = with_lf(text);
    let is_json = match file.extension().and_then(|it| it.to_str()) {
        Some("json" | "jsonc") => true,
        Some("toml") => false,
        _ => text.trim_start().starts_with(['{', '/']),
    };
    if !is_json {
        return Toml { path: file.to_owned(), text }.parse();
    }
    // Claude Code's file has a history, in which JavaScript may have cut an emoji in half.
    let text = String::from_utf8_lossy(&dsh_bridge::well_formed(text.as_bytes())).into_owned();
    jsonc_parser::parse_to_serde_value(&text, &Default::default()).map_err(|error| {
        let refusal = Diagnostic::new(format!("this is not JSON: {}", error.kind()));
        refusal.at_line(file, error.line_display()).hint("correct the file, then try again")
    })
}

fn servers_at(whole: &Value, pointer: &str, file: &Path) -> Result<Vec<(String, Value)>> {
    match whole.pointer(pointer).unwrap_or_default() {
        Value::Null => Ok(Vec::new()),
        Value::Object(servers) => {
            // Where JSON allows no comment, people write one as a key.
            let is_comment = |name: &str| name.starts_with(['/', '_', '#', '$']);
            let real = servers.iter().filter(|(name, keys)| keys.is_object() || !is_comment(name));
            Ok(real.map(|(name, keys)| (name.clone(), keys.clone())).collect())
        }
        _ => Err(Diagnostic::new("this is not a map of servers by their names")
            .at_key(file, &pointer[1..].replace('/', "."))
            .hint("correct the file, then try again")),
    }
}

/// A server that several projects list alike becomes one, which runs in whichever dsh does.
fn add_project(entries: &mut Vec<Entry>, folder: &str, project: &Value, file: &Path) -> Result<()> {
    let disabled = project["disabledMcpServers"].as_array();
    for (name, mut keys) in servers_at(project, "/mcpServers", file)? {
        if keys.is_object() && disabled.is_some_and(|names| names.iter().any(|it| *it == name)) {
            keys["disabled"] = true.into();
        }
        match entries.iter_mut().find(|other| other.name == name && other.keys == keys) {
            Some(same) => (same.project, same.is_nested) = (None, false),
            None => {
                entries.push(Entry { name, keys, project: Some(folder.into()), is_nested: true })
            }
        }
        check_count(entries, file)?;
    }
    Ok(())
}

fn check_count(entries: &[Entry], file: &Path) -> Result<()> {
    if entries.len() > MAX_SERVERS {
        let refusal = Diagnostic::new(format!("this lists more than {MAX_SERVERS} servers"));
        return Err(refusal.in_file(file).hint("split the list"));
    }
    Ok(())
}

fn project_of(file: &Path) -> Option<PathBuf> {
    let folder = file.parent()?;
    if file.ends_with(".mcp.json") {
        return Some(folder.to_owned());
    }
    let is_clients = [".vscode", ".cursor", ".codex"].iter().any(|name| folder.ends_with(name));
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    folder.parent().filter(|above| is_clients && Some(*above) != home.as_deref()).map(Into::into)
}

fn has_cursors_variables(entry: &Entry) -> bool {
    let text = entry.keys.to_string();
    ["${env:", "${workspaceFolder", "${userHome"].iter().any(|start| text.contains(start))
}
