//! Schemas that were written for an older draft of JSON Schema, whether or not they say so.
//!
//! A schema that names a draft from 6 on stays in it, and one of draft 4 moves to draft 7. Any other
//! is read as 2020-12. Whatever is foreign to its draft is then said in that draft's words.

use std::collections::HashSet;

use serde_json::{Map, Value};

use crate::subschemas;

const DRAFT_6: &str = "http://json-schema.org/draft-06/schema#";
const DRAFT_7: &str = "http://json-schema.org/draft-07/schema#";
const DRAFT_2019: &str = "https://json-schema.org/draft/2019-09/schema";
const DRAFT_2020: &str = "https://json-schema.org/draft/2020-12/schema";

/// How a `$schema` names a draft, however the rest is spelled, and the draft that it is read in.
const DRAFTS: [(&str, &str); 5] = [
    ("draft-04", DRAFT_7),
    ("draft-06", DRAFT_6),
    ("draft-07", DRAFT_7),
    ("2019-09", DRAFT_2019),
    ("2020-12", DRAFT_2020),
];

pub(crate) fn reconcile(root: &mut Value) {
    let named = root["$schema"].as_str().unwrap_or_default();
    let draft = DRAFTS.iter().find(|(name, _)| named.contains(name)).map(|(_, draft)| *draft);
    let mut targets = HashSet::new();
    visit(root, |keywords| {
        if let Some(Value::String(target)) = keywords.get("$ref") {
            targets.insert(target.split("#/").next().unwrap_or_default().to_owned());
        }
    });
    visit(root, |keywords| {
        match (keywords.get_mut("$schema"), draft) {
            (Some(named), Some(draft)) => *named = draft.into(),
            _ => _ = keywords.shift_remove("$schema"),
        }
        let draft = draft.unwrap_or(DRAFT_2020);
        exclusive_bound(keywords, "exclusiveMinimum", "minimum");
        exclusive_bound(keywords, "exclusiveMaximum", "maximum");
        identifier(keywords, &targets, draft);
        if draft == DRAFT_2020 {
            tuple(keywords);
        }
    });
}

fn visit(root: &mut Value, mut rewrite: impl FnMut(&mut Map<String, Value>)) {
    let mut unread = vec![root];
    while let Some(schema) = unread.pop() {
        if let Value::Object(keywords) = schema {
            rewrite(keywords);
            unread.extend(subschemas::of(keywords));
        }
    }
}

/// Up to draft 4, `flag` was a boolean that made `bound` exclusive.
fn exclusive_bound(keywords: &mut Map<String, Value>, flag: &str, bound: &str) {
    let Some(&Value::Bool(is_exclusive)) = keywords.get(flag) else { return };
    keywords.shift_remove(flag);
    if is_exclusive && let Some(limit) = keywords.shift_remove(bound) {
        keywords.insert(flag.into(), limit);
    }
}

/// Up to 2019-09, a list in `items` was a tuple.
fn tuple(keywords: &mut Map<String, Value>) {
    let Some(length) = keywords.get("items").and_then(Value::as_array).map(Vec::len) else {
        return;
    };
    if let Some(items) = keywords.shift_remove("items").filter(|_| length > 0) {
        keywords.insert("prefixItems".into(), items);
    }
    match keywords.shift_remove("additionalItems") {
        // A client that reads only draft 7 would take `items: false` to forbid every item.
        Some(Value::Bool(false)) => {
            let most = keywords.get("maxItems").and_then(Value::as_u64).unwrap_or(u64::MAX);
            keywords.insert("maxItems".into(), most.min(length as u64).into());
        }
        Some(rest) => _ = keywords.insert("items".into(), rest),
        None => {}
    }
}

/// Draft 4 had `id` for `$id`, and up to draft 7 either could be a `#name`. One that is not among
/// the `targets` of `$ref`s is dropped, since it could only change what those mean.
fn identifier(keywords: &mut Map<String, Value>, targets: &HashSet<String>, draft: &str) {
    let has_anchors = matches!(draft, DRAFT_2019 | DRAFT_2020);
    let (keyword, id) = match (keywords.get("id"), keywords.get("$id")) {
        (Some(Value::String(id)), _) => ("id", id.clone()),
        (_, Some(Value::String(id))) if has_anchors && id.starts_with('#') => ("$id", id.clone()),
        _ => return,
    };
    keywords.shift_remove(keyword);
    let id = id.trim_end_matches('#');
    if !id.is_empty() && targets.contains(id) {
        match id.strip_prefix('#').filter(|_| has_anchors) {
            Some(name) => keywords.entry("$anchor").or_insert(name.into()),
            None => keywords.entry("$id").or_insert(id.into()),
        };
    }
}
