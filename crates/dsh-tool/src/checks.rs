//! Holds what goes into a tool, and what comes out, to its definition.

use crate::json::{RawJson, too_large};
use crate::{CallError, Code, Definition, Problems, Schema};

/// Why arguments do not reach their tool.
#[derive(Debug)]
pub enum Refusal {
    /// They are not JSON, or are past a limit.
    Unreadable(CallError),
    Invalid(Problems),
}

impl From<Refusal> for CallError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Unreadable(error) => error,
            Refusal::Invalid(problems) => Code::InvalidArgs.error(problems.to_string()),
        }
    }
}

impl Definition {
    /// Gives exactly what the tool is to get: without the nulls that its schema rejects, and with
    /// its defaults.
    pub fn admit(&self, text: Vec<u8>, limit: usize) -> Result<RawJson, Refusal> {
        let mut args = RawJson::parse_args(text).map_err(Refusal::Unreadable)?;
        if args.as_str().len() > limit {
            return Err(Refusal::Unreadable(too_large("arguments", limit)));
        }
        let schema = &self.input_schema;
        if self.leaves_to_server(schema) {
            return Schema::any_object().validate(&args).map(|()| args).map_err(Refusal::Invalid);
        }
        let mut is_valid = schema.accepts(&args);
        if !is_valid {
            args = schema.without_rejected_nulls(args);
            is_valid = schema.accepts(&args);
        }
        if !self.is_relayed
            && let Some(filled) = schema.with_defaults(&args, limit).map_err(Refusal::Unreadable)?
        {
            // Defaults can clash with what was given, as under a `oneOf`, and must not fail a call.
            match schema.accepts(&filled) {
                true => return Ok(filled),
                false if !is_valid => args = filled,
                false => {}
            }
        }
        if is_valid { Ok(args) } else { Err(Refusal::Invalid(schema.explain(&args))) }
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
