//! An MCP resource, or a template for many.

use std::num::NonZeroU64;

use fancy_regex::{Regex, escape};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const MAX_URI_BYTES: usize = 4 << 10;
const MAX_EXPRESSIONS: usize = 16;

/// It serializes as MCP lists it, but for `timeoutMs` and `relayed`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ResourceDefinition {
    /// It has just one of these two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uri: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uri_template: Option<String>,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mime_type: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub annotations: Option<Map<String, Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icons: Option<Vec<Map<String, Value>>>,
    #[serde(rename = "_meta", skip_serializing_if = "Option::is_none")]
    pub meta: Option<Map<String, Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<NonZeroU64>,
    /// Whether it is an MCP server's.
    #[serde(default, rename = "relayed", skip_serializing_if = "std::ops::Not::not")]
    pub is_relayed: bool,
}

impl ResourceDefinition {
    /// Its URI, or its template.
    pub fn address(&self) -> &str {
        self.uri.as_deref().or(self.uri_template.as_deref()).unwrap_or_default()
    }

    /// Whether it is a template that some values would expand to `uri`.
    pub fn expands_to(&self, uri: &str) -> bool {
        let Some(template) = &self.uri_template else { return false };
        // Compiling is slow, and most templates differ in how they begin.
        let start = template.split('{').next().unwrap_or_default();
        uri.starts_with(start)
            && uri.len() <= MAX_URI_BYTES
            && pattern_of(template).is_ok_and(|pattern| pattern.is_match(uri).unwrap_or(false))
    }

    pub(super) fn check(&self) -> Result<(), String> {
        if self.uri.is_some() == self.uri_template.is_some() {
            return Err("it needs either `uri` or `uriTemplate`".into());
        }
        if !self.address().contains(':') || self.address().len() > MAX_URI_BYTES {
            return Err("its URI must begin with a scheme, and have up to 4 KiB".into());
        }
        self.uri_template.as_deref().map_or(Ok(()), |template| pattern_of(template).map(drop))
    }
}

/// By RFC 6570's operators.
fn pattern_of(template: &str) -> Result<Regex, String> {
    if template.matches('{').count() > MAX_EXPRESSIONS {
        return Err(format!("a template may have up to {MAX_EXPRESSIONS} expressions"));
    }
    let mut pieces = template.split('{');
    let mut pattern = format!("^{}", escape(pieces.next().unwrap_or_default()));
    for piece in pieces {
        let (expression, literal) = piece.split_once('}').ok_or("a `{` is not closed")?;
        pattern += match expression.chars().next().ok_or("a `{}` names no variable")? {
            '+' => ".+",
            '#' => "(#.*)?",
            '?' => r"(\?[^#]*)?",
            '&' => "(&[^#]*)?",
            '/' => "(/[^?#]*)?",
            '.' => r"(\.[^/?#]*)?",
            ';' => "(;[^/?#]*)?",
            _ => "[^/?#]+",
        };
        pattern += &escape(literal);
    }
    Regex::new(&format!("{pattern}$")).map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_takes_what_it_can_expand_to_and_nothing_else() {
        for (template, taken, left) in [
            ("note://{id}", "note://7", "note://7/8"),
            ("note://{id}", "note://笔记", "note://"),
            ("note://a.b/{id}/text", "note://a.b/7/text", "note://axb/7/text"),
            ("file:///{+path}", "file:///a/b.txt", "files:///a"),
            ("db://rows{?limit,from}", "db://rows?limit=3", "db://rows/3"),
            ("db://rows{?limit}", "db://rows", "db://row"),
            ("repo://x{/path*}", "repo://x/a/b", "repo://xy"),
        ] {
            let json = serde_json::json!({ "uriTemplate": template, "name": "it" });
            let resource: ResourceDefinition = serde_json::from_value(json).unwrap();
            assert!(resource.expands_to(taken) && !resource.expands_to(left), "{template}");
        }
    }
}
