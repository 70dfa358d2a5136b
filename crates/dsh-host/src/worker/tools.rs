//! The tools that a worker has registered.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use dsh_tool::{Definition, ToolName};

/// Indexed both ways, since a plugin may add or remove thousands one by one.
#[derive(Default)]
pub(super) struct Tools {
    /// Ids rise, so this is the order of registration.
    by_id: BTreeMap<u64, Arc<Definition>>,
    ids: HashMap<ToolName, u64>,
}

impl Tools {
    pub fn count(&self) -> usize {
        self.ids.len()
    }

    pub fn get(&self, name: &str) -> Option<(&u64, &Arc<Definition>)> {
        self.by_id.get_key_value(self.ids.get(name)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&u64, &Arc<Definition>)> {
        self.by_id.iter()
    }

    pub fn insert(&mut self, id: u64, definition: Definition) {
        self.remove(id);
        self.ids.insert(definition.name.clone(), id);
        self.by_id.insert(id, Arc::new(definition));
    }

    pub fn remove(&mut self, id: u64) {
        if let Some(definition) = self.by_id.remove(&id) {
            self.ids.remove(&definition.name);
        }
    }
}
