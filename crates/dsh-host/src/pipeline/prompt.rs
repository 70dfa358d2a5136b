//! What plugins put before a model: sections, skills, and each step's context.
//! Whatever fails here is a warning.

use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_tool::json::size;
use dsh_tool::{Block, CallError, Code, HookEvent, Outcome, Output, RawJson, ToolName};
use futures_util::future::join_all;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, timeout};

use super::handlers::{for_a_model, read_answer};
use super::parts::Pipeline;
use super::round::Round;
use crate::caller::Lineage;
use crate::registry::{Extensions, Prompt, Skill};

/// For all sections together, and for one step's context: about a million tokens.
const MAX_TOTAL_BYTES: usize = 4 << 20;
const SECTIONS_AT_ONCE: usize = 16;

/// `None` if there is nothing to say.
type Text = Result<Option<String>, CallError>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    context: Option<String>,
}

impl Pipeline {
    /// The sections, and then the skills. It is empty if there are neither.
    pub async fn instructions(&self, lineage: &Lineage, patience: Duration) -> String {
        let holder = lineage.caller.holder.as_deref();
        let mut sections = self.extensions_for(holder).prompts.clone();
        let order = |section: &Prompt| section.definition.order.unwrap_or_default();
        sections.sort_by(|a, b| order(a).total_cmp(&order(b)));
        let (mut parts, mut room) = (Vec::new(), MAX_TOTAL_BYTES);
        let begun = Instant::now();
        let in_time = async |section: &Prompt| {
            let left = patience.saturating_sub(begun.elapsed());
            timeout(left, self.section(section, lineage)).await.unwrap_or_else(|_| {
                let limit = patience.as_millis();
                Err(Code::ToolTimeout.error(format!("it was not ready within {limit} ms")))
            })
        };
        for together in sections.chunks(SECTIONS_AT_ONCE) {
            let texts = join_all(together.iter().map(|it| in_time(it))).await;
            for (section, text) in together.iter().zip(texts) {
                let what = format!("prompt section `{}`", section.definition.name);
                parts.extend(self.or_warn(fitted(text, &mut room), &what, &section.plugin));
            }
        }
        // A section may have added some.
        let all = self.extensions_for(holder);
        if !all.skills.is_empty() && !self.denies(holder, ToolName::LOAD_SKILL) {
            parts.push(list_of_skills(&all));
        }
        parts.join("\n\n")
    }

    pub async fn section(&self, section: &Prompt, lineage: &Lineage) -> Text {
        if let Some(text) = &section.definition.text {
            return for_a_model(Some(text.clone()));
        }
        let args = RawJson::from(&json!({ "session": lineage.caller.session }));
        let is_same = |it: &Prompt| {
            it.plugin == section.plugin && it.definition.name == section.definition.name
        };
        let answer =
            self.run_handler(|all| all.prompts.iter().find(|it| is_same(it)), &args, lineage);
        for_a_model(read_answer(answer.await?.value, "a string").await?)
    }

    pub(super) async fn load_skill(&self, args: RawJson, lineage: Lineage) -> Outcome {
        let name = args.root().get("name").and_then(|name| name.as_str()).unwrap_or_default();
        match self.skill(&name, &lineage).await {
            Ok(text) => Ok(Output { value: RawJson::of(&text), content: vec![Block::Value] }),
            Err(fault) => {
                let message = format!("the skill `{name}` has failed: {}", fault.message);
                self.options.warn(Diagnostic::new(&message));
                Err(fault.code.error(message))
            }
        }
    }

    pub async fn skill(&self, name: &str, lineage: &Lineage) -> Result<String, CallError> {
        let is_named = |skill: &Skill| skill.definition.name == name;
        let all = self.extensions_for(lineage.caller.holder.as_deref());
        let skill = all.skills.iter().find(|it| is_named(it));
        if let Some(text) = skill.and_then(|skill| skill.definition.text.clone()) {
            return Ok(text);
        }
        let args = RawJson::from(&json!({}));
        let answer =
            self.run_handler(|all| all.skills.iter().find(|it| is_named(it)), &args, lineage);
        let text = for_a_model(read_answer(answer.await?.value, "a string").await?)?;
        text.ok_or_else(|| Code::InvalidToolOutput.error("it has no text"))
    }

    /// What the `step.before` hooks add, each with its plugin.
    pub async fn context(
        &self,
        step: usize,
        prompt: &str,
        lineage: Lineage,
    ) -> Vec<(PluginName, String)> {
        let (session, mut added) = (lineage.caller.session.clone(), Vec::new());
        let mut round = Round::new(self, HookEvent::StepBefore, "", lineage);
        if round.is_over() {
            return added;
        }
        let args = RawJson::from(&json!({ "session": session, "step": step, "prompt": prompt }));
        let mut room = MAX_TOTAL_BYTES;
        while let Some((plugin, answer)) = round.next(&args).await {
            let text = async {
                let step: Option<Step> = read_answer(answer?.value, "null or {context}").await?;
                for_a_model(step.and_then(|step| step.context))
            };
            let text = self.or_warn(fitted(text.await, &mut room), "`step.before` hook", &plugin);
            added.extend(text.map(|text| (plugin, text)));
        }
        added
    }

    fn or_warn(&self, text: Text, what: &str, plugin: &PluginName) -> Option<String> {
        text.unwrap_or_else(|fault| {
            let attempt = format!("the {what} of {plugin} is left out");
            self.options.warn(Diagnostic::new(fault.message).context(attempt));
            None
        })
    }
}

fn fitted(text: Text, room: &mut usize) -> Text {
    let bytes = text.as_ref().ok().and_then(Option::as_ref).map_or(0, String::len);
    *room = room.checked_sub(bytes).ok_or_else(|| {
        Code::LimitExceeded.error(format!("plugins may add {} in all", size(MAX_TOTAL_BYTES)))
    })?;
    text
}

fn list_of_skills(all: &Extensions) -> String {
    let mut list = format!(
        "# Skills\n\nEach skill holds instructions for one kind of task. When a task fits a skill's \
         description, first call `{}` with its name, and then follow what that gives.\n",
        ToolName::LOAD_SKILL
    );
    for skill in all.skills.iter().map(|skill| &skill.definition) {
        let words = Vec::from_iter(skill.description.split_whitespace());
        list += &format!("\n- {}: {}", skill.name, words.join(" "));
    }
    list
}
