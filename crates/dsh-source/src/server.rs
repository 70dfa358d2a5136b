//! A package that is an MCP server, and no plugin. Its version in the store is laid out as its
//! installer likes, and has a folder with a manifest for each plugin that runs it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::node::{PackageJson, is_script};
use dsh_manifest::{MANIFEST_FILE, Piece, Text, Version};
use dsh_profile::ServerPlugin;
use serde_json::Value;

use crate::archive::is_inside;

/// The folder of a version that holds its plugins' folders.
pub(crate) const PLUGINS: &str = "plugins";

/// Each of these keeps the user's data beside its own code, where an update would delete it, unless
/// this variable names another place.
const DATA_FILES: [[&str; 3]; 1] =
    [["@modelcontextprotocol/server-memory", "MEMORY_FILE_PATH", "$DATA/memory.jsonl"]];

/// One version of a package, as far as it takes to run it.
pub(crate) struct Release {
    pub name: String,
    pub version: String,
    /// The words of `mcp` that start each of its programs.
    pub programs: BTreeMap<String, Vec<String>>,
    /// For a Python package, the line that installs this version.
    pub requirement: Option<String>,
}

impl Release {
    /// Of the npm package that is unpacked in `dir`.
    pub fn of_npm(name: &str, dir: &Path) -> Result<Self> {
        let json = PackageJson::read(dir)?.unwrap_or_default();
        let files = match &json.bin {
            Value::Object(files) => files.iter().map(|(name, file)| (&**name, file)).collect(),
            file => vec![(without_scope(name), file)],
        };
        let mut programs = BTreeMap::new();
        for (program, file) in files {
            let Some(file) = file.as_str().filter(|it| is_inside(it.as_ref())) else { continue };
            let path = format!("{}/../../node_modules/{name}/{file}", Piece::Plugin);
            // Not by its `#!` line, which a sandbox would take for a second program.
            let is_for_node = Path::new(file).extension().is_some_and(is_script)
                && !is_script_for(&dir.join(file), "bun")
                || is_script_for(&dir.join(file), "node");
            let runner = is_for_node.then(|| "node".to_owned());
            programs.insert(program.to_owned(), runner.into_iter().chain([path]).collect());
        }
        let version = json.version.unwrap_or_default();
        Ok(Self { name: name.into(), version, programs, requirement: None })
    }

    /// Its version as a manifest takes one, which Python's `1.2.3.post1` is not.
    pub fn semver(&self) -> String {
        let numbers = self.version.split('.').map_while(|part| part.parse::<u32>().ok());
        let three = numbers.chain([0; 3]).take(3).map(|number| number.to_string());
        match Version::try_from(self.version.clone()) {
            Ok(version) => version.to_string(),
            Err(_) => Vec::from_iter(three).join("."),
        }
    }

    /// `server`, with the program ahead of its arguments.
    pub fn started(&self, server: &ServerPlugin) -> Result<ServerPlugin> {
        let (mut words, mut server) =
            (self.program(server.bin.as_deref())?.clone(), server.clone());
        server.mcp.command = Some(words.remove(0));
        server.mcp.args.splice(..0, words);
        for [_, variable, file] in DATA_FILES.into_iter().filter(|it| it[0] == self.name) {
            server.mcp.env.entry(variable.into()).or_insert(Text::Plain(file.into()));
        }
        Ok(server)
    }

    /// As `npx` and `uvx` choose: the one with the package's name, or else the only one.
    fn program(&self, chosen: Option<&str>) -> Result<&Vec<String>> {
        let Some(first) = self.programs.values().next() else {
            return Err(Diagnostic::new("the package has no program to run as an MCP server")
                .hint("check the package's name"));
        };
        let is_only = chosen.is_none() && self.programs.values().all(|other| other == first);
        let named = self.programs.get(chosen.unwrap_or(without_scope(&self.name)));
        named.or(is_only.then_some(first)).ok_or_else(|| {
            let names = Vec::from_iter(self.programs.keys().map(String::as_str)).join(", ");
            Diagnostic::new(format!("the package's programs are: {names}"))
                .hint("choose one with `--bin NAME`")
        })
    }
}

/// Whether the npm package in `dir` has a program, and says nothing of being a plugin.
pub(crate) fn is_only_a_program(dir: &Path) -> bool {
    let Ok(Some(json)) = PackageJson::read(dir) else { return false };
    let is_plugin = dir.join(MANIFEST_FILE).exists()
        || !json.patches(dir).is_empty()
        || json.implied_rows(dir).is_some();
    !is_plugin && !json.bin.is_null()
}

/// Where a path is too long for a `#!` line, an installer names the interpreter on the second.
pub(crate) fn is_script_for(file: &Path, interpreter: &str) -> bool {
    let text = fs::read_to_string(file).unwrap_or_default();
    let lines = if text.starts_with("#!/bin/sh\n'''") { 2 } else { 1 };
    text.starts_with("#!") && text.lines().take(lines).any(|line| line.contains(interpreter))
}

fn without_scope(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}
