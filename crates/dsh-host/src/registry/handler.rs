//! A tool or another handler, and the way to its code.

use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::{
    CommandDefinition, Definition, HookDefinition, Outcome, PromptDefinition, RawJson,
    ResourceDefinition, SkillDefinition,
};
use futures_util::future::BoxFuture;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::caller::{Lineage, OnProgress};
use crate::link::{InUse, Link};

pub struct Handler<D> {
    pub definition: Arc<D>,
    pub plugin: PluginName,
    pub(crate) route: Route,
}

/// It serializes to a row of `dsh tool list --json`.
pub type Tool = Handler<Definition>;
pub(crate) type Hook = Handler<HookDefinition>;
pub(crate) type Prompt = Handler<PromptDefinition>;
pub(crate) type Skill = Handler<SkillDefinition>;
pub type Command = Handler<CommandDefinition>;
pub type Resource = Handler<ResourceDefinition>;

pub(crate) enum Route {
    /// It is known only from an earlier load.
    Listed,
    /// With the handler's id there.
    Worker(Arc<Link>, u64),
    Builtin(Box<dyn Builtin>),
    /// `load_skill`, which runs the skill that it is given.
    Skills,
}

/// A tool of dsh's own, such as `run_code`.
pub trait Builtin: Send + Sync {
    /// `args` have passed validation. Dropping the future cancels the call.
    fn run(
        &self,
        args: RawJson,
        lineage: Lineage,
        on_progress: Option<OnProgress>,
    ) -> BoxFuture<'_, Outcome>;
}

impl Tool {
    pub fn builtin(definition: Arc<Definition>, code: impl Builtin + 'static) -> Self {
        Self::own(definition, Route::Builtin(Box::new(code)))
    }

    pub(super) fn own(definition: Arc<Definition>, route: Route) -> Self {
        Self { definition, plugin: "dsh".parse().expect("a constant name"), route }
    }

    /// Whether it is dsh's, and no plugin's.
    pub(crate) fn is_own(&self) -> bool {
        matches!(self.route, Route::Builtin(_) | Route::Skills)
    }
}

impl<D> Handler<D> {
    pub(crate) fn new(definition: Arc<D>, plugin: &PluginName, route: Route) -> Arc<Self> {
        Arc::new(Self { definition, plugin: plugin.clone(), route })
    }

    pub(crate) fn keep_in_use(&self) -> Option<InUse> {
        let Route::Worker(link, _) = &self.route else { return None };
        Some(link.keep_in_use())
    }

    pub(crate) fn is_ready(&self) -> bool {
        match &self.route {
            Route::Listed => false,
            Route::Worker(link, _) => link.is_open(),
            Route::Builtin(_) | Route::Skills => true,
        }
    }
}

impl Serialize for Tool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let definition = &self.definition;
        let mut row = serializer.serialize_map(None)?;
        row.serialize_entry("name", &definition.name)?;
        row.serialize_entry("description", &definition.description)?;
        row.serialize_entry("parameters", &definition.input_schema)?;
        row.serialize_entry("plugin", &self.plugin)?;
        if let Some(title) = &definition.title {
            row.serialize_entry("title", title)?;
        }
        if let Some(schema) = &definition.output_schema {
            row.serialize_entry("outputSchema", schema)?;
        }
        if let Some(timeout) = &definition.timeout_ms {
            row.serialize_entry("timeoutMs", timeout)?;
        }
        if !definition.annotations.is_empty() {
            row.serialize_entry("annotations", &definition.annotations)?;
        }
        row.end()
    }
}
