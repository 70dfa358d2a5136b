//! Which messages are commands.

use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{Command, Host};
use dsh_tool::CommandDefinition;

pub(crate) const HELP: &str = "help";

/// `/NAME input`, taken apart.
pub(crate) struct Typed {
    pub name: String,
    pub input: String,
}

/// The same as in `dsh chat`, whose own commands hide a plugin's.
pub(crate) async fn offered(host: &Host) -> Vec<Arc<Command>> {
    let mut commands = host.commands().await;
    commands.retain(|it| !CommandDefinition::BUILT_IN.contains(&it.definition.name.as_str()));
    commands
}

/// Gives `None` for what is meant for the model, such as `/etc/hosts is what?`.
pub(crate) async fn find(host: &Host, message: &str) -> Result<Option<Typed>> {
    let Some(line) = message.trim().strip_prefix('/') else { return Ok(None) };
    let (name, input) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if name == HELP || offered(host).await.iter().any(|it| it.definition.name == name) {
        return Ok(Some(Typed { name: name.into(), input: input.trim().into() }));
    }
    let is_like_one = name.is_empty() || CommandDefinition::is_name(name) && !name.contains('.');
    if is_like_one && input.is_empty() {
        let unknown = Diagnostic::new(format!("there is no command `/{name}`"));
        return Err(unknown.hint("/help lists the commands"));
    }
    Ok(None)
}

pub(crate) async fn help(host: &Host) -> String {
    let mut text = format!("/{HELP}  list the commands");
    for command in offered(host).await {
        let CommandDefinition { name, description, hint, .. } = &*command.definition;
        let usage = format!("/{name} {}", hint.as_deref().unwrap_or_default());
        text += &format!("\n{}  {description} ({})", usage.trim_end(), command.plugin);
    }
    text
}
