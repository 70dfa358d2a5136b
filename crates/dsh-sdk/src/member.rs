//! Reads one member of a JSON object, and nothing that follows it, which may be huge.

use std::fmt;

use anyhow::{Context as _, Result};
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};

pub(crate) fn read<'a, T: Deserialize<'a>>(object: &'a [u8], name: &str) -> Result<T> {
    find(object, name)?.with_context(|| format!("the host gave no `{name}`"))
}

pub(crate) fn find<'a, T: Deserialize<'a>>(object: &'a [u8], name: &str) -> Result<Option<T>> {
    let mut found = None;
    let mut json = serde_json::Deserializer::from_slice(object);
    let read = json.deserialize_map(Finder { name, found: &mut found });
    match (found, read) {
        // The reader objects to being left in the middle of an object, which is the very aim.
        (Some(member), _) => Ok(Some(member)),
        (None, Ok(())) => Ok(None),
        (None, Err(error)) => Err(error).with_context(|| format!("cannot read `{name}`")),
    }
}

struct Finder<'a, T> {
    name: &'a str,
    found: &'a mut Option<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Finder<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut members: M) -> Result<(), M::Error> {
        while let Some(name) = members.next_key::<String>()? {
            if name == self.name {
                *self.found = Some(members.next_value()?);
                break;
            }
            members.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn what_follows_the_member_is_not_read() {
        let object = br#"{"before": {"tool": 1e999}, "tool": "a", "after": not JSON"#;
        assert_eq!(read::<String>(object, "tool").unwrap(), "a");
        assert!(read::<u8>(object, "tool").is_err());
        assert!(read::<String>(object, "later").is_err());
        assert!(read::<String>(b"{}", "tool").is_err());
    }
}
