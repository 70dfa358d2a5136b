//! Picks what dsh can take of a server's lists, so that one odd entry doesn't cost the others.

use std::collections::HashSet;

use dsh_manifest::McpServer;
use dsh_tool::json::size;
use dsh_tool::{HandlerKind, MAX_TOOLS, MAX_WEIGHT, Registration, ToolGlob};
use serde_json::Value;

use crate::definition::{Translation, translate};
use crate::lists::{Entries, List};
use crate::{names, offers};

const MIRROR: &str = r#""x-mcp-header""#;

/// A definition that the host is sure to take.
pub(crate) struct Admitted {
    pub kind: HandlerKind,
    /// At the server.
    pub name: String,
    pub json: String,
    /// How a prompt is listed.
    pub entry: Value,
}

#[derive(Default)]
pub(crate) struct Intake<'a> {
    prefix: Option<&'a str>,
    /// Each with whether it has matched.
    only: Vec<(ToolGlob, bool)>,
    except: Vec<ToolGlob>,
    admitted: Vec<Admitted>,
    pub warnings: Vec<String>,
    /// What has been used up: the server's own names, those in dsh, and the host's room.
    theirs: HashSet<(HandlerKind, String)>,
    ours: HashSet<(HandlerKind, String)>,
    weight: usize,
    resources: usize,
}

impl<'a> Intake<'a> {
    pub fn new(server: &'a McpServer) -> Self {
        let only = server.only.iter().filter_map(|glob| Some((glob.parse().ok()?, false)));
        let except = server.except.iter().filter_map(|glob| glob.parse().ok()).collect();
        Self { prefix: server.prefix.as_deref(), only: only.collect(), except, ..Self::default() }
    }

    pub fn take(&mut self, list: List, Entries { texts, passed }: Entries) {
        let (kind, noun, key) = match list {
            List::Tools => (HandlerKind::Tool, "tool", "name"),
            List::Prompts => (HandlerKind::Command, "prompt", "name"),
            List::Resources => (HandlerKind::Resource, "resource", "uri"),
            List::Templates => (HandlerKind::Resource, "template", "uriTemplate"),
        };
        for text in texts {
            let entry: Value = serde_json::from_str(text.get()).unwrap_or_default();
            let Some(name) = entry[key].as_str().map(str::to_owned) else {
                let shown = text.get();
                self.warnings.push(format!("skipping a {noun} that cannot be read: {shown:.200}"));
                continue;
            };
            let taken = match kind {
                HandlerKind::Tool if !self.is_wanted(&name) => continue,
                _ if !self.theirs.insert((kind, name.clone())) => {
                    Err("the server lists it twice".into())
                }
                HandlerKind::Tool if !passed.contains(&name) && text.get().contains(MIRROR) => {
                    Err("an `x-mcp-header` of its schema is invalid".into())
                }
                HandlerKind::Tool => self.take_tool(&name, entry),
                HandlerKind::Command => self.take_prompt(&name, entry),
                _ => self.take_resource(&name, &offers::resource(&entry, key)),
            };
            if let Err(reason) = taken {
                self.warnings.push(format!("skipping `{name:.200}`: {reason:.500}"));
            }
        }
    }

    pub fn take_instructions(&mut self, instructions: &str) {
        let json = offers::section(instructions, self.prefix).to_string();
        if let Err(reason) = self.admit(HandlerKind::Prompt, "", json, Value::Null) {
            self.warnings.push(format!("skipping its instructions: {reason}"));
        }
    }

    pub fn finish(mut self) -> (Vec<Admitted>, Vec<String>) {
        for (glob, _) in self.only.iter().filter(|(_, has_matched)| !has_matched) {
            self.warnings.push(format!("`{glob}` of `only` matches none of its server's tools"));
        }
        (self.admitted, self.warnings)
    }

    fn is_wanted(&mut self, name: &str) -> bool {
        let in_dsh = [self.prefix, None].map(|prefix| names::candidates(prefix, name));
        let fits = |glob: &ToolGlob| {
            glob.matches(name) || in_dsh.iter().any(|[plain, _]| glob.matches(plain))
        };
        let mut is_wanted = self.only.is_empty();
        for (_, has_matched) in self.only.iter_mut().filter(|(glob, _)| fits(glob)) {
            (is_wanted, *has_matched) = (true, true);
        }
        is_wanted && !self.except.iter().any(fits)
    }

    fn take_tool(&mut self, name: &str, tool: Value) -> Result<(), String> {
        if tool["execution"]["taskSupport"] == "required" {
            return Err("it runs only as an MCP task, and dsh does not start those".into());
        }
        let ours = self.first_free(HandlerKind::Tool, names::candidates(self.prefix, name))?;
        let Translation { json, warnings } = translate(tool, &ours).map_err(|it| it.to_string())?;
        self.admit(HandlerKind::Tool, name, json, Value::Null)?;
        self.warnings.extend(warnings.iter().map(|it| format!("`{name:.200}`: {it:.500}")));
        Ok(())
    }

    fn take_prompt(&mut self, name: &str, entry: Value) -> Result<(), String> {
        let ours =
            self.first_free(HandlerKind::Command, offers::command_names(self.prefix, name))?;
        let json = offers::command(&entry, &ours).to_string();
        self.admit(HandlerKind::Command, name, json, entry)
    }

    fn take_resource(&mut self, address: &str, definition: &Value) -> Result<(), String> {
        self.resources += 1;
        if self.resources > MAX_TOOLS {
            return Err(format!("a plugin may have {MAX_TOOLS} resources and templates"));
        }
        self.admit(HandlerKind::Resource, address, definition.to_string(), Value::Null)
    }

    fn first_free(&mut self, kind: HandlerKind, names: [String; 2]) -> Result<String, String> {
        let free = names.into_iter().find(|name| self.ours.insert((kind, name.clone())));
        free.ok_or_else(|| format!("another {kind} has the name that it would get"))
    }

    fn admit(
        &mut self,
        kind: HandlerKind,
        name: &str,
        json: String,
        entry: Value,
    ) -> Result<(), String> {
        let weight = self.weight + Registration::weigh(kind, json.as_bytes());
        if weight > MAX_WEIGHT {
            return Err(format!("with it, the definitions would take over {}", size(MAX_WEIGHT)));
        }
        // A tool has been read in its translation.
        if kind != HandlerKind::Tool {
            Registration::parse(kind, json.as_bytes())?;
        }
        self.weight = weight;
        self.admitted.push(Admitted { kind, name: name.into(), json, entry });
        Ok(())
    }
}
