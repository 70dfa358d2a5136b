//! Which messages are commands.

use dsh_host::Host;
use dsh_tool::CommandDefinition;

pub(crate) const HELP: &str = "help";
pub(crate) const COMPACT: &str = "compact";

/// `/NAME input`, taken apart.
pub(crate) struct Typed {
    pub name: String,
    pub input: String,
}

/// Gives `None` for what is meant for the model, such as `/etc/hosts is what?`.
pub(crate) async fn find(host: &Host, message: &str) -> Option<Typed> {
    let line = message.trim().strip_prefix('/')?;
    let (name, input) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_one = [HELP, COMPACT].contains(&name)
        || host.slash_commands().await.iter().any(|it| it.definition.name == name);
    is_one.then(|| Typed { name: name.into(), input: input.trim().into() })
}

pub(crate) async fn help(host: &Host) -> String {
    let mut text =
        format!("/{HELP}  list the commands\n/{COMPACT}  have the model go on from a summary");
    for command in host.slash_commands().await {
        let CommandDefinition { name, description, hint, .. } = &*command.definition;
        let usage = format!("/{name} {}", hint.as_deref().unwrap_or_default());
        text += &format!("\n{}  {description} ({})", usage.trim_end(), command.plugin);
    }
    text
}
