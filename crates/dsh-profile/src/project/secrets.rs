//! A project's files name secrets, and never hold them.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{PluginName, Settings, Variable, has_credentials};
use dsh_tool::is_secret;
use serde_json::json;

use crate::Member;

/// Puts a variable in the place of each secret. A setting for which the file `already` names one
/// counts as that, as does any setting if there are no `settings` to tell by.
pub(super) fn name_secrets(
    member: &mut Member,
    settings: Option<&Settings>,
    already: Option<&Member>,
) {
    for (key, value) in &mut member.config {
        let named =
            already.and_then(|it| it.config.get(key)).filter(|it| Variable::of(it).is_some());
        let is_own = named.is_some() && Variable::of(value).is_none();
        if !is_own && settings.is_some_and(|settings| !settings.holds_secret(key, value)) {
            continue;
        }
        *value = match (Variable::of(value), named) {
            (Some(Variable { name, .. }), _) => json!({ "env": name }),
            (None, Some(named)) => named.clone(),
            (None, None) => json!({ "env": variable_for(&member.name, key) }),
        };
    }
}

/// Its name marks a secret, so that no other plugin is shown it.
fn variable_for(plugin: &PluginName, key: &str) -> String {
    // `GITHUB_TOKEN` is one that people have set already, but `API_KEY` could be anyone's.
    let is_own = |(first, _)| !["API", "ACCESS", "AUTH", "CLIENT", "SECRET"].contains(&first);
    let is_variable = key.split_once('_').is_some_and(is_own) && !key.contains(char::is_lowercase);
    let words = if is_variable { key.to_owned() } else { format!("{plugin}_{key}") };
    let mut name = String::new();
    for letter in words.trim_start_matches('@').chars() {
        match letter {
            _ if letter.is_ascii_alphanumeric() => name.push(letter.to_ascii_uppercase()),
            _ if letter.is_ascii() => name.push('_'),
            _ => name += &format!("{:X}", u32::from(letter)),
        }
    }
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        name.insert(0, '_');
    }
    if is_secret(&name) { name } else { name + "_SECRET" }
}

/// A source cannot name a variable.
pub(super) fn check_source(Member { name, source, .. }: &Member) -> Result<()> {
    if !source.as_deref().is_some_and(has_credentials) {
        return Ok(());
    }
    let error = format!("the source of {name} has a password or a token in its URL");
    let hint = "a project's files hold no secret: add it without, and have git log in by itself";
    Err(Diagnostic::new(error).hint(hint))
}
