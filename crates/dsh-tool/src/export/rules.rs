//! What providers refuse in a tool's input schema.

use std::sync::LazyLock;

use fancy_regex::Regex;
use serde_json::Value;

use super::keywords::{has_type, names, type_of_keyword};
use crate::subschemas;

/// OpenAI or Anthropic refuses each of these at the root.
pub(super) const NOT_AT_ROOT: [&str; 7] =
    ["anyOf", "oneOf", "allOf", "not", "enum", "const", "$ref"];
/// llama.cpp spells a count out in its grammar, which has a limit.
const MAX_COUNT: f64 = 1000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SchemaRules {
    /// For OpenAI, and for a server that may be anything: llama.cpp, vLLM, Ollama.
    #[default]
    Common,
    /// As `Common`, and a parameter's name must be plain ASCII.
    Anthropic,
    Gemini,
    Kimi,
}

impl SchemaRules {
    /// Whether a schema may have only one `type` or else `anyOf`, and no `$ref`.
    pub(super) fn are_narrow(self) -> bool {
        matches!(self, Self::Gemini | Self::Kimi)
    }

    /// Narrow rules always rewrite, which changes nothing in a schema that keeps to them.
    pub(super) fn take_as_it_is(self, root: &Value) -> bool {
        let mut parameters = root["properties"].as_object().into_iter().flatten();
        !self.are_narrow()
            && NOT_AT_ROOT.iter().all(|keyword| root.get(keyword).is_none())
            && parameters.all(|(name, _)| self.take_parameter(name))
            && self.take_all_of(&mut root.clone())
    }

    fn take_all_of(self, schema: &mut Value) -> bool {
        let Value::Object(keywords) = schema else { return false };
        // This is the only place where every server takes `true` or `false` for a schema.
        if keywords.get("additionalProperties").is_some_and(Value::is_boolean) {
            keywords.swap_remove("additionalProperties");
        }
        let has_items = keywords.get("items").is_some_and(Value::is_object);
        let is_array = names(keywords, "type").any(|name| name == "array");
        (has_items || !is_array && !keywords.contains_key("items"))
            && keywords.get("properties").is_none_or(|all| all.get("$ref").is_none())
            && keywords.iter().all(|(keyword, value)| self.take(keyword, value))
            && subschemas::of(keywords).all(|inner| self.take_all_of(inner))
    }

    pub(super) fn take_parameter(self, name: &str) -> bool {
        self != Self::Anthropic || name.len() <= 64 && is_plain_name(name)
    }

    pub(super) fn take(self, keyword: &str, value: &Value) -> bool {
        let text = value.as_str().unwrap_or_default();
        match keyword {
            "$ref" => {
                let name = text.strip_prefix("#/$defs/").or(text.strip_prefix("#/definitions/"));
                !self.are_narrow() && name.is_some_and(is_plain_name)
            }
            "pattern" => is_plain_pattern(text),
            "minLength" | "maxLength" | "minItems" | "maxItems" => {
                value.as_f64().is_some_and(|count| count <= MAX_COUNT)
            }
            _ => true,
        }
    }
}

/// Gemini has a fixed set of keywords, and takes each only beside the type that it is for.
pub(super) fn gemini_takes(keyword: &str, value: &Value, kind: &str) -> bool {
    let is_word = |value: &Value| value.as_str().is_some_and(|text| !text.is_empty());
    match keyword {
        "type" | "title" | "description" | "default" | "anyOf" => true,
        "enum" => kind == "string" && value.as_array().is_some_and(|all| all.iter().all(is_word)),
        "format" => kind == "string" && value == "date-time",
        "additionalProperties" => false,
        _ => type_of_keyword(keyword).is_some_and(|owner| has_type(kind, owner)),
    }
}

fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
}

/// llama.cpp makes a grammar of a pattern. It needs both anchors, knows no `\d` or `(?=`, and
/// never returns from a stray `]`. OpenAI refuses `\p`.
fn is_plain_pattern(pattern: &str) -> bool {
    const PLAIN: &str =
        r"^\^([-a-zA-Z0-9_ /:@#=,.|()*+?]|\\\.|\[[^\[\]\\]+\]|\{[0-9]{1,3}(,[0-9]{0,3})?\})*\$$";
    static REGEX: LazyLock<Regex> = LazyLock::new(|| Regex::new(PLAIN).expect("a valid pattern"));
    REGEX.is_match(pattern).unwrap_or(false) && !pattern.contains("(?") && !pattern.contains("){")
}
