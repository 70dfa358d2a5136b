//! All that is not a tool: one plugin's, or the whole profile's.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_tool::{Definition, Described, Registration, ToolName};
use serde_json::json;

use super::handler::{Command, Handler, Hook, Prompt, Resource, Route, Skill, Tool};

/// Each list is in profile order, and then in order of registration.
#[derive(Default)]
pub(crate) struct Extensions {
    pub hooks: Vec<Arc<Hook>>,
    pub prompts: Vec<Arc<Prompt>>,
    pub skills: Vec<Arc<Skill>>,
    pub commands: Vec<Arc<Command>>,
    pub resources: Vec<Arc<Resource>>,
}

impl Extensions {
    pub fn extend(&mut self, later: &Self) {
        self.hooks.extend_from_slice(&later.hooks);
        self.prompts.extend_from_slice(&later.prompts);
        self.skills.extend_from_slice(&later.skills);
        self.commands.extend_from_slice(&later.commands);
        self.resources.extend_from_slice(&later.resources);
    }

    /// What those plugins offer. Hooks hold for every caller, so all of them stay.
    pub fn of(&self, plugins: &HashSet<&PluginName>) -> Self {
        fn theirs<D>(
            all: &[Arc<Handler<D>>],
            plugins: &HashSet<&PluginName>,
        ) -> Vec<Arc<Handler<D>>> {
            all.iter().filter(|it| plugins.contains(&it.plugin)).cloned().collect()
        }
        Self {
            hooks: self.hooks.clone(),
            prompts: theirs(&self.prompts, plugins),
            skills: theirs(&self.skills, plugins),
            commands: theirs(&self.commands, plugins),
            resources: theirs(&self.resources, plugins),
        }
    }

    /// Drops whatever has the name of an earlier one, and gives a warning for each.
    pub fn settle_clashes(&mut self) -> Vec<Diagnostic> {
        let (skills, commands) = (keep_first(&mut self.skills), keep_first(&mut self.commands));
        [skills, commands, keep_first(&mut self.resources)].concat()
    }

    /// Whether there is anything but hooks.
    pub fn has_offers(&self) -> bool {
        self.prompts.len() + self.skills.len() + self.commands.len() + self.resources.len() > 0
    }

    pub fn registrations(&self) -> Vec<Registration> {
        let mut all = Vec::new();
        all.extend(self.hooks.iter().map(|it| Registration::Hook(it.definition.clone())));
        all.extend(self.prompts.iter().map(|it| Registration::Prompt(it.definition.clone())));
        all.extend(self.skills.iter().map(|it| Registration::Skill(it.definition.clone())));
        all.extend(self.commands.iter().map(|it| Registration::Command(it.definition.clone())));
        all.extend(self.resources.iter().map(|it| Registration::Resource(it.definition.clone())));
        all
    }

    /// `load_skill`, if there are skills. It names them, since not every MCP client shows a model the
    /// server's instructions.
    pub fn skill_loader(&self) -> Option<Arc<Tool>> {
        self.skills.first()?;
        let names = Vec::from_iter(self.skills.iter().map(|skill| &skill.definition.name));
        let name = json!({
            "type": "string", "required": true, "enum": names, "description": "The skill's name.",
        });
        let definition = json!({
            "name": ToolName::LOAD_SKILL,
            "description": "Gives the instructions of a skill. Call it before you begin a task \
                            that a skill is meant for, and then follow them.",
            "parameters": { "name": name },
            "annotations": { "readOnlyHint": true, "openWorldHint": false },
            // Each skill has a clock of its own.
            "timeoutMs": u32::MAX,
        });
        let definition = Definition::parse(definition.to_string().as_bytes());
        Some(Arc::new(Tool::own(definition.expect("a constant form").into(), Route::Skills)))
    }
}

fn keep_first<D: Described>(handlers: &mut Vec<Arc<Handler<D>>>) -> Vec<Diagnostic> {
    let (mut holders, mut lost) = (HashMap::new(), BTreeMap::<_, Vec<String>>::new());
    handlers.retain(|handler| {
        let (name, plugin) = (handler.definition.name(), &handler.plugin);
        let holder = holders.entry(name.to_owned()).or_insert_with(|| plugin.clone());
        if holder != plugin {
            lost.entry((plugin.to_string(), holder.to_string())).or_default().push(name.into());
        }
        holder == plugin
    });
    let (kind, mut warnings) = (D::KIND, Vec::new());
    for ((plugin, holder), names) in lost {
        // Two copies of one server share them all.
        if let [first, _, _, _, ..] = &names[..] {
            let count = names.len();
            warnings.push(format!(
                "{count} {kind}s of {plugin}, such as `{first}`, are left out, since {holder} has \
                 ones of those names"
            ));
            continue;
        }
        warnings.extend(names.iter().map(|name| {
            format!(
                "the {kind} `{name}` of {plugin} is left out, since {holder} has one of that name"
            )
        }));
    }
    warnings.into_iter().map(Diagnostic::new).collect()
}
