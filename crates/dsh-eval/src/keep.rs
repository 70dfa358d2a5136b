//! Adds a case to a plugin's `dsh.test.yml`, and leaves the rest of the file as it is written.

use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::Manifest;
use dsh_manifest::yaml::{Document, Yaml};
use dsh_profile::atomic;
use dsh_tool::Code;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::cases::{Cases, MAX_BYTES};

/// A call that has been made, and what is to be expected of it from now on.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewCase {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_deserializing)]
    pub tool: String,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    arguments: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expect: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Code>,
    /// What a user would say to get this call, which makes a prompt too.
    #[serde(skip_serializing)]
    say: Option<String>,
}

impl NewCase {
    /// Gives the file. It is made if there is none, and is left alone unless the result reads well.
    pub fn keep(&self, manifest: &Manifest) -> Result<PathBuf> {
        let path = Cases::of(manifest)?.path;
        let stored = Document::read(&path, MAX_BYTES)?;
        let is_new = stored.is_none();
        let document = stored.unwrap_or(Document { path: path.clone(), text: String::new() });
        let yaml = Yaml::parse(&document, MAX_BYTES)?;
        let read = |yaml: &Yaml| yaml.read::<Option<Map<String, Value>>>(|_| None, &mut Vec::new());
        let old = read(&yaml)?.unwrap_or_default();
        let new = self.added_to(old.clone());
        let edited = yaml.edited(&old.into(), &new.clone().into())?;
        if read(&edited)? != Some(new) {
            return Err(yaml.uneditable());
        }
        let text = edited.to_text();
        let written = Document { path: path.clone(), text: text.clone() };
        Cases::parse(&written).map_err(|error| Diagnostic { place: None, ..error })?;
        let saved = match is_new {
            true => std::fs::write(&path, text),
            false => atomic::write(&path, text.as_bytes()),
        };
        saved.cannot("write", &path).map(|()| path)
    }

    fn added_to(&self, mut file: Map<String, Value>) -> Map<String, Value> {
        let prompt = self.say.as_ref().map(|say| json!({ "say": say, "tool": self.tool }));
        for (key, case) in [("calls", Some(json!(self))), ("prompts", prompt)] {
            let Some(case) = case else { continue };
            let mut all = file.get(key).and_then(Value::as_array).cloned().unwrap_or_default();
            if !all.contains(&case) {
                all.push(case);
            }
            file.insert(key.into(), all.into());
        }
        file
    }
}
