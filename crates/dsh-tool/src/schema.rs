use std::sync::{Arc, OnceLock};

use dsh_diagnostic::Diagnostic;
use jsonschema::PatternOptions;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::dashes::with_plain_dashes;
use crate::defaults::Defaults;
use crate::footprint::{self, MAX_FOOTPRINT, PATTERN_CACHE};
use crate::instance::{Allowance, Instance, Text, is_certain};
use crate::json::RawJson;
use crate::nulls::Rejected;
use crate::validators::{Compiled, Slot};
use crate::{CallError, Problems, SchemaError, effort, short_form};

/// What the errors of one mismatch may take, in bytes.
const ALLOWANCE: usize = 8 << 20;
/// Nulls that are left after so many passes are reported as any other mismatch.
const MAX_PASSES: usize = 16;
/// Arguments up to this long have too few items for their defaults to add up.
const FEW_ITEMS: usize = 1 << 10;
/// A larger footprint may take more than a millisecond or so to compile.
const QUICK_FOOTPRINT: usize = 256 << 10;

/// A JSON Schema, compiled when first needed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Schema {
    json: Value,
    #[serde(skip)]
    validator: Slot,
    #[serde(skip)]
    footprint: OnceLock<Result<usize, SchemaError>>,
    #[serde(skip)]
    defaults: OnceLock<Defaults>,
    #[serde(skip)]
    may_be_slow: OnceLock<bool>,
    #[serde(skip)]
    may_grow: OnceLock<bool>,
}

/// What has been worked out of it is worked out again.
impl Clone for Schema {
    fn clone(&self) -> Self {
        Self::new(self.json.clone())
    }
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
        let (validator, footprint, defaults, may_be_slow, may_grow) = Default::default();
        Self { json, validator, footprint, defaults, may_be_slow, may_grow }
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

    /// Catches a mistyped argument. A schema that declares none is taken to want anything.
    pub fn undeclared(&self, key: &str) -> Option<Diagnostic> {
        let declared = || self.properties().map(|(name, _)| name.as_str());
        let is_stray = declared().next().is_some() && declared().all(|name| name != key);
        is_stray.then(|| Diagnostic::unknown_key(key, declared()))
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
        let is_large = || self.measure().is_ok_and(|bytes| bytes > QUICK_FOOTPRINT);
        self.may_be_slow() || is_large() && self.validator.get().is_none()
    }

    /// About how many bytes it takes once compiled. Finding out may be slow, so until something has
    /// needed to, this is the most that any may take.
    pub fn footprint(&self) -> usize {
        self.footprint.get().map_or(MAX_FOOTPRINT, |measured| *measured.as_ref().unwrap_or(&0))
    }

    /// Whether its defaults may make arguments of so many bytes far longer.
    pub fn may_grow(&self, bytes: usize) -> bool {
        bytes > FEW_ITEMS && *self.may_grow.get_or_init(|| effort::may_grow(&self.json))
    }

    pub fn accepts(&self, value: &RawJson) -> bool {
        matches!(&*self.validator(), Ok(it) if it.is_valid(Instance::new(value.root(), None)))
    }

    pub fn validate(&self, value: &RawJson) -> Result<(), Problems> {
        if self.accepts(value) { Ok(()) } else { Err(self.explain(value)) }
    }

    /// Validates a small tree, in which a `null` that the schema rejects counts as absent.
    pub fn validate_args(&self, args: Value) -> Result<Value, Problems> {
        let args = self.without_rejected_nulls(RawJson::from(&args));
        self.validate(&args).map(|()| args.to_value())
    }

    /// What is wrong with a value that it does not accept.
    pub(crate) fn explain(&self, value: &RawJson) -> Problems {
        let compiled = self.validator();
        let validator = match &*compiled {
            Ok(validator) => validator,
            Err(error) => return Problems::whole(format!("invalid schema: {error}")),
        };
        let allowance = Allowance::new(ALLOWANCE, &self.json);
        let errors = validator.iter_errors(Instance::new(value.root(), Some(&allowance)));
        Problems::describe(errors.filter(is_certain), value.root(), allowance.is_spent())
    }

    pub(crate) fn without_rejected_nulls(&self, mut args: RawJson) -> RawJson {
        let compiled = self.validator();
        let Ok(validator) = &*compiled else { return args };
        // One pass may not find them all. Its allowance grows with them, so the passes are few.
        for _ in 0..MAX_PASSES {
            if !args.as_str().contains("null") {
                break;
            }
            let allowance = Allowance::new(ALLOWANCE.max(4 * args.as_str().len()), &self.json);
            let mut rejected = Rejected::default();
            for error in validator.iter_errors(Instance::new(args.root(), Some(&allowance))) {
                rejected.note(&error);
            }
            let Some(fewer) = rejected.remove_from(&args) else { break };
            args = fewer;
        }
        args
    }

    /// Gives `None` if they lack nothing that has a default.
    pub(crate) fn with_defaults(
        &self,
        args: &RawJson,
        limit: usize,
    ) -> Result<Option<RawJson>, CallError> {
        // Apart from the whole, a schema with a `$ref` does not compile. Its target is asked too.
        let takes = |schema: &Value, value: &Value| {
            let (schema, value) = (Self::new(schema.clone()), value.into());
            schema.accepts(&value) || !schema.compiles()
        };
        // Compiling has bounded how deep the references go.
        let read =
            || if self.compiles() { Defaults::of(&self.json, takes) } else { <_>::default() };
        self.defaults.get_or_init(read).fill(args, limit)
    }

    fn validator(&self) -> Arc<Compiled> {
        let fill = || self.validator.fill(self.compile(), self.measure().unwrap_or(0));
        self.validator.get().unwrap_or_else(fill)
    }

    fn measure(&self) -> Result<usize, SchemaError> {
        self.footprint.get_or_init(|| footprint::measure(&self.json)).clone()
    }

    fn compile(&self) -> Compiled {
        self.measure()?;
        let patterns = PatternOptions::fancy_regex().dfa_size_limit(PATTERN_CACHE);
        let options = jsonschema::options_for::<Text>().offline().with_pattern_options(patterns);
        let build = |json: &Value| {
            options.build(json).map_err(|error| {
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
