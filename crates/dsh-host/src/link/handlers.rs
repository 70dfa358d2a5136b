//! What a worker has registered.

use std::collections::{BTreeMap, HashMap};

use dsh_tool::json::size;
use dsh_tool::{HandlerKind, MAX_TOOLS, MAX_WEIGHT, Registration};

use crate::budget::{Account, Charge};

/// Indexed both ways, since a plugin may add or remove thousands one by one.
#[derive(Default)]
pub(super) struct Handlers {
    /// Ids rise, so this is the order of registration.
    by_id: BTreeMap<u64, (Registration, Charge)>,
    /// Their charges together.
    bytes: usize,
    kinds: HashMap<HandlerKind, OfKind>,
}

#[derive(Default)]
struct OfKind {
    count: usize,
    /// Of those that have names.
    ids: HashMap<String, u64>,
}

impl Handlers {
    pub fn get(&self, kind: HandlerKind, name: &str) -> Option<(u64, Registration)> {
        let id = *self.kinds.get(&kind)?.ids.get(name)?;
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
        self.remove(id);
        let (kind, name) = (registration.kind(), registration.name());
        let OfKind { count, ids } = self.kinds.entry(kind).or_default();
        if let Some(name) = name.filter(|name| ids.contains_key(*name)) {
            return Err(format!("{kind} `{name}` is registered twice"));
        }
        if *count == MAX_TOOLS {
            return Err(format!("it registers more than the limit of {MAX_TOOLS} {kind}s"));
        }
        *count += 1;
        ids.extend(name.map(|name| (name.to_owned(), id)));
        self.bytes += charge.bytes();
        self.by_id.insert(id, (registration, charge));
        Ok(())
    }

    /// `same` is equal to the definition that it takes the place of.
    pub fn replace(&mut self, id: u64, same: Registration) {
        if let Some((registration, _)) = self.by_id.get_mut(&id) {
            *registration = same;
        }
    }

    pub fn remove(&mut self, id: u64) {
        if let Some((registration, charge)) = self.by_id.remove(&id) {
            self.bytes -= charge.bytes();
            let OfKind { count, ids } = self.kinds.entry(registration.kind()).or_default();
            *count -= 1;
            if let Some(name) = registration.name() {
                ids.remove(name);
            }
        }
    }
}
