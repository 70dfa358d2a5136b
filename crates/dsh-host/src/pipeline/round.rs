//! One event, put to each hook that waits for it, in profile order.

use std::collections::VecDeque;
use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::{CallError, HookEvent, RawJson};

use super::handlers::Manner;
use super::parts::Pipeline;
use crate::caller::{Exemption, Lineage};
use crate::link::Answer;
use crate::registry::Hook;

/// Which hooks an event is for.
#[derive(Clone, Copy)]
pub(super) struct Occasion<'a> {
    pub event: HookEvent,
    /// Empty for an event that is about no tool.
    pub tool: &'a str,
    pub exempt: &'a [Exemption],
}

pub(super) struct Round<'a> {
    pipeline: &'a Pipeline,
    event: HookEvent,
    tool: &'a str,
    lineage: Lineage,
    /// The plugins whose hooks have all answered.
    heard: Vec<PluginName>,
    /// The hooks that are left of the plugin whose turn it is.
    turn: VecDeque<Arc<Hook>>,
}

impl Occasion<'_> {
    pub fn is_for(&self, hook: &Hook) -> bool {
        hook.definition.event == self.event
            && hook.definition.matches(self.tool)
            && !self.exempt.iter().any(|it| it.covers(&hook.plugin, &hook.definition))
    }
}

impl<'a> Round<'a> {
    pub fn new(pipeline: &'a Pipeline, event: HookEvent, tool: &'a str, lineage: Lineage) -> Self {
        Self { pipeline, event, tool, lineage, heard: Vec::new(), turn: VecDeque::new() }
    }

    /// Looks at the registry anew for each plugin, since any of them may be reloaded meanwhile.
    pub fn is_over(&mut self) -> bool {
        if self.turn.is_empty() {
            let occasion =
                Occasion { event: self.event, tool: self.tool, exempt: &self.lineage.exempt };
            let all = self.pipeline.registry.extensions();
            let left = all
                .hooks
                .iter()
                .filter(|it| !self.heard.contains(&it.plugin) && occasion.is_for(it));
            let mut left = left.peekable();
            let plugin = left.peek().map(|hook| &hook.plugin);
            self.turn.extend(left.take_while(|hook| Some(&hook.plugin) == plugin).cloned());
        }
        self.turn.is_empty()
    }

    /// The next hook's plugin, and what it has answered.
    pub async fn next(
        &mut self,
        args: &RawJson,
    ) -> Option<(PluginName, Result<Answer, CallError>)> {
        while !self.is_over() {
            let hook = self.turn.pop_front()?;
            let (plugin, lineage) =
                (hook.plugin.clone(), self.lineage.within(&hook.plugin, &hook.definition));
            let answer = self.pipeline.invoke(&hook, args, lineage, &Manner::default()).await;
            let answer = match answer.transpose() {
                Some(answer) => answer,
                // What starts may have other hooks, so its turn begins again.
                None => {
                    self.turn.clear();
                    match self.pipeline.supervisor.start(&plugin).await {
                        Ok(()) => continue,
                        Err(unavailable) => Err(unavailable),
                    }
                }
            };
            if self.turn.is_empty() {
                self.heard.push(plugin.clone());
            }
            return Some((plugin, answer));
        }
        None
    }
}
