//! Ways to make one schema simpler. Each leaves it accepting all that it did.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value, json};

use crate::json::type_name;

pub(super) type Keywords = Map<String, Value>;

/// How many characters of a keyword's value a description repeats.
const MAX_NOTE: usize = 400;

/// The strings under a keyword that holds one or a list.
pub(super) fn names<'a>(keywords: &'a Keywords, keyword: &str) -> impl Iterator<Item = &'a str> {
    let value = keywords.get(keyword).unwrap_or(&Value::Null);
    value.as_array().into_iter().flatten().chain([value]).filter_map(Value::as_str)
}

pub(super) fn type_of_keyword(keyword: &str) -> Option<&'static str> {
    match keyword {
        "minLength" | "maxLength" | "pattern" | "format" => Some("string"),
        "minimum" | "maximum" => Some("number"),
        "items" | "minItems" | "maxItems" => Some("array"),
        "properties" | "required" | "additionalProperties" => Some("object"),
        _ => None,
    }
}

pub(super) fn has_type(kind: &str, wanted: &str) -> bool {
    kind == wanted || (kind, wanted) == ("integer", "number")
}

pub(super) fn take_list(keywords: &mut Keywords, keyword: &str) -> Vec<Value> {
    match keywords.shift_remove(keyword) {
        Some(Value::Array(list)) => list,
        _ => Vec::new(),
    }
}

pub(super) fn say(keywords: &mut Keywords, text: &str) {
    match keywords.get_mut("description") {
        Some(Value::String(said)) if said == text => {}
        Some(Value::String(said)) => said.extend([" ", text]),
        _ => _ = keywords.insert("description".into(), text.into()),
    }
}

/// Tells the model of what the schema no longer holds.
pub(super) fn note(keywords: &mut Keywords, name: &str, value: &Value) {
    let mut text = value.to_string();
    if let Some((end, _)) = text.char_indices().nth(MAX_NOTE) {
        text.replace_range(end.., "…");
    }
    say(keywords, &format!("({name}: {text})"));
}

/// Moves keywords to the description.
pub(super) fn demote(keywords: &mut Keywords, is_refused: impl Fn(&str, &mut Value) -> bool) {
    let mut refused = Vec::new();
    keywords.retain(|keyword, value| {
        let goes = is_refused(keyword, value);
        refused.extend(goes.then(|| (keyword.clone(), value.take())));
        !goes
    });
    for (keyword, value) in refused {
        note(keywords, &keyword, &value);
    }
}

/// Moves properties to the description, and lets them in as additional ones.
pub(super) fn demote_properties(keywords: &mut Keywords, is_refused: impl Fn(&str) -> bool) {
    let Some(Value::Object(properties)) = keywords.get_mut("properties") else { return };
    let (refused, taken): (Keywords, _) =
        std::mem::take(properties).into_iter().partition(|(name, _)| is_refused(name));
    *properties = taken;
    if refused.is_empty() {
        return;
    }
    let required: HashSet<_> = names(keywords, "required").map(str::to_owned).collect();
    for (name, schema) in &refused {
        let need = if required.contains(name) { "required" } else { "optional" };
        note(keywords, &format!("{need} property {}", json!(name)), schema);
    }
    if let Some(Value::Array(required)) = keywords.get_mut("required") {
        required.retain(|name| !name.as_str().is_some_and(&is_refused));
    }
    keywords.shift_remove("additionalProperties");
}

/// Adds a schema that must hold as well. Where both have a keyword or a property, the first stays.
pub(super) fn merge(keywords: &mut Keywords, part: Keywords) {
    for (keyword, value) in part {
        match (keyword.as_str(), keywords.get_mut(&keyword), value) {
            (_, None, value) => _ = keywords.insert(keyword, value),
            ("description", _, Value::String(text)) => say(keywords, &text),
            ("required", Some(Value::Array(all)), Value::Array(more)) => all.extend(more),
            ("properties", Some(Value::Object(all)), Value::Object(more)) => {
                for (name, schema) in more {
                    if all.get(&name).is_none_or(|first| *first == json!({})) {
                        all.insert(name, schema);
                    }
                }
            }
            _ => {}
        }
    }
}

pub(super) fn any_of(mut forms: Vec<Value>) -> Value {
    let mut seen = HashSet::new();
    forms.retain(|form| seen.insert(form.to_string()));
    if forms.len() == 1 { forms.remove(0) } else { json!({ "anyOf": forms }) }
}

/// Replaces an object's `anyOf` with the properties of all its forms, and says which go together.
pub(super) fn fold_forms(keywords: &mut Keywords, forms: Vec<Value>) {
    let (mut properties, mut sets) = (Keywords::new(), Vec::new());
    // How many forms require each name, and how many of the open ones declare it.
    let mut counts = HashMap::<String, (usize, usize)>::new();
    let mut open_forms = 0;
    for form in forms {
        let Value::Object(mut form) = form else { continue };
        if form.contains_key("type") && names(&form, "type").all(|name| name != "object") {
            continue;
        }
        let inner = take_list(&mut form, "anyOf");
        fold_forms(&mut form, inner);
        declare_required(&mut form);
        let is_open = form.get("additionalProperties") != Some(&json!(false));
        open_forms += usize::from(is_open);
        let required: HashSet<_> = names(&form, "required").collect();
        let mut set = Vec::new();
        for (name, schema) in
            form.get("properties").and_then(Value::as_object).into_iter().flatten()
        {
            let is_required = required.contains(name.as_str());
            let count = counts.entry(name.clone()).or_default();
            *count = (count.0 + usize::from(is_required), count.1 + usize::from(is_open));
            if let Value::Array(all) = properties.entry(name).or_insert(json!([])) {
                all.push(schema.clone());
            }
            let only = schema["enum"].get(0).filter(|_| schema["enum"].get(1).is_none());
            let value = schema.get("const").or(only).map(|value| format!(": {value}"));
            let mark = if is_required { "" } else { "?" };
            set.push(format!("{name}{mark}{}", value.unwrap_or_default()));
        }
        let about =
            form.get("description").and_then(Value::as_str).map(|text| format!(" ({text})"));
        sets.push(format!("{{{}}}{}", set.join(", "), about.unwrap_or_default()));
    }
    if sets.is_empty() {
        return;
    }
    let mut required = Vec::new();
    for (name, schema) in &mut properties {
        let (requiring, declaring) = counts[name];
        required.extend((requiring == sets.len()).then(|| name.clone()));
        let Value::Array(mut forms) = schema.take() else { continue };
        // An open form that does not mention the name lets it be anything.
        forms.extend((declaring < open_forms).then(|| json!({})));
        *schema = any_of(forms);
    }
    let mut folded = Keywords::from_iter([("properties".into(), properties.into())]);
    folded.extend((!required.is_empty()).then(|| ("required".into(), required.into())));
    merge(keywords, folded);
    say(keywords, &format!("Give {}.", sets.join(" or ")));
}

/// Lists each required name once, and makes it a property.
pub(super) fn declare_required(keywords: &mut Keywords) {
    let Some(Value::Array(required)) = keywords.get_mut("required") else { return };
    let mut seen = HashSet::new();
    required.retain(|name| seen.insert(name.to_string()));
    let declared: Keywords = names(keywords, "required").map(|it| (it.into(), json!({}))).collect();
    if !declared.is_empty() {
        merge(keywords, Keywords::from_iter([("properties".into(), declared.into())]));
    }
}

/// Gives a schema one `type`, or else an `anyOf` with a form for each of its types.
pub(super) fn split_types(keywords: &mut Keywords) {
    if let Some(only) = keywords.shift_remove("const") {
        keywords.insert("enum".into(), json!([only]));
    }
    let values = keywords.get("enum").and_then(Value::as_array).cloned();
    let mut kinds: Vec<_> = names(keywords, "type").map(str::to_owned).collect();
    if kinds.is_empty() {
        kinds.extend(values.iter().flatten().map(|value| type_name(value).to_owned()));
    }
    let mut seen = HashSet::new();
    kinds.retain(|kind| seen.insert(kind.clone()));
    let mut forms = Vec::new();
    for kind in &kinds {
        let mut form = Keywords::from_iter([("type".into(), json!(kind))]);
        let fits = |value: &&Value| has_type(kind, type_name(value));
        match values.as_ref().map(|all| Vec::from_iter(all.iter().filter(fits).cloned())) {
            Some(values) if values.is_empty() => continue,
            Some(values) => _ = form.insert("enum".into(), values.into()),
            None => {}
        }
        forms.push(form);
    }
    if let [only] = &mut forms[..] {
        return keywords.extend(std::mem::take(only));
    }
    keywords.shift_remove("type");
    keywords.shift_remove("enum");
    if !forms.is_empty() {
        share_out(keywords, forms);
    }
}

/// Makes `forms` the schema's `anyOf`, and hands each the keywords that are for its type.
pub(super) fn share_out(keywords: &mut Keywords, mut forms: Vec<Keywords>) {
    keywords.retain(|keyword, value| {
        let Some(owner) = type_of_keyword(keyword) else { return true };
        for form in &mut forms {
            if names(form, "type").any(|kind| has_type(kind, owner)) {
                form.insert(keyword.clone(), value.clone());
            }
        }
        false
    });
    keywords.insert("anyOf".into(), forms.into());
}
