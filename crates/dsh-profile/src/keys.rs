//! Changing a profile by the dotted name of a key, such as `limits.callMs`.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::yaml::{Stray, keys_of};
use serde_json::{Map, Value, json};

use crate::{Embeddings, Limits, Log, Model, Profile, Search, search};

impl Profile {
    /// `text` is JSON where the key takes that, and else stands for itself.
    pub fn set_key(&mut self, key: &str, text: &str) -> Result<()> {
        check_sense(key, text)?;
        let as_json = serde_json::from_str(text).ok().filter(|value: &Value| !value.is_null());
        let as_text = || self.with_key(key, Some(text.into()));
        *self = match as_json.map(|value| self.with_key(key, Some(value))) {
            Some(Ok(changed)) => changed,
            Some(Err(error)) => as_text().map_err(|_| error)?,
            None => as_text()?,
        };
        Ok(())
    }

    pub fn unset_key(&mut self, key: &str) -> Result<()> {
        *self = self.with_key(key, None)?;
        Ok(())
    }

    fn with_key(&self, key: &str, value: Option<Value>) -> Result<Self> {
        let path: Vec<_> = key.split('.').collect();
        check_names(&path, value.as_ref())?;
        let mut whole = json!(self);
        let (name, sections) = path.split_last().expect("a split gives at least one");
        let mut section = whole.as_object_mut().expect("a profile is a map");
        for step in sections {
            let inner = section.entry(*step).or_insert_with(|| Map::new().into()).as_object_mut();
            section = inner.ok_or_else(|| Diagnostic::new(format!("`{step}` has no keys")))?;
        }
        match value {
            Some(value) => section.insert((*name).into(), value),
            None => section.shift_remove(*name),
        };
        let keep = |changed| Self { inherited: self.inherited.clone(), ..changed };
        serde_json::from_value(whole).map(keep).map_err(|error| {
            let message = error.to_string().replace("unknown variant", "there is no choice");
            let whole_number = |max: u64| format!("a whole number from 0 to {max}");
            let message = message.replace("u32", &whole_number(u32::MAX.into()));
            Diagnostic::new(message.replace("u64", &whole_number(u64::MAX)))
        })
    }
}

/// What the file may hold, but nobody means.
fn check_sense(key: &str, text: &str) -> Result<()> {
    let slip = match (key, text.parse::<u64>()) {
        _ if text.is_empty() => "the value is empty",
        ("limits.workerMemoryBytes", Ok(..0x10_0000)) => "it is in bytes, and that is under 1 MiB",
        ("limits.drainMs" | "limits.bytesInFlight", _) => return Ok(()),
        (_, Ok(0)) if key.starts_with("limits.") => "0 would allow nothing, and not everything",
        _ => return Ok(()),
    };
    Err(Diagnostic::new(slip).hint(format!("for the default, use `--unset {key}`")))
}

/// Reading a profile passes over a key that it does not know, so they are checked here.
fn check_names(path: &[&str], value: Option<&Value>) -> Result<()> {
    let known = match path {
        ["plugins", ..] => {
            let hint = "use `dsh plugin add`, `config`, `grant` and the like";
            return Err(Diagnostic::new("plugins have commands of their own").hint(hint));
        }
        ["format", ..] => return Err(Diagnostic::new("only dsh sets a file's format")),
        ["project", ..] => return Err(Diagnostic::new("only `dsh sync` sets a profile's project")),
        [.., ""] => return Err(Diagnostic::new("the key has an empty part")),
        [_] => keys_of::<Profile>(),
        ["limits", _] => keys_of::<Limits>(),
        ["log", _] => keys_of::<Log>(),
        ["model", _] => keys_of::<Model>(),
        ["search", _] => keys_of::<Search>(),
        ["search", "embeddings", _] => keys_of::<Embeddings>(),
        _ => &[],
    };
    let Some((key, sections)) = path.split_last() else { return Ok(()) };
    check_names(sections, None)?;
    if !known.is_empty() && !known.contains(key) {
        return Err(Stray { key, value: None, known }.warning("key", meaning));
    }
    for (inner, value) in value.and_then(Value::as_object).into_iter().flatten() {
        check_names(&[path, &[inner]].concat(), Some(value))?;
    }
    Ok(())
}

/// The whole name of a key that was given without its section.
fn meaning(stray: &Stray<'_>) -> Option<String> {
    let sections =
        [("limits", keys_of::<Limits>()), ("log", keys_of::<Log>()), ("model", keys_of::<Model>())];
    search::meaning(stray).or_else(|| {
        sections.iter().find_map(|(section, keys)| {
            Some(format!("did you mean `{section}.{}`?", keys.iter().find(|key| stray.is(key))?))
        })
    })
}
