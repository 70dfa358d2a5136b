//! The YAML at the top of a `SKILL.md`.
//!
//! Published skills often break YAML's rules, as with `description: Use when: …`, and other agents
//! take them. So where the whole is not YAML, each field is read by itself, as text if need be.

use dsh_sdk::prelude::*;

const HIDES: &str = "disable-model-invocation";

#[derive(Deserialize)]
pub struct FrontMatter {
    pub name: Option<String>,
    pub description: Option<String>,
    /// No part of the standard, but several agents keep such a skill from their models.
    #[serde(default, rename = "disable-model-invocation")]
    pub is_hidden: bool,
}

/// Also gives the Markdown that follows.
pub fn split(text: &str) -> Result<(FrontMatter, &str)> {
    let (first, rest) = text.trim_start().split_once('\n').unwrap_or_default();
    ensure!(first.trim_end() == "---", "it does not begin with `---`, a name and a description");
    let mut length = 0;
    for line in rest.split_inclusive('\n') {
        if matches!(line.trim_end(), "---" | "...") {
            let (yaml, body) = (&rest[..length], &rest[length + line.len()..]);
            return Ok((serde_yaml::from_str(yaml).unwrap_or_else(|_| by_field(yaml)), body));
        }
        length += line.len();
    }
    bail!("no second `---` ends its front matter")
}

fn by_field(yaml: &str) -> FrontMatter {
    let is_yes = |word: String| ["true", "yes", "on"].contains(&word.to_lowercase().as_str());
    FrontMatter {
        name: field(yaml, "name"),
        description: field(yaml, "description"),
        is_hidden: field(yaml, HIDES).is_some_and(is_yes),
    }
}

fn field(yaml: &str, key: &str) -> Option<String> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Alone {
        value: Option<String>,
    }

    let mut lines = yaml.lines();
    // Chinese keyboards type the wide colon.
    let first =
        lines.find_map(|line| line.strip_prefix(key)?.trim_start().strip_prefix([':', '：']))?;
    let more: Vec<_> = lines.take_while(|line| !begins_field(line)).collect();
    if let Ok(Alone { value }) =
        serde_yaml::from_str(&format!("value: {first}\n{}", more.join("\n")))
    {
        return value;
    }
    let first = Some(first.trim()).filter(|it| !it.trim_matches(['>', '|', '-', '+']).is_empty());
    let more = more.into_iter().filter(|line| !line.starts_with('#'));
    let text = first.into_iter().chain(more.map(str::trim)).collect::<Vec<_>>().join(" ");
    let unquoted =
        ['"', '\''].iter().find_map(|&it| text.trim().strip_prefix(it)?.strip_suffix(it));
    Some(unquoted.unwrap_or(&text).to_owned())
}

/// A line that an editor has wrapped, with no indent, does not.
fn begins_field(line: &str) -> bool {
    let is_key = |key: &str| key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    line.split_once([':', '：']).is_some_and(|(key, _)| is_key(key.trim_end()))
}
