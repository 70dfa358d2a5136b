//! Holds what goes into a tool, and what comes out, to its definition.

use crate::json::{RawJson, too_large};
use crate::{CallError, Code, Definition, Schema};

impl Definition {
    /// Gives exactly what the tool is to get: without the nulls that its schema rejects, and with
    /// its defaults.
    pub fn admit(&self, text: Vec<u8>, limit: usize) -> Result<RawJson, CallError> {
        let mut args = RawJson::parse_args(text)?;
        if args.as_str().len() > limit {
            return Err(too_large("arguments", limit));
        }
        let schema = &self.input_schema;
        if self.leaves_to_server(schema) {
            Schema::any_object().validate(&args)?;
            return Ok(args);
        }
        let mut is_valid = schema.accepts(&args);
        if !is_valid {
            args = schema.without_rejected_nulls(args);
            is_valid = schema.accepts(&args);
        }
        if !self.is_relayed
            && let Some(filled) = schema.with_defaults(&args, limit)?
        {
            // Defaults can clash with what was given, as under a `oneOf`, and must not fail a call.
            match schema.accepts(&filled) {
                true => return Ok(filled),
                false if !is_valid => args = filled,
                false => {}
            }
        }
        if is_valid { Ok(args) } else { Err(schema.explain(&args).into()) }
    }

    pub fn check_result(&self, text: Vec<u8>) -> Result<RawJson, CallError> {
        let value = RawJson::parse(text, "the result", Code::InvalidToolOutput)?;
        if let Some(schema) = self.output_schema.as_ref().filter(|it| !self.leaves_to_server(it)) {
            schema.validate(&value).map_err(|problems| {
                Code::InvalidToolOutput.error(format!("the result breaks its schema: {problems}"))
            })?;
        }
        Ok(value)
    }

    /// Whether a call may run beside those that a model has made before and after it.
    pub fn may_overlap(&self) -> bool {
        let says = |hint: &str| self.annotations.get(hint).is_some_and(|value| *value == true);
        says("readOnlyHint") || says("concurrencySafeHint")
    }

    fn leaves_to_server(&self, schema: &Schema) -> bool {
        self.is_relayed && !schema.compiles()
    }
}
