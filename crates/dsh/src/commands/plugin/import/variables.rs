//! The variables in a client's text. Each becomes what it stands for, or a setting that reads it.

use std::path::{MAIN_SEPARATOR_STR, Path};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Piece;
use serde_json::{Value, json};

use crate::commands::plugin::server::{Server, is_open_name};

#[derive(Debug, PartialEq)]
enum Part<'a> {
    Text(&'a str),
    /// What is between `${` and `}`.
    Variable(&'a str),
}

pub struct Variables<'a> {
    /// Codex has none.
    pub are_expanded: bool,
    pub project: Option<&'a Path>,
    pub workspace: &'a Path,
    /// The entry's own `env`.
    pub own: &'a Value,
}

/// A value that VS Code would ask for.
pub struct Input {
    pub id: String,
    /// Of the setting that holds it.
    pub key: String,
}

impl Variables<'_> {
    /// `text` as a manifest has it. `key` is where it stands in the entry.
    pub fn expand(
        &self,
        key: &str,
        text: &str,
        server: &mut Server,
        inputs: &mut Vec<Input>,
    ) -> Result<String> {
        let parts = if self.are_expanded { parts_of(text) } else { vec![Part::Text(text)] };
        let mut expanded = String::new();
        for part in parts {
            expanded += &match part {
                // Only a setting's value is passed on with dsh's own placeholders untouched.
                Part::Text(text) if Piece::all_in(text).iter().any(is_placeholder) => {
                    server.hide(key, text)
                }
                Part::Text(text) => text.into(),
                Part::Variable(name) => self.value_of(key, name, server, inputs)?,
            };
        }
        Ok(expanded)
    }

    fn value_of(
        &self,
        key: &str,
        written: &str,
        server: &mut Server,
        inputs: &mut Vec<Input>,
    ) -> Result<String> {
        let text_of = |path: &Path| path.to_string_lossy().into_owned();
        let reference = written.strip_prefix("env:").unwrap_or(written);
        let name = name_in(reference);
        Ok(match name {
            "workspaceFolder" | "workspaceRoot" | "CLAUDE_PROJECT_DIR" => {
                self.project.map_or_else(|| Piece::Workspace.to_string(), text_of)
            }
            "workspaceFolderBasename" => text_of(
                self.project.unwrap_or(self.workspace).file_name().unwrap_or_default().as_ref(),
            ),
            "userHome" | "HOME" => text_of(&std::env::home_dir().unwrap_or_default()),
            "pathSeparator" | "/" => MAIN_SEPARATOR_STR.into(),
            // It is for the server to fill in, as `mcp-remote` does.
            _ if key == "args"
                && self.own[written].as_str().is_some_and(|it| it != braced(written)) =>
            {
                braced(written)
            }
            _ if is_name(name) && !reference.contains("${") => read_at_start(reference, server),
            _ => match written.split_once(':') {
                Some(("input", id)) => {
                    let key = server.declare(id, None, !is_open_name(id));
                    inputs.push(Input { id: id.into(), key: key.clone() });
                    Piece::Setting(&key).to_string()
                }
                Some((kind, _)) if is_name(name) || is_clients(kind) => {
                    return Err(Diagnostic::new(format!(
                        "dsh cannot fill in `${{{kind}:…}}` in `{key}`"
                    ))
                    .hint("write its value in the file, or a variable of the environment"));
                }
                // A shell's, such as `${1}`.
                _ => braced(written),
            },
        })
    }
}

/// A setting that reads `NAME` or `NAME:-DEFAULT` wherever the server is started.
pub fn read_at_start(reference: &str, server: &mut Server) -> String {
    let name = name_in(reference);
    let key = server.declare(name, Some(json!({ "env": reference })), !is_open_name(name));
    Piece::Setting(&key).to_string()
}

pub fn name_in(reference: &str) -> &str {
    reference.split_once(":-").map_or(reference, |(name, _)| name)
}

fn braced(name: &str) -> String {
    format!("${{{name}}}")
}

fn is_placeholder(piece: &Piece<'_>) -> bool {
    !matches!(piece, Piece::Text(_))
}

fn is_clients(kind: &str) -> bool {
    ["config", "command", "workspaceFolder", "env"].contains(&kind)
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn parts_of(mut text: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    while let Some((before, rest)) = text.split_once("${")
        && let Some((variable, after)) = rest.split_once('}')
    {
        parts.extend([Part::Text(before), Part::Variable(variable)]);
        text = after;
    }
    parts.push(Part::Text(text));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_make_up_the_text() {
        let mut random = fastrand::Rng::with_seed(19);
        for _ in 0..2000 {
            let bits = (0..8).filter_map(|_| random.choice(["$", "{", "${", "}", "a", "问", ":-"]));
            let text = String::from_iter(bits);
            let spell = |part| match part {
                Part::Text(text) => text.to_owned(),
                Part::Variable(name) => braced(name),
            };
            assert_eq!(String::from_iter(parts_of(&text).into_iter().map(spell)), text);
        }
    }
}
