//! A tool, and the way to its code.

use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::{Definition, Outcome, RawJson};
use futures_util::future::BoxFuture;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::caller::{Lineage, OnProgress};
use crate::link::Link;

/// It serializes to a row of `dsh tool list --json`.
pub struct Tool {
    pub definition: Arc<Definition>,
    pub plugin: PluginName,
    pub(crate) route: Route,
}

pub(crate) enum Route {
    /// Only the catalogue knows of it.
    Listed,
    /// With the handler's id there.
    Worker(Arc<Link>, u64),
    Builtin(Box<dyn Builtin>),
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
        let plugin = "dsh".parse().expect("a constant name");
        Self { definition, plugin, route: Route::Builtin(Box::new(code)) }
    }

    pub(crate) fn is_ready(&self) -> bool {
        match &self.route {
            Route::Listed => false,
            Route::Worker(link, _) => link.is_open(),
            Route::Builtin(_) => true,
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
