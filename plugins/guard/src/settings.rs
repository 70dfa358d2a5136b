//! Reads the settings. Whatever is unclear fails the load, since a rule that silently matched
//! nothing would be thought to hold.

use std::sync::Arc;

use dsh_sdk::prelude::*;
use dsh_sdk::serde_json::Map;
use globset::{Glob, GlobMatcher};
use regex::{Regex, RegexBuilder};

use crate::path::Folders;
use crate::places::Places;
use crate::rule::{Action, Rule};
use crate::secrets::{SHORTEST, Secrets};

const KEYS: [&str; 7] = ["deny", "ask", "paths", "except", "pattern", "arguments", "reason"];

pub struct Settings {
    pub rules: Vec<Rule>,
    pub secrets: Secrets,
    pub masked_tools: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Config {
    rules: Vec<Value>,
    secrets: Option<Vec<Value>>,
    mask_keys: bool,
    mask_tools: Vec<String>,
}

impl Settings {
    pub fn read(ctx: &Context) -> Result<Self> {
        let config: Config = ctx.config()?;
        let folders = Arc::new(Folders::new(ctx.workspace()));
        let mut rules = Vec::new();
        for (number, written) in (1..).zip(&config.rules) {
            let rule = read_rule(number, written, &folders);
            rules.push(rule.with_context(|| format!("rule {number}, {written}"))?);
        }
        let mut secrets = Vec::new();
        for (number, written) in (1..).zip(config.secrets.iter().flatten()) {
            secrets.push(read_secret(ctx, written).with_context(|| format!("secret {number}"))?);
        }
        for glob in &config.mask_tools {
            tool_glob(glob).context("`maskTools`")?;
        }
        let secrets = Secrets::new(&secrets, config.mask_keys)?;
        Ok(Self { rules, secrets, masked_tools: config.mask_tools })
    }
}

fn read_rule(number: usize, written: &Value, folders: &Arc<Folders>) -> Result<Rule> {
    let fields = written.as_object().context("write a map, as in `{deny: shell_run}`")?;
    if let Some(key) = fields.keys().find(|key| !KEYS.contains(&key.as_str())) {
        bail!("there is no key `{key}`; a rule has {}", KEYS.join(", "));
    }
    let (action, tools) = match (list(fields, "deny")?, list(fields, "ask")?) {
        (Some(tools), None) => (Action::Deny, tools),
        (None, Some(tools)) => (Action::Ask, tools),
        _ => bail!("it needs either `deny` or `ask`, with the tools that it is for"),
    };
    let places = match (list(fields, "paths")?, list(fields, "except")?) {
        (Some(paths), except) => Some(Places::new(&paths, &except.unwrap_or_default(), folders)?),
        (None, Some(_)) => bail!("`except` leaves paths out of `paths`, and it has none"),
        (None, None) => None,
    };
    let patterns = list(fields, "pattern")?.unwrap_or_default();
    let arguments = list(fields, "arguments")?.unwrap_or_default();
    ensure!(
        arguments.is_empty() || places.is_some() || !patterns.is_empty(),
        "`arguments` says where to look for `paths` or a `pattern`, and it has neither"
    );
    for name in &arguments {
        let is_name = !name.contains(['*', ',', '[', ' ']);
        ensure!(is_name, "`{name}` is not the name of an argument; give each one's, as a list");
    }
    let reason = fields.get("reason").filter(|it| !it.is_null());
    let reason = reason.map(|it| it.as_str().context("`reason` must be text"));
    Ok(Rule {
        number,
        action,
        tools: tools.into_iter().map(tool_glob).collect::<Result<_>>()?,
        places,
        patterns: patterns.into_iter().map(pattern).collect::<Result<_>>()?,
        arguments: arguments.into_iter().map(str::to_owned).collect(),
        reason: reason.transpose()?.map(|reason| reason.trim().to_owned()),
    })
}

/// One text stands for a list of one.
fn list<'a>(fields: &'a Map<String, Value>, key: &str) -> Result<Option<Vec<&'a str>>> {
    let items = match fields.get(key) {
        None => return Ok(None),
        Some(Value::Array(items)) => items,
        Some(one) => std::slice::from_ref(one),
    };
    ensure!(!items.is_empty(), "`{key}` is empty");
    let mut texts = Vec::new();
    for item in items {
        // YAML's `>` and `|` end a text with a line break.
        let text = item.as_str().map(|text| text.trim_end_matches('\n'));
        let text = text.with_context(|| format!("`{key}` takes text, not {item}; quote it"))?;
        ensure!(!text.is_empty(), "`{key}` is empty");
        // In double quotes, the `\b` of a pattern is a backspace.
        let is_garbled = text.contains(|c: char| c.is_control() && !"\t\n".contains(c));
        ensure!(!is_garbled, "`{key}` has a control character; put it in single quotes");
        texts.push(text);
    }
    Ok(Some(texts))
}

fn tool_glob(text: &str) -> Result<GlobMatcher> {
    let commas = if text.contains('{') { "," } else { "" };
    let dashes = if text.contains('[') { "-!^" } else { "" };
    let fits = |c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '*' | '?' | '[' | ']' | '{' | '}');
    ensure!(
        !text.is_empty()
            && text.chars().all(|c| fits(c) || commas.contains(c) || dashes.contains(c)),
        "`{text}` matches no tool, since their names have only a-z, 0-9 and _; give several as a list"
    );
    Ok(Glob::new(text)?.compile_matcher())
}

fn pattern(text: &str) -> Result<Regex> {
    // A command may have several lines, and `^` is meant for the start of each.
    let regex = RegexBuilder::new(text).case_insensitive(true).multi_line(true).build();
    regex.map_err(|error| {
        let drawn = error.to_string();
        let cause = drawn.rsplit("error: ").next().unwrap_or_default();
        anyhow!("the pattern `{text}` is not a regular expression: {cause}")
    })
}

/// No error may quote it.
fn read_secret(ctx: &Context, written: &Value) -> Result<String> {
    let secret = match (written, written["env"].as_str()) {
        (Value::String(text), _) => text.clone(),
        (Value::Object(fields), Some(name)) if fields.len() == 1 => {
            std::env::var(name).map_err(|_| {
                let usual = "dsh plugin grant dsh-plugin-guard";
                let grant = ctx.sandbox().map_or(usual, |sandbox| &sandbox.grant);
                anyhow!("${name} is not set, or is withheld; allow it with `{grant} --env {name}`")
            })?
        }
        // A number has lost any zeros at its start or end by now.
        _ => bail!("write it as text, in quotes, or as `{{env: NAME}}`"),
    };
    let secret = secret.trim();
    let is_long = secret.chars().count() >= SHORTEST;
    ensure!(is_long, "it has fewer than {SHORTEST} characters, so masking it would garble results");
    Ok(secret.to_owned())
}
