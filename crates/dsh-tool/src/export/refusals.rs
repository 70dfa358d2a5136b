//! What providers refuse in a schema as its author wrote it. dsh rewrites all of this when it asks a
//! model itself, but an MCP client may pass it on as it is, and then its whole request fails.

use serde_json::Value;

use super::keywords::{Keywords, names};
use super::rules::{NOT_AT_ROOT, SchemaRules, gemini_takes};
use crate::problem::join;
use crate::subschemas;

#[derive(Debug, PartialEq)]
pub struct Refusal {
    /// Of OpenAI, Anthropic and Gemini.
    pub providers: &'static [&'static str],
    /// As in `stops[].city`; empty for the schema as a whole.
    pub path: String,
    /// What is refused, and what to write instead.
    pub what: String,
}

/// Gemini's narrowest form also lacks `$ref`, lists of types and `additionalProperties`. Nearly every
/// generated schema has those, so its clients take them out, and they are not told of.
pub fn refusals(root: &Value) -> Vec<Refusal> {
    let mut found = Vec::new();
    let mut refuse = |providers, path: &str, what| {
        found.push(Refusal { providers, path: path.to_owned(), what });
    };
    for keyword in NOT_AT_ROOT.into_iter().filter(|it| *it != "$ref" && root.get(it).is_some()) {
        let who: &[_] =
            if keyword.ends_with("Of") { &["OpenAI", "Anthropic"] } else { &["OpenAI"] };
        refuse(who, "", format!("`{keyword}` at the root: list the parameters in `properties`"));
    }
    let parameters = root["properties"].as_object().into_iter().flat_map(Keywords::keys);
    for name in parameters.filter(|name| !SchemaRules::Anthropic.take_parameter(name)) {
        let what = "this name for a parameter: use up to 64 of A-Z, a-z, 0-9, _, . and -";
        refuse(&["Anthropic"], name, what.into());
    }
    walk(&mut root.clone(), "", &mut refuse);
    found
}

fn walk(
    schema: &mut Value,
    path: &str,
    refuse: &mut impl FnMut(&'static [&'static str], &str, String),
) {
    let Value::Object(keywords) = schema else { return };
    for (providers, what) in faults(keywords) {
        refuse(providers, path, what);
    }
    for (keyword, value) in keywords {
        let keys = value.as_object().into_iter().flat_map(Keywords::keys);
        let mut named = Vec::from_iter(keys.map(|name| join(path, name))).into_iter();
        for inner in subschemas::under(keyword, value) {
            let path = match keyword.as_str() {
                "properties" | "$defs" | "definitions" => named.next().unwrap_or_default(),
                "items" | "prefixItems" => format!("{path}[]"),
                _ => path.to_owned(),
            };
            walk(inner, &path, refuse);
        }
    }
}

fn faults(keywords: &Keywords) -> Vec<(&'static [&'static str], String)> {
    let mut faults: Vec<(&[_], String)> = Vec::new();
    let is = |kind| names(keywords, "type").any(|name| name == kind);
    match keywords.get("items") {
        None if is("array") && keywords.contains_key("prefixItems") => {
            let what = "a tuple with no `items` beside its `prefixItems`: use a list or an object";
            faults.push((&["OpenAI", "Gemini"], what.into()));
        }
        None if is("array") => {
            let what = "an array with no `items`: give them a schema, such as {type: string}";
            faults.push((&["OpenAI", "Gemini"], what.into()));
        }
        Some(Value::Array(_)) => {
            let what = "a list in `items`: give one schema for all, or use an object";
            faults.push((&["OpenAI", "Anthropic", "Gemini"], what.into()));
        }
        _ => {}
    }
    if names(keywords, "pattern").any(|pattern| pattern.contains(r"\p{")) {
        faults.push((&["OpenAI"], r"`\p` in a pattern: check that in the tool".into()));
    }
    let mut options = keywords.get("enum").and_then(Value::as_array).into_iter().flatten();
    if options.any(|it| !it.is_null() && it.as_str().is_none_or(str::is_empty)) {
        let what = "an `enum` with anything but words: use text, or a range";
        faults.push((&["Gemini"], what.into()));
    }
    if is("string")
        && keywords.get("format").is_some_and(|it| !gemini_takes("format", it, "string"))
    {
        let what = "a `format` other than date-time: say it in the description";
        faults.push((&["Gemini"], what.into()));
    }
    if let Some(Value::Object(properties)) = keywords.get("properties") {
        for name in names(keywords, "required").filter(|name| !properties.contains_key(*name)) {
            let what = format!("`{name}` in `required` but not in `properties`: add it there");
            faults.push((&["Gemini"], what));
        }
    }
    faults
}
