//! The events that no one waits for. Each plugin gets its own, one at a time, from a bounded queue.

use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_os::off_thread_if;
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, HookEvent, RawJson};
use futures_util::future::join_all;
use serde::Serialize;

use super::handlers::Manner;
use super::parts::Pipeline;
use super::queue::{Listener, Notice, Queue};
use super::round::Occasion;
use crate::budget::length_of;
use crate::caller::{Caller, Lineage};

/// When the host closes, how long listeners get to start, and then to catch up.
const LAST_START: Duration = Duration::from_secs(3);
const LAST_EVENTS: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct WithLost<'a, T> {
    #[serde(flatten)]
    facts: &'a T,
    lost: u64,
}

impl Pipeline {
    /// `facts` are made only if a hook listens, and come with about their size.
    pub(super) fn announce<T: Serialize + Send + Sync + 'static>(
        &self,
        occasion: Occasion<'_>,
        caller: &Caller,
        facts: impl FnOnce() -> (T, usize),
    ) {
        let all = self.registry.extensions();
        let mut hooks = Vec::new();
        for hook in all.hooks.iter().filter(|hook| occasion.is_for(hook)) {
            if !hooks.contains(&(&hook.plugin, &hook.definition)) {
                hooks.push((&hook.plugin, &hook.definition));
            }
        }
        if hooks.is_empty() || self.closed.is_cancelled() {
            return;
        }
        let (facts, bytes) = facts();
        let notice = Arc::new(Notice {
            write: Box::new(move |lost| RawJson::of(&WithLost { facts: &facts, lost })),
            bytes,
            lineage: Lineage {
                exempt: occasion.exempt.to_vec(),
                ..Lineage::new(caller.clone(), None)
            },
        });
        let mut queues = self.listeners.queues.lock();
        for (plugin, hook) in hooks {
            let queue = queues.entry(plugin.clone());
            let queue = queue.or_insert_with(|| Queue::new(self.budget.open_account()));
            queue.push(hook.clone(), notice.clone());
            if let Some(this) = self.this.upgrade()
                && !std::mem::replace(&mut queue.is_delivering, true)
            {
                self.listeners.deliveries.spawn(this.deliver(plugin.clone()));
            }
        }
    }

    pub fn announce_of_session<T: Serialize>(
        &self,
        event: HookEvent,
        caller: &Caller,
        facts: impl FnOnce() -> T,
    ) {
        self.announce(Occasion { event, tool: "", exempt: &[] }, caller, || {
            let facts = serde_json::json!(facts());
            let bytes = length_of(&facts);
            (facts, bytes)
        });
    }

    async fn deliver(self: Arc<Self>, plugin: PluginName) {
        loop {
            let next = self.listeners.queues.lock().get_mut(&plugin).and_then(Queue::pop);
            let Some((hook, notice, lost, _held)) = next else { return };
            let (is_large, written) = (notice.bytes > SMALL, notice.clone());
            let args = off_thread_if(is_large, move || (written.write)(lost)).await;
            let heard = self.tell(&plugin, &hook, &args, &notice.lineage).await;
            if self.closed.is_cancelled() {
                return;
            }
            let note = |queue: &mut Queue| std::mem::replace(&mut queue.is_failing, heard.is_err());
            let was_failing = self.listeners.queues.lock().get_mut(&plugin).is_some_and(note);
            if let (Err(fault), false) = (heard, was_failing) {
                let hook = format!("the `{}` hook of {plugin} has failed", hook.event);
                self.options.warn(Diagnostic::new(fault.message).context(hook));
            }
        }
    }

    /// Runs each of the plugin's hooks that is defined so.
    async fn tell(
        &self,
        plugin: &PluginName,
        listener: &Listener,
        args: &RawJson,
        lineage: &Lineage,
    ) -> Result<(), CallError> {
        let (mut told, mut heard) = (0, Ok(()));
        loop {
            let all = self.registry.extensions();
            let mut own = all.hooks.iter().filter(|hook| {
                let is_exempt = lineage.exempt.iter().any(|it| it.covers(plugin, &hook.definition));
                hook.plugin == *plugin && hook.definition == *listener && !is_exempt
            });
            let Some(hook) = own.nth(told) else { return heard };
            match self
                .invoke(hook, args, lineage.within(plugin, &hook.definition), &Manner::default())
                .await
                .transpose()
            {
                Some(answer) => (told, heard) = (told + 1, heard.and(answer.map(drop))),
                None => self.supervisor.start(plugin).await?,
            }
        }
    }

    /// A command that ends at once would otherwise end before its listeners have even started.
    pub async fn let_listeners_catch_up(&self) {
        let busy =
            |(plugin, queue): (&PluginName, &Queue)| queue.is_delivering.then(|| plugin.clone());
        let plugins: Vec<_> = self.listeners.queues.lock().iter().filter_map(busy).collect();
        let starting = join_all(plugins.iter().map(|plugin| self.supervisor.start(plugin)));
        let _ = tokio::time::timeout(LAST_START, starting).await;
        self.listeners.deliveries.close();
        if tokio::time::timeout(LAST_EVENTS, self.listeners.deliveries.wait()).await.is_ok() {
            return;
        }
        for (plugin, queue) in self.listeners.queues.lock().iter().filter(|it| it.1.is_delivering) {
            let behind = queue.waiting() + 1;
            let cause = format!("{plugin} has fallen behind, and misses its last events: {behind}");
            self.options.warn(Diagnostic::new(cause));
        }
    }
}
