//! What `profile.yml` holds.

use std::collections::HashMap;

use dsh_diagnostic::{Diagnostic, Result, nearest};
use dsh_manifest::yaml::{Stray, Yaml, is_default, keys_of, or_default};
use dsh_manifest::{Permissions, PluginName};
use dsh_os::{Enforcement, expand_tilde};
use serde::{Deserialize, Serialize};

use crate::format::nothing_if_empty;
use crate::policy::stray_rule;
use crate::{
    Bond, Format, Limits, Log, Model, PluginEntry, ProfileName, Program, Rules, Search, format,
    search,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a profile: a map with `format` and `plugins`")]
pub struct Profile {
    #[serde(default)]
    pub(crate) format: Format,
    #[serde(default, deserialize_with = "or_default", serialize_with = "nothing_if_empty")]
    pub plugins: Vec<PluginEntry>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub limits: Limits,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub model: Model,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub policy: Rules,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub search: Search,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub log: Log,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sandbox: Enforcement,
    /// What runs JavaScript plugins, in place of the `node` on PATH.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub node: Option<Program>,
    /// The project that it follows, if `dsh init` or `dsh sync` has made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub project: Option<Bond>,
    /// The sections that it has from that project or from the user's own profile, and does not store.
    #[serde(skip)]
    pub(crate) inherited: Option<Box<Self>>,
    /// One for each thing in its file, or beside it, that has no effect.
    #[serde(skip)]
    pub warnings: Vec<Diagnostic>,
    /// Its `policy` as the file has it.
    #[serde(skip)]
    pub(crate) typed_policy: Option<Yaml>,
}

impl Profile {
    pub(crate) fn read(yaml: &Yaml) -> Result<Self> {
        let mut warnings = Vec::new();
        let mut profile: Self = format::read(yaml, meaning, &mut warnings)?;
        if let Some(headers) = yaml.get("model").and_then(|model| model.get("headers")) {
            dsh_manifest::warn_of_stray_texts(&headers, &mut warnings);
        }
        let mut first_lines = HashMap::new();
        let typed = yaml.get("plugins").map(|plugins| plugins.items()).unwrap_or_default();
        for (index, (entry, typed)) in profile.plugins.iter_mut().zip(typed).enumerate() {
            entry.typed_config = typed.get("config");
            if let Some(expanded) = expand_tilde(&entry.resolved.source) {
                entry.resolved.source = expanded;
            }
            let name = &entry.name;
            let (first, line) = *first_lines.entry(name.clone()).or_insert((index, typed.line()));
            if first != index {
                let twice = format!("{name} is listed twice, and only line {line} counts");
                let warning = Diagnostic::new(twice).hint("delete one of the two entries");
                typed.locate(warning).add_to(&mut warnings);
            }
        }
        Ok(Self { warnings, typed_policy: yaml.get("policy"), ..profile })
    }

    /// One for each rule in the file that is for none of the `tools`, but nearly does, or names a
    /// plugin. Any other rule may be waiting for its plugin.
    pub fn mistyped_rules(&self, tools: &[&str]) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for (name, rule) in self.typed_policy.iter().flat_map(Yaml::entries) {
            let glob = self.policy.globs().find(|(pattern, _)| pattern.as_str() == name);
            let is_meant = |tool: &&str| glob.map_or(*tool == name, |(_, it)| it.matches(tool));
            if tools.iter().any(is_meant) {
                continue;
            }
            let hint = match nearest(name, tools.iter().copied()) {
                _ if self.entry(name).is_some() => {
                    format!("{name} is a plugin: give each of its tools a rule, or disable it")
                }
                Some(near) => format!("did you mean `{near}`?"),
                None => continue,
            };
            let verb = if glob.is_some() { "matches" } else { "is named" };
            let warning = format!("no tool {verb} `{name}`, so this rule does nothing");
            rule.locate(Diagnostic::new(warning).hint(hint)).add_to(&mut warnings);
        }
        warnings
    }

    pub fn entry(&self, name: &str) -> Option<&PluginEntry> {
        self.plugins.iter().find(|entry| entry.name.as_str() == name)
    }

    /// `profile` is this profile's name, for the error.
    pub fn entry_mut(
        &mut self,
        name: &PluginName,
        profile: &ProfileName,
    ) -> Result<&mut PluginEntry> {
        match self.plugins.iter().position(|entry| entry.name == *name) {
            Some(index) => Ok(&mut self.plugins[index]),
            None => Err(no_such_plugin(name, profile, self.plugins.iter().map(|e| &e.name))),
        }
    }

    /// Puts `entry` in the place of the plugin of that name, or else at the end.
    pub fn put(&mut self, entry: PluginEntry) {
        match self.plugins.iter_mut().find(|old| old.name == entry.name) {
            Some(old) => *old = entry,
            None => self.plugins.push(entry),
        }
    }
}

/// What a key that has no meaning where it stands was likely meant to be.
fn meaning(stray: &Stray<'_>) -> Option<String> {
    let synonyms: [(_, &[_]); 10] = [
        ("policy", &["rules", "tools", "allow", "ask", "deny"]),
        ("source", &["path", "dir", "folder", "src"]),
        ("config", &["settings", "options", "env"]),
        ("name", &["model", "id"]),
        ("baseUrl", &["url", "endpoint", "apiBase"]),
        ("apiKeyEnv", &["key", "token"]),
        ("contextTokens", &["context", "contextLength", "contextWindow", "numCtx"]),
        ("system", &["prompt"]),
        ("callMs", &["timeout", "timeoutMs"]),
        ("network", &["net"]),
    ];
    let places = [
        ("at the top level", keys_of::<Profile>()),
        ("in a plugin's entry", keys_of::<PluginEntry>()),
        ("under `limits:`", keys_of::<Limits>()),
        ("under `model:`", keys_of::<Model>()),
        ("under `log:`", keys_of::<Log>()),
        ("under a plugin's `permissions:`", keys_of::<Permissions>()),
    ];
    let hint = stray_rule(stray)
        .or_else(|| search::meaning(stray))
        .or_else(|| stray.opposite())
        .or_else(|| stray.synonym(&synonyms));
    hint.or_else(|| stray.belongs(&places)).or_else(|| {
        let open = stray.known.iter().find(|key| ["config", "options"].contains(key))?;
        let is_far = nearest(stray.key, stray.known.iter().copied()).is_none();
        is_far.then(|| format!("if it is a setting, indent it under `{open}:`"))
    })
}

pub fn no_such_plugin<'a>(
    name: &PluginName,
    profile: &ProfileName,
    known: impl Iterator<Item = &'a PluginName>,
) -> Diagnostic {
    let known: Vec<_> = known.map(PluginName::as_str).collect();
    let hint = match nearest(name.as_str(), known.iter().copied()) {
        Some(near) => format!("did you mean {near}?"),
        None if known.is_empty() => {
            "it has no plugins; see the others with `dsh profile list`".into()
        }
        None if known.len() > 12 => "see its plugins with `dsh plugin list`".into(),
        None => format!("its plugins are: {}", known.join(", ")),
    };
    Diagnostic::new(format!("there is no plugin {name} in profile {profile}")).hint(hint)
}
