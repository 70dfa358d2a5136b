//! The settings that a package has been seen to take. Its code declares them, so only a load tells.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The schema of each, under its key. One of a row or a namespace is `ID.KEY`, and answers to `KEY`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seen(Map<String, Value>);

impl Seen {
    /// The schema of what a key, which may be a path, sets.
    pub(crate) fn at(&self, key: &str) -> Option<&Value> {
        self.0.iter().find_map(|(name, schema)| {
            let rest = spellings(name).find_map(|spelling| key.strip_prefix(spelling))?;
            let mut steps = rest.split('.');
            steps.next().filter(|end| end.is_empty())?;
            steps.try_fold(schema, |schema, step| schema["properties"].get(step))
        })
    }

    /// Each one under the key that it has among `values`, and then the others that are there.
    pub(crate) fn with(&self, values: &Map<String, Value>) -> Map<String, Value> {
        let mut all = Map::new();
        for (name, schema) in &self.0 {
            let key = spellings(name).find(|key| values.contains_key(*key)).unwrap_or(name);
            all.insert(key.into(), schema.clone());
        }
        for (key, value) in values {
            let implied = if value.is_string() { json!({ "type": "string" }) } else { json!({}) };
            all.entry(key).or_insert(self.at(key).cloned().unwrap_or(implied));
        }
        all
    }
}

fn spellings(name: &str) -> impl Iterator<Item = &str> {
    [name].into_iter().chain(name.split_once('.').map(|(_, bare)| bare))
}
