//! One server on its way in: which plugin it is to be, and what has come of it.

use dsh_diagnostic::Diagnostic;
use dsh_host::PluginReport;
use dsh_manifest::{Manifest, McpServer, PWD, PluginName, Runtime};
use dsh_profile::{PluginEntry, ServerPlugin};
use dsh_tool::{Assignment, ToolName};
use serde_json::Value;

use super::convert::Converted;
use crate::commands::plugin::candidate::Candidate;
use crate::commands::plugin::server::Server;

pub struct Job {
    pub wanted: Converted,
    /// What an earlier import made of the same entry.
    pub old: Option<PluginEntry>,
    pub candidate: Option<Candidate>,
    pub state: State,
    /// What the tools of `old` would be called, had it not needed a new prefix.
    pub former_tools: Vec<ToolName>,
}

pub enum State {
    Untried,
    /// It cannot be started until the user has given it something.
    Lacking(Diagnostic),
    Started(Box<PluginReport>),
    Failed(Diagnostic),
}

/// A plugin of the profile.
pub struct Known {
    pub entry: PluginEntry,
    /// If it is a server, as it was asked for.
    server: Option<ServerPlugin>,
}

impl Known {
    pub fn new(entry: &PluginEntry, manifest: Option<Manifest>) -> Self {
        let installed = entry.resolved.origin.as_ref().and_then(|it| it.server.as_deref().cloned());
        let server = installed.or_else(|| match manifest? {
            Manifest { name, description, runtime: Runtime::Mcp(mcp), .. } => {
                Some(ServerPlugin { description, mcp: *mcp, ..ServerPlugin::new(name) })
            }
            _ => None,
        });
        Self { entry: entry.clone(), server }
    }

    /// Its description says which entry of which file it was.
    fn came_from(&self, server: &Server) -> bool {
        self.server.as_ref().is_some_and(|it| it.description == server.plugin.description)
    }

    fn runs(&self, server: &Server) -> bool {
        let (Some(ServerPlugin { mcp: own, .. }), other) = (&self.server, &server.plugin.mcp)
        else {
            return false;
        };
        let runs_anywhere = [own, other].iter().any(|it| it.cwd.as_deref() == Some(PWD));
        let cwd = if runs_anywhere { &own.cwd } else { &other.cwd };
        let source = self.entry.resolved.origin.as_ref().map(|origin| origin.from.clone());
        *own == McpServer { prefix: own.prefix.clone(), cwd: cwd.clone(), ..other.clone() }
            && source == server.package.as_ref().map(ToString::to_string)
            && server.settings.iter().all(|(key, it)| self.entry.wish.config.get(key) == Some(it))
    }
}

impl Job {
    /// Finds its name among the `known` plugins and the names that are `taken`. It fails with the
    /// name of a plugin that is this very server, and has come another way.
    pub fn new(
        mut wanted: Converted,
        known: &[Known],
        taken: &[PluginName],
    ) -> Result<Self, PluginName> {
        let old = known.iter().find(|it| it.came_from(&wanted.server));
        let old = old.filter(|it| !taken.contains(&it.entry.name));
        let name =
            old.map_or_else(|| free_name(&wanted, known, taken), |it| Ok(it.entry.name.clone()))?;
        let prefix = old.and_then(|it| it.server.as_ref()?.mcp.prefix.clone());
        for server in [&mut wanted.server].into_iter().chain(&mut wanted.as_package) {
            (server.plugin.name, server.plugin.mcp.prefix) = (name.clone(), prefix.clone());
        }
        let old = old.map(|it| it.entry.clone());
        let former_tools = Vec::new();
        let mut job = Self { wanted, old, candidate: None, state: State::Untried, former_tools };
        if job.old.as_ref().is_some_and(|old| old.resolved.origin.is_some()) {
            job.install();
        }
        Ok(job)
    }

    pub fn name(&self) -> &PluginName {
        &self.wanted.server.plugin.name
    }

    pub fn can_be_installed(&self) -> bool {
        self.wanted.as_package.is_some() && !self.wanted.is_disabled
    }

    pub fn install(&mut self) {
        if let Some(server) = self.wanted.as_package.take() {
            self.wanted.server = server;
        }
    }

    /// Gives each input the value that the user has `given`, now or earlier, or else its default.
    pub fn answer(&mut self, given: &[Assignment], declared: &[Value], import: &str) {
        let Converted { server, inputs, .. } = &mut self.wanted;
        for input in inputs {
            let declared = declared.iter().find(|it| it["id"] == input.id).unwrap_or_default();
            let now = given.iter().rfind(|it| it.key == input.id).map(|it| it.text.clone().into());
            let earlier = || self.old.as_ref()?.wish.config.get(&input.key).cloned();
            let default = || declared["default"].as_str().map(Value::from);
            if let Some(value) = now.or_else(earlier).or_else(default) {
                server.settings.insert(input.key.clone(), value);
                continue;
            }
            let what = declared["description"].as_str().map(|text| format!(" ({text:.100})"));
            let lack = format!("it needs the input `{}`{}", input.id, what.unwrap_or_default());
            let hint = format!("run `{import} --set {}=VALUE`", super::runner::quoted(&input.id));
            self.state = State::Lacking(Diagnostic::new(lack).hint(hint));
        }
    }

    /// What the profile is to have of it, in place of `old`.
    pub fn entry(&self, old: Option<&PluginEntry>) -> Option<PluginEntry> {
        let candidate =
            self.candidate.as_ref().filter(|_| !matches!(self.state, State::Failed(_)))?;
        let mut entry = candidate.in_place_of(old);
        entry.wish.disabled = self.wanted.is_disabled;
        Some(entry)
    }

    pub fn is_unchanged(&self) -> bool {
        self.old.is_some() && self.entry(self.old.as_ref()) == self.old
    }

    /// What `old` had from the user, or from the file as it was, and has no longer.
    pub fn overridden(&self) -> Vec<String> {
        let (Some(old), Some(new)) = (&self.old, self.entry(self.old.as_ref())) else {
            return Vec::new();
        };
        let differs = |&(key, value): &(&String, &Value)| new.wish.config.get(key) != Some(value);
        let settings = old.wish.config.iter().filter(differs);
        let settings = settings.map(|(key, _)| format!("its setting `{key}`"));
        let is_enabled = old.wish.disabled && !new.wish.disabled;
        settings.chain(is_enabled.then(|| "its being disabled".into())).collect()
    }

    pub fn report(&self) -> Option<&PluginReport> {
        let State::Started(report) = &self.state else { return None };
        Some(report)
    }

    pub fn tools(&self) -> &[ToolName] {
        self.report().map_or(&[], |report| &report.tools)
    }
}

fn free_name(
    wanted: &Converted,
    known: &[Known],
    taken: &[PluginName],
) -> Result<PluginName, PluginName> {
    let plain = &wanted.server.plugin.name;
    let (mut name, mut number) = (plain.clone(), 1);
    loop {
        let is_same = |it: &Known| {
            let mut forms = [&wanted.server].into_iter().chain(&wanted.as_package);
            forms.any(|form| it.runs(form)) && (wanted.is_disabled || !it.entry.wish.disabled)
        };
        match known.iter().find(|it| it.entry.name == name) {
            _ if taken.contains(&name) => {}
            Some(holder) if is_same(holder) => return Err(name),
            Some(_) => {}
            None => return Ok(name),
        }
        number += 1;
        name = format!("{plain}-{number}").parse().expect("a short name with a number is a name");
    }
}
