//! What a worker has registered.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use dsh_tool::{Definition, MAX_TOOLS};
use dsh_wire::HandlerKind;
use serde::{Deserialize, Serialize};

/// A handler's definition, read by its kind.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Registration {
    Tool(Arc<Definition>),
}

impl Registration {
    pub fn parse(kind: HandlerKind, json: &[u8]) -> Result<Self, String> {
        match kind {
            HandlerKind::Tool => Definition::parse(json)
                .map(|tool| Self::Tool(tool.into()))
                .map_err(|e| e.to_string()),
        }
    }

    /// Finds the faults that are slow to find.
    pub fn check(&self) -> Result<(), String> {
        match self {
            Self::Tool(tool) => tool.compile().map_err(|error| error.to_string()),
        }
    }

    /// No two of a worker's handlers have the same.
    fn key(&self) -> (HandlerKind, &str) {
        match self {
            Self::Tool(tool) => (HandlerKind::Tool, tool.name.as_str()),
        }
    }
}

/// Indexed both ways, since a plugin may add or remove thousands one by one.
#[derive(Default)]
pub(super) struct Handlers {
    /// Ids rise, so this is the order of registration.
    by_id: BTreeMap<u64, Registration>,
    ids: HashMap<HandlerKind, HashMap<String, u64>>,
}

impl Handlers {
    pub fn get(&self, kind: HandlerKind, name: &str) -> Option<(u64, Registration)> {
        let id = *self.ids.get(&kind)?.get(name)?;
        Some((id, self.by_id[&id].clone()))
    }

    pub fn all(&self) -> Vec<(u64, Registration)> {
        self.by_id.iter().map(|(id, registration)| (*id, registration.clone())).collect()
    }

    pub fn insert(&mut self, id: u64, registration: Registration) -> Result<(), String> {
        let (kind, name) = registration.key();
        let names = self.ids.entry(kind).or_default();
        if names.contains_key(name) {
            return Err(format!("{kind} `{name}` is registered twice"));
        }
        if names.len() == MAX_TOOLS {
            return Err(format!("it registers more than the limit of {MAX_TOOLS} {kind}s"));
        }
        names.insert(name.to_owned(), id);
        self.remove(id);
        self.by_id.insert(id, registration);
        Ok(())
    }

    pub fn remove(&mut self, id: u64) {
        if let Some(registration) = self.by_id.remove(&id) {
            let (kind, name) = registration.key();
            self.ids.entry(kind).or_default().remove(name);
        }
    }
}
