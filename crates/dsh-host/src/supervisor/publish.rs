//! Gives the registry the whole profile's hooks, sections, skills, commands and resources.
//!
//! They are replaced in one step, and a plugin that offers nothing is stood in for by the hooks that
//! it last had. So no moment is unguarded, whatever state a guard is in.

use dsh_diagnostic::Diagnostic;
use dsh_tool::ToolName;

use super::state::Supervisor;
use crate::registry::{Extensions, Handler, Route};

impl Supervisor {
    pub(super) fn publish(&mut self) {
        if !std::mem::take(&mut self.is_publication_due) {
            return;
        }
        let mut all = Extensions::default();
        for (plugin, slot) in self.slots.iter().filter(|(_, slot)| !slot.entry.wish.disabled) {
            match slot.serving() {
                Some(serving) => all.extend(&serving.contribution.extensions),
                None => {
                    let hooks = slot.stand_ins().into_iter();
                    all.hooks.extend(hooks.map(|hook| Handler::new(hook, plugin, Route::Listed)));
                }
            }
        }
        let mut clashes = all.settle_clashes();
        if let Some(holder) =
            self.holder_of(ToolName::LOAD_SKILL).filter(|_| !all.skills.is_empty())
        {
            let holder = &self.slots[holder].entry.name;
            let cause = format!("no skill is offered, since {holder} has a tool `load_skill`");
            clashes.push(Diagnostic::new(cause).hint("rename that tool"));
            all.skills.clear();
        }
        for clash in clashes.iter().filter(|clash| !self.clashes.contains(&clash.message)) {
            self.options.warn(clash.clone());
        }
        self.clashes = clashes.into_iter().map(|clash| clash.message).collect();
        self.wiring.registry.publish(all);
    }
}
