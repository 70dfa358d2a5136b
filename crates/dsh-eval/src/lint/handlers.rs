//! The findings on all that is not a tool.

use dsh_tool::{CommandDefinition, Registration};

use super::finding::Finding;

/// In characters, since Chinese has no spaces.
const SHORTEST_PURPOSE: usize = 10;

pub fn lint_handlers(handlers: &[Registration]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut warn = |rule, message: String| findings.push(Finding::warning(rule, message));
    for handler in handlers {
        match handler {
            Registration::Hook(hook) => {
                for glob in hook.tools.iter().flatten().filter(|glob| !glob.may_match()) {
                    warn(
                        "hook",
                        format!(
                            "`{glob}` can match no tool: a tool's name has only a-z, 0-9 and _"
                        ),
                    );
                }
            }
            Registration::Skill(skill) if skill.description.chars().count() < SHORTEST_PURPOSE => {
                warn(
                    "skill",
                    format!(
                        "a model cannot tell when to load `{}`: say in its description what it is for",
                        skill.name
                    ),
                );
            }
            Registration::Command(command) => {
                let name = command.name.as_str();
                if CommandDefinition::BUILT_IN.contains(&name) {
                    warn("command", format!("chat has a `/{name}` of its own: rename this one"));
                }
                if command.description.trim().is_empty() {
                    warn("command", format!("`/{name}` has no description: give one for `/help`"));
                }
            }
            _ => {}
        }
    }
    findings
}
