use std::collections::HashMap;
use std::sync::OnceLock;

use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::{ValidationError, Validator};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Problems, SchemaError, effort, short_form};

/// How many nodes a schema may have once each `$ref` is replaced by its target.
const MAX_EXPANDED: u64 = 1_000_000;
/// How many levels it may have then.
const MAX_EXPANDED_DEPTH: usize = 500;

/// A JSON Schema, compiled when first needed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Schema {
    json: Value,
    #[serde(skip)]
    validator: OnceLock<Result<Validator, SchemaError>>,
    #[serde(skip)]
    may_be_slow: OnceLock<bool>,
}

impl Schema {
    /// From a map of names to schemas, in which `required` is a boolean.
    pub fn from_short_form(parameters: Map<String, Value>) -> Result<Self, SchemaError> {
        Self::for_value(json!({ "type": "object", "properties": parameters }))
    }

    pub(crate) fn for_object(mut json: Value) -> Result<Self, SchemaError> {
        let Some(root) = json.as_object_mut().filter(|o| o.get("type") == Some(&json!("object")))
        else {
            return Err(SchemaError::at("", "the root must have \"type\": \"object\""));
        };
        root.entry("properties").or_insert(json!({}));
        Self::for_value(json)
    }

    pub fn any_object() -> Self {
        Self::new(json!({ "type": "object", "properties": {} }))
    }

    fn new(json: Value) -> Self {
        Self { json, validator: OnceLock::new(), may_be_slow: OnceLock::new() }
    }

    /// From a schema of any value, which may use the short form.
    pub fn for_value(mut json: Value) -> Result<Self, SchemaError> {
        short_form::expand(&mut json, "")?;
        Ok(Self::new(json))
    }

    pub fn as_json(&self) -> &Value {
        &self.json
    }

    /// The top-level properties, in the order declared.
    pub fn properties(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.json["properties"].as_object().into_iter().flatten()
    }

    pub fn requires(&self, name: &str) -> bool {
        self.json["required"].as_array().is_some_and(|all| all.iter().any(|item| item == name))
    }

    /// Compiles the schema without keeping the result, since most tools are never called.
    pub fn check(&self) -> Result<(), SchemaError> {
        self.compile().map(drop)
    }

    pub fn compiles(&self) -> bool {
        self.validator().is_ok()
    }

    /// Whether checking even a small value may take long.
    pub fn may_be_slow(&self) -> bool {
        *self.may_be_slow.get_or_init(|| effort::may_be_slow(&self.json))
    }

    /// Whether the next check may take long, with the compiling that the first one needs.
    pub fn may_block(&self) -> bool {
        self.may_be_slow() || self.validator.get().is_none() && effort::is_large(&self.json)
    }

    pub fn accepts(&self, value: &Value) -> bool {
        self.validator().is_ok_and(|validator| validator.is_valid(value))
    }

    pub fn validate(&self, value: &Value) -> Result<(), Problems> {
        let validator = self.validator()?;
        if validator.is_valid(value) {
            return Ok(());
        }
        self.check_effort(value)?;
        Err(Problems::describe(validator.iter_errors(value), value))
    }

    /// Validates strictly, with one allowance that models need: a `null` that the schema rejects
    /// counts as absent.
    pub fn validate_args(&self, mut args: Value) -> Result<Value, Problems> {
        let validator = self.validator()?;
        if validator.is_valid(&args) {
            return Ok(args);
        }
        self.check_effort(&args)?;
        let mut nulls = Vec::new();
        validator.iter_errors(&args).for_each(|error| rejected_nulls(&error, &mut nulls));
        remove_fields(&mut args, &nulls);
        self.validate(&args).map(|()| args)
    }

    fn check_effort(&self, value: &Value) -> Result<(), Problems> {
        let vague = "the value does not match the schema, and is too intricate to say where";
        effort::can_explain(&self.json, value)
            .then_some(())
            .ok_or_else(|| Problems::whole(vague.into()))
    }

    fn validator(&self) -> Result<&Validator, Problems> {
        let compiled = self.validator.get_or_init(|| self.compile());
        compiled.as_ref().map_err(|error| Problems::whole(format!("invalid schema: {error}")))
    }

    fn compile(&self) -> Result<Validator, SchemaError> {
        if expanded_size(&self.json, &self.json, 0, &mut HashMap::new()) > MAX_EXPANDED {
            let limit = format!("{MAX_EXPANDED} nodes or {MAX_EXPANDED_DEPTH} levels");
            return Err(SchemaError::at("", format!("its `$ref`s expand past {limit}")));
        }
        let build = |json: &Value| {
            jsonschema::options().offline().build(json).map_err(|error| {
                SchemaError::at(error.instance_path().as_str().trim_start_matches('/'), &error)
            })
        };
        build(&self.json).or_else(|error| build(&with_plain_dashes(&self.json)).map_err(|_| error))
    }
}

impl PartialEq for Schema {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

/// Validation runs in the host, where a few `$ref`s that multiply would stall every plugin, and a
/// long chain of them would overflow the stack.
fn expanded_size<'a>(
    node: &'a Value,
    root: &'a Value,
    depth: usize,
    known: &mut HashMap<&'a str, u64>,
) -> u64 {
    if depth > MAX_EXPANDED_DEPTH {
        return u64::MAX;
    }
    let mut size = 1;
    if let Some(pointer) = node["$ref"].as_str().and_then(|uri| uri.strip_prefix('#')) {
        if let (false, Some(target)) = (known.contains_key(pointer), root.pointer(pointer)) {
            // Counting a target as 1 while inside it lets a recursive schema through.
            known.insert(pointer, 1);
            let inner = expanded_size(target, root, depth + 1, known);
            known.insert(pointer, inner);
        }
        size = known.get(pointer).copied().unwrap_or(1);
    }
    let fields = node.as_object().into_iter().flat_map(Map::values);
    (fields.chain(node.as_array().into_iter().flatten()))
        .fold(size, |size, child| size.saturating_add(expanded_size(child, root, depth + 1, known)))
}

/// In JavaScript's `[\w-.]` the dash is itself, where the validator sees a broken range.
fn with_plain_dashes(node: &Value) -> Value {
    let escape = |pattern: &str| {
        let escape_after =
            |text: String, class| text.replace(&format!("{class}-"), &format!(r"{class}\-"));
        [r"\w", r"\d", r"\s"].into_iter().fold(pattern.to_owned(), escape_after)
    };
    let field = |(key, value): (&String, &Value)| match value.as_str().filter(|_| key == "pattern")
    {
        Some(pattern) => (key.clone(), escape(pattern).into()),
        None => (key.clone(), with_plain_dashes(value)),
    };
    match node {
        Value::Object(fields) => fields.iter().map(field).collect(),
        Value::Array(items) => items.iter().map(with_plain_dashes).collect(),
        _ => node.clone(),
    }
}

fn rejected_nulls(error: &ValidationError<'_>, pointers: &mut Vec<String>) {
    if error.instance().is_null() {
        pointers.push(error.instance_path().to_string());
    } else if let Kind::AnyOf { context } | Kind::OneOfNotValid { context } = error.kind() {
        context.iter().flatten().for_each(|inner| rejected_nulls(inner, pointers));
    }
}

/// Removes object fields by JSON pointer, in one pass over each object. Array items stay.
fn remove_fields(value: &mut Value, pointers: &[String]) {
    let mut by_parent = HashMap::<_, std::collections::HashSet<_>>::new();
    for (parent, key) in pointers.iter().filter_map(|pointer| pointer.rsplit_once('/')) {
        by_parent.entry(parent).or_default().insert(key.replace("~1", "/").replace("~0", "~"));
    }
    for (parent, keys) in by_parent {
        if let Some(Value::Object(fields)) = value.pointer_mut(parent) {
            fields.retain(|key, _| !keys.contains(key));
        }
    }
}
