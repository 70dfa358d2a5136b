//! What a worker has registered.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use dsh_tool::json::size;
use dsh_tool::{Definition, MAX_TOOLS, MAX_WEIGHT};
use dsh_wire::HandlerKind;
use serde::{Deserialize, Serialize};

use crate::budget::{Account, Charge};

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
    by_id: BTreeMap<u64, (Registration, Charge)>,
    /// Their charges together.
    bytes: usize,
    ids: HashMap<HandlerKind, HashMap<String, u64>>,
}

impl Handlers {
    pub fn get(&self, kind: HandlerKind, name: &str) -> Option<(u64, Registration)> {
        let id = *self.ids.get(&kind)?.get(name)?;
        Some((id, self.by_id[&id].0.clone()))
    }

    pub fn all(&self) -> Vec<(u64, Registration)> {
        self.by_id.iter().map(|(id, (registration, _))| (*id, registration.clone())).collect()
    }

    /// Counts a definition before it is read.
    pub fn make_room(&self, weight: usize, account: &Account) -> Result<Charge, String> {
        if self.bytes + weight > MAX_WEIGHT {
            return Err(format!("its definitions would take over {} of memory", size(MAX_WEIGHT)));
        }
        account.try_take(weight).map_err(|refusal| refusal.message)
    }

    pub fn insert(
        &mut self,
        id: u64,
        registration: Registration,
        charge: Charge,
    ) -> Result<(), String> {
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
        self.bytes += charge.bytes();
        self.by_id.insert(id, (registration, charge));
        Ok(())
    }

    pub fn remove(&mut self, id: u64) {
        if let Some((registration, charge)) = self.by_id.remove(&id) {
            self.bytes -= charge.bytes();
            let (kind, name) = registration.key();
            self.ids.entry(kind).or_default().remove(name);
        }
    }
}
