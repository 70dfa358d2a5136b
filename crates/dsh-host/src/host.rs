//! The handle that front ends hold. It wires the parts together, and none of them knows it.

use std::io;
use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::PluginName;
use dsh_profile::{Home, Limits, Policy, Profile, ProfileName, Search, ToolPattern};
use dsh_tool::{Attachment, CallError, Outcome};
use futures_util::future::join_all;
use serde::Serialize;
use tokio::sync::watch;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::attachments;
use crate::budget::Budget;
use crate::caller::Caller;
use crate::facade::Facade;
use crate::holder::Holder;
use crate::lifetime::{Lifetime, closing};
use crate::link::{self, Blueprint, Link, RequestHandler, Sink, Ties};
use crate::options::Options;
use crate::payload::Answered;
use crate::pipeline::{Call, Pipeline};
use crate::policy::{Policies, Rules};
use crate::registry::{Registry, Tool};
use crate::report::PluginReport;
use crate::supervisor::{self, Mailbox, Verify, Wiring};
use crate::trace::Span;

/// A handle on a running host. Call [`Host::close`] before exiting, so that effects are disposed.
#[derive(Clone)]
pub struct Host {
    pub(crate) pipeline: Arc<Pipeline>,
    lifetime: Arc<Lifetime>,
    /// The calls from front ends that are under way.
    calls: TaskTracker,
    search: watch::Receiver<Search>,
    pub(crate) facade: Option<Arc<dyn Facade>>,
    /// With one, this handle lists only what that token reaches.
    pub(crate) holder: Option<Arc<Holder>>,
}

impl Host {
    /// Must be called inside a tokio runtime.
    pub fn open(options: Options, profile: Profile) -> Self {
        let (options, lifetime) = (Arc::new(options), Lifetime::default());
        let (mailbox, inbox) = Mailbox::new();
        let registry = Arc::new(Registry::new(options.mode.is_resident));
        let (limits, policy) = (watch::Sender::default(), watch::Sender::default());
        let (search, searching) = watch::channel(Search::default());
        let (logging, recorders) = (watch::Sender::default(), (options.recorders)(&options));
        let budget = Budget::new(limits.subscribe());
        let pipeline = Arc::new_cyclic(|this| Pipeline {
            this: this.clone(),
            options: options.clone(),
            registry: registry.clone(),
            supervisor: mailbox.clone(),
            limits: limits.subscribe(),
            policies: Policies::new(policy.subscribe(), options.allowed.clone()),
            logging: logging.subscribe(),
            is_traced: recorders.iter().any(|recorder| recorder.traces()),
            recorders,
            outer_span: Span::inherited().filter(|_| !options.mode.is_resident).map(Arc::new),
            budget: budget.clone(),
            unplaced: budget.open_account(),
            closed: lifetime.closed.clone(),
            hooks_known: Default::default(),
            listeners: Default::default(),
            calls_begun: Default::default(),
            resident: Default::default(),
        });
        let answerer = pipeline.clone();
        let requests = Box::new(move |recipe| answerer.handler_for(recipe));
        let wiring = Wiring {
            mailbox,
            lifetime: lifetime.clone(),
            registry,
            limits,
            budget,
            policy,
            search,
            logging,
            requests,
        };
        supervisor::spawn(options, wiring, inbox, profile);
        let (lifetime, calls) = (Arc::new(lifetime), TaskTracker::new());
        Self { pipeline, lifetime, calls, search: searching, facade: None, holder: None }
    }

    /// Calls a tool. Dropping the future cancels the call.
    pub async fn call(&self, call: Call) -> Outcome {
        self.answer(call).await.outcome
    }

    /// The same, for a caller that passes the outcome on to someone who may be slow to take it.
    pub async fn answer(&self, call: Call) -> Answered {
        match self.admit() {
            Ok(_running) => self.pipeline.call(call).await,
            Err(closing) => self.refuse(call.caller, &call.name, closing).into(),
        }
    }

    /// Records a call that its front end has to refuse, and gives `error` back.
    pub fn refuse(&self, caller: Caller, name: &str, error: CallError) -> CallError {
        self.pipeline.refuse(Call::new(caller, name, Vec::new()), error)
    }

    pub fn is_traced(&self) -> bool {
        self.pipeline.is_traced
    }

    /// The host does not close, before its drain deadline, while the result is held.
    pub(crate) fn admit(&self) -> Result<TaskTrackerToken, CallError> {
        self.ensure_open().map(|()| self.calls.token())
    }

    pub fn ensure_open(&self) -> Result<(), CallError> {
        if self.calls.is_closed() { Err(closing()) } else { Ok(()) }
    }

    pub fn budget(&self) -> &Budget {
        &self.pipeline.budget
    }

    pub fn home(&self) -> &Home {
        &self.pipeline.options.home
    }

    pub fn profile(&self) -> &ProfileName {
        &self.pipeline.options.profile
    }

    pub fn limits(&self) -> Limits {
        self.pipeline.limits.borrow().clone()
    }

    pub fn search_settings(&self) -> Search {
        self.search.borrow().clone()
    }

    /// Tells the front end, as the host does of its own troubles.
    pub fn warn(&self, warning: Diagnostic) {
        self.pipeline.options.warn(warning);
    }

    /// Brings the host in line with `profile`, touching only the plugins that differ.
    pub fn set_profile(&self, profile: Profile) {
        self.pipeline.supervisor.set_profile(profile);
    }

    /// Loads a plugin again, though nothing of it has changed.
    pub fn reload(&self, plugin: PluginName) {
        self.pipeline.supervisor.reload(plugin);
    }

    /// Every plugin's state, in profile order, once it is known. Fails if the host has stopped.
    pub async fn plugins(&self, verify: Verify) -> Result<Vec<PluginReport>> {
        self.pipeline
            .supervisor
            .plugins(verify)
            .await
            .map_err(|error| Diagnostic::new(error.message))
    }

    /// Why each plugin that should be offering tools is not. It waits only as long as a listing does.
    pub async fn warnings(&self) -> Result<Vec<Diagnostic>, CallError> {
        self.pipeline.supervisor.known().await?;
        self.pipeline.supervisor.warnings().await
    }

    /// Every tool, sorted by name. A resident host waits only briefly for plugins that are loading.
    pub async fn tools(&self) -> Vec<Arc<Tool>> {
        // A host that has stopped has no more to find out.
        let _ = self.pipeline.supervisor.known().await;
        self.pipeline.registry.sorted()
    }

    /// The tools that a model may be shown.
    pub async fn offered_tools(&self) -> Vec<Arc<Tool>> {
        let _ = self.pipeline.supervisor.known().await;
        self.offered_so_far()
    }

    /// The same, with no wait for plugins that are loading.
    pub fn offered_so_far(&self) -> Vec<Arc<Tool>> {
        let mut tools = self.pipeline.registry.sorted();
        tools.retain(|tool| !self.is_denied(tool.definition.name.as_str()));
        let holder = self.holder.as_deref();
        tools.into_iter().filter_map(|tool| self.pipeline.as_seen_by(holder, tool)).collect()
    }

    /// The rows of `dsh tool list --json`.
    pub async fn listing(&self) -> Vec<impl Serialize + use<>> {
        #[derive(Serialize)]
        struct Row {
            #[serde(flatten)]
            tool: Arc<Tool>,
            policy: Policy,
            #[serde(skip_serializing_if = "Option::is_none")]
            rule: Option<ToolPattern>,
        }
        let row = |tool: &Arc<Tool>| Row {
            policy: self.policy_of(tool),
            rule: self.deciding_glob(tool),
            tool: tool.clone(),
        };
        self.tools().await.iter().map(row).collect()
    }

    /// The live definition of a tool, whose plugin is started if need be.
    pub async fn tool(&self, name: &str) -> Result<Arc<Tool>, CallError> {
        self.pipeline.find(name).await
    }

    /// The tool of that name as things stand, whether or not its plugin runs.
    pub fn registered(&self, name: &str) -> Option<Arc<Tool>> {
        self.pipeline.registry.get(name)
    }

    /// Wakes after each change to the tools, or to anything else that plugins offer, that follows
    /// start-up.
    pub fn tools_changed(&self) -> watch::Receiver<()> {
        self.pipeline.registry.subscribe()
    }

    pub fn policy_of(&self, tool: &Tool) -> Policy {
        self.pipeline.policies.of(&tool.definition)
    }

    /// The glob that the tool has its policy from, if it has it from one.
    pub fn deciding_glob(&self, tool: &Tool) -> Option<ToolPattern> {
        self.pipeline.policies.deciding_glob(tool.definition.name.as_str())
    }

    /// Tells whether the rules have changed since this call.
    pub fn rules_changed(&self) -> watch::Receiver<Rules> {
        self.pipeline.policies.changes()
    }

    pub fn is_denied(&self, tool: &str) -> bool {
        self.pipeline.denies(self.holder.as_deref(), tool)
    }

    /// Stores a front end's own file, so that its path can be given to a tool.
    pub async fn attach(&self, media_type: &str, bytes: Vec<u8>) -> io::Result<Attachment> {
        attachments::store(self.home(), None, media_type.to_owned(), bytes).await
    }

    /// Starts a worker that is no plugin's. It is killed when the host closes, if not before.
    /// The future tells how its load went.
    pub fn start_worker(
        &self,
        blueprint: Blueprint<'_>,
        sink: Sink,
        requests: RequestHandler,
    ) -> Result<(Arc<Link>, impl Future<Output = Result<()>> + use<>)> {
        let (limits, lifetime) = (self.pipeline.limits.clone(), Lifetime::clone(&self.lifetime));
        let ties = Ties { limits, budget: self.budget().clone(), lifetime, sink, requests };
        let (link, loaded) = link::start(blueprint, ties)?;
        let (worker, closed) = (link.clone(), self.lifetime.closed.clone());
        tokio::spawn(async move {
            if closed.run_until_cancelled(worker.exited()).await.is_none() {
                worker.kill(closing().message);
            }
        });
        Ok((link, async { loaded.await.map_err(|failure| failure.reason) }))
    }

    /// Refuses new calls, lets running ones finish until the drain deadline, and unloads.
    pub async fn close(&self) {
        self.close_after(async {}).await;
    }

    /// Closes like [`Host::close`], but within the same deadline first lets a front end finish
    /// the requests that it has `accepted`.
    pub async fn close_after(&self, accepted: impl Future<Output = ()>) {
        let drained = async {
            accepted.await;
            self.calls.close();
            self.calls.wait().await;
            self.pipeline.let_listeners_catch_up().await;
        };
        let _ = tokio::time::timeout(self.limits().drain(), drained).await;
        self.calls.close();
        self.lifetime.closed.cancel();
        self.lifetime.tasks.close();
        self.lifetime.tasks.wait().await;
        join_all(self.pipeline.recorders.iter().map(|recorder| recorder.finish())).await;
    }
}
