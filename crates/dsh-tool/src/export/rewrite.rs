//! Rewrites a schema in the few keywords that every provider reads.
//!
//! Loosening what is under `not`, `if` or `oneOf` could tighten the whole. So none of them is left:
//! what remains holds schemas only in `properties`, `additionalProperties`, `items` and `anyOf`.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::keywords::{
    Keywords, any_of, declare_required, demote, demote_properties, fold_forms, merge, names, note,
    say, share_out, split_types, take_list,
};
use super::rules::{NOT_AT_ROOT, SchemaRules, gemini_takes};
use crate::subschemas;

const WALKED: [&str; 6] =
    ["properties", "additionalProperties", "items", "anyOf", "oneOf", "allOf"];
const DEFINITIONS: [&str; 2] = ["$defs", "definitions"];
/// No `$ref` is followed below this. Kimi takes 30 levels.
const MAX_DEPTH: usize = 24;
/// The targets of `$ref`s may add this many bytes, besides a few times the schema's own.
const SPARE_BYTES: usize = 32 << 10;

pub(super) fn root(root: &Value, rules: SchemaRules) -> Value {
    let spare = SPARE_BYTES + 4 * root.to_string().len();
    let mut rewrite = Rewrite { root, rules, spare, open: vec![root] };
    let mut keywords = rewrite.gather(root.clone(), 0, true);
    demote(&mut keywords, |keyword, _| NOT_AT_ROOT.contains(&keyword));
    keywords.insert("type".into(), "object".into());
    keywords.entry("properties").or_insert(json!({}));
    rewrite.finish(&mut keywords);
    demote_properties(&mut keywords, |name| !rules.take_parameter(name));
    for keyword in DEFINITIONS.into_iter().filter(|_| !rules.are_narrow()) {
        if let Value::Object(all) = &root[keyword] {
            let all = all.iter().map(|(name, it)| (name, rewrite.schema(it.clone(), 0)));
            keywords.insert(keyword.into(), all.collect());
        }
    }
    keywords.into()
}

struct Rewrite<'a> {
    root: &'a Value,
    rules: SchemaRules,
    spare: usize,
    /// The root, and the targets of the `$ref`s that are being followed.
    open: Vec<&'a Value>,
}

impl Rewrite<'_> {
    fn schema(&mut self, schema: Value, depth: usize) -> Value {
        let mut keywords = self.gather(schema, depth + 1, false);
        self.finish(&mut keywords);
        keywords.into()
    }

    /// Makes one schema of it, its `$ref` and its `allOf`. The forms in `anyOf` are not finished.
    fn gather(&mut self, schema: Value, depth: usize, is_root: bool) -> Keywords {
        let mut keywords = match schema {
            Value::Object(keywords) => keywords,
            Value::Bool(false) => Keywords::from_iter([("not".into(), json!({}))]),
            _ => Keywords::new(),
        };
        self.prune(&mut keywords, depth == 0);
        for (keyword, value) in &mut keywords {
            let is_flag = keyword == "additionalProperties" && value.is_boolean();
            if !is_flag && !keyword.ends_with("Of") {
                for inner in subschemas::under(keyword, value) {
                    *inner = self.schema(inner.take(), depth);
                }
            }
        }
        let mut parts = Vec::from_iter(self.follow(&mut keywords, depth, is_root));
        for part in take_list(&mut keywords, "allOf") {
            parts.push(self.gather(part, depth + 1, is_root));
        }
        let mut choices = Vec::new();
        for keyword in ["anyOf", "oneOf"] {
            // Taken, not removed, so that `anyOf` keeps its place.
            if let Some(Value::Array(forms)) = keywords.get_mut(keyword).map(Value::take) {
                let forms = forms.into_iter().map(|form| self.gather(form, depth + 1, is_root));
                choices.push(Vec::from_iter(forms.map(Value::from)));
            }
        }
        keywords.shift_remove("oneOf");
        match choices.pop_if(|_| !is_root) {
            Some(forms) => keywords.insert("anyOf".into(), forms.into()),
            None => keywords.shift_remove("anyOf"),
        };
        for part in parts {
            merge(&mut keywords, part);
        }
        for forms in choices {
            fold_forms(&mut keywords, forms);
        }
        keywords
    }

    /// Leaves only keywords that can stay.
    fn prune(&self, keywords: &mut Keywords, is_top: bool) {
        let draft = self.root["$schema"].as_str().unwrap_or("2020");
        // These drafts ignore what is beside a `$ref`.
        if draft.contains("draft-0") && keywords.contains_key("$ref") {
            let kept = ["$schema", "$ref", "title", "description", "default"];
            keywords.retain(|keyword, _| kept.contains(&keyword.as_str()));
        }
        keywords.retain(|keyword, _| match keyword.as_str() {
            "$ref" => true,
            "$schema" => is_top && self.rules != SchemaRules::Gemini,
            "prefixItems" => draft.contains("2020"),
            other => !other.starts_with('$') && !DEFINITIONS.contains(&other),
        });
        flatten_tuple(keywords);
        if keywords.contains_key("patternProperties") {
            keywords.shift_remove("additionalProperties");
        }
        demote(keywords, |keyword, value| match keyword {
            "$ref" => false,
            "dependencies" => true,
            _ if WALKED.contains(&keyword) => false,
            _ => !self.rules.take(keyword, value) || !subschemas::under(keyword, value).is_empty(),
        });
    }

    /// Takes out a `$ref` that cannot stay, and gives as much of its target as there is room for.
    fn follow(&mut self, keywords: &mut Keywords, depth: usize, is_root: bool) -> Option<Keywords> {
        let uri = keywords.get("$ref")?;
        let pointer = uri.as_str().and_then(|uri| uri.strip_prefix('#'));
        let target = pointer.and_then(|pointer| self.root.pointer(pointer));
        if !is_root && target.is_some() && self.rules.take("$ref", uri) {
            return None;
        }
        let uri = keywords.shift_remove("$ref")?;
        let Some(target) = target.filter(|target| depth < MAX_DEPTH && self.make_room(target))
        else {
            note(keywords, "as in", &uri);
            let kind = target.filter(|it| it.get("$ref").is_none())?.get("type")?;
            return Some(Keywords::from_iter([("type".into(), kind.clone())]));
        };
        self.open.push(target);
        let part = self.gather(target.clone(), depth + 1, is_root);
        self.open.pop();
        Some(part)
    }

    fn make_room(&mut self, target: &Value) -> bool {
        if self.spare == 0 || self.open.iter().any(|open| std::ptr::eq(*open, target)) {
            return false;
        }
        self.spare = self.spare.saturating_sub(target.to_string().len());
        self.spare > 0
    }

    /// Applies the rules that depend on all of a schema's keywords.
    fn finish(&self, keywords: &mut Keywords) {
        let is_gemini = self.rules == SchemaRules::Gemini;
        if self.rules.are_narrow() {
            narrow(keywords, is_gemini);
        }
        let forms = keywords.get_mut("anyOf").and_then(Value::as_array_mut);
        for form in forms.into_iter().flatten().filter_map(Value::as_object_mut) {
            self.finish(form);
        }
        if self.rules == SchemaRules::Kimi {
            demote_repeated(keywords);
        }
        declare_required(keywords);
        // llama.cpp and Kimi take a property of this name for a reference.
        demote_properties(keywords, |name| name == "$ref");
        if names(keywords, "type").any(|name| name == "array") {
            let items = keywords.entry("items").or_insert(json!({}));
            // To Gemini, an empty schema is a missing one.
            if let Some(items) = items.as_object_mut().filter(|it| is_gemini && it.is_empty()) {
                say(items, "Any value.");
            }
        }
        if is_gemini {
            let kind = names(keywords, "type").collect::<String>();
            keywords.retain(|keyword, it| keyword != "additionalProperties" || !it.is_boolean());
            demote(keywords, |keyword, value| !gemini_takes(keyword, value, &kind));
        }
    }
}

/// Leaves one `type` or an `anyOf`, never both.
fn narrow(keywords: &mut Keywords, is_gemini: bool) {
    let has_fields = keywords.contains_key("properties") || keywords.contains_key("required");
    if has_fields || names(keywords, "type").eq(["object"]) {
        let forms = take_list(keywords, "anyOf");
        fold_forms(keywords, forms);
    } else if ["type", "enum", "const", "items"].iter().any(|it| keywords.contains_key(*it)) {
        demote(keywords, |keyword, _| keyword == "anyOf");
    }
    split_types(keywords);
    if is_gemini && has_fields && !keywords.contains_key("type") && !keywords.contains_key("anyOf")
    {
        let object = Keywords::from_iter([("type".into(), json!("object"))]);
        share_out(keywords, vec![object, Keywords::new()]);
    }
}

/// Kimi refuses a keyword that is both beside `anyOf` and in one of its forms.
fn demote_repeated(keywords: &mut Keywords) {
    let forms = keywords.get("anyOf").and_then(Value::as_array).into_iter().flatten();
    let mut inner: HashSet<_> =
        forms.filter_map(Value::as_object).flat_map(Keywords::keys).cloned().collect();
    inner.retain(|keyword| !["anyOf", "title", "description"].contains(&keyword.as_str()));
    demote(keywords, |keyword, _| inner.contains(keyword));
}

/// Lets each item of a tuple be what any of them may be, and says the order.
fn flatten_tuple(keywords: &mut Keywords) {
    let is_old = keywords.get("items").is_some_and(Value::is_array);
    let (first, rest) =
        if is_old { ("items", "additionalItems") } else { ("prefixItems", "items") };
    let mut forms = take_list(keywords, first);
    if forms.is_empty() {
        return;
    }
    note(keywords, "items in order", &json!(forms));
    let most = keywords.get("maxItems").and_then(Value::as_u64).unwrap_or(u64::MAX);
    match keywords.shift_remove(rest).unwrap_or(json!({})) {
        _ if most <= forms.len() as u64 => {}
        Value::Bool(false) => _ = keywords.insert("maxItems".into(), forms.len().into()),
        rest => forms.push(rest),
    }
    keywords.insert("items".into(), any_of(forms));
}
