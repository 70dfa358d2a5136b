//! How servers word their refusals, in lower case. A status alone seldom tells them apart.

pub(crate) const TOO_LONG: &[&str] = &[
    "context length",
    "context_length",
    "context size",
    "context window",
    "context limit",
    "model length",
    "max length",
    "token count",
    "token limit",
    "too long",
    "range of input length",
    "maximum prompt length",
];

/// What else may be too long, which no compaction would cure.
pub(crate) const LONG_PART: &[&str] =
    &["array too long", "array_above_max_length", "tools[", ".id'", "call_id", ".name'"];

/// In such a refusal, what comes just before the size of the context.
const BEFORE_LIMIT: &[&str] = &[
    "maximum context length",
    "configured limit",
    "maximum model length",
    "maximum prompt length",
    "maximum number of tokens allowed",
    "available context size",
    "token limit",
    "tokens >",
    "should be [1,",
];

pub(crate) const TOO_MANY_TOOLS: &[&str] = &["array too long", "array_above_max_length"];
pub(crate) const TOOL_DEFINITION: &[&str] =
    &["tools[", "tools.", "schema", "function_declarations"];
pub(crate) const FILTERED: &[&str] = &[
    "content_filter",
    "content filter",
    "_policy",
    "invalid_prompt",
    "content policy",
    "content management policy",
    "content exists risk",
    "data_inspection_failed",
    "inappropriate",
    "high risk",
    "moderation",
    "flagged",
    "sensitive content",
    "敏感",
];
pub(crate) const NEEDS_RESPONSES: &[&str] = &["v1/responses", "responses api"];
pub(crate) const IMAGE: &[&str] = &[
    "image",
    "vision",
    "multimodal",
    "should be 'input text'",
    "content.type is invalid",
    "unexpected item type",
];
pub(crate) const ALTERNATE: &[&str] = &["must alternate", "successive user"];
pub(crate) const NO_ENCRYPTION: &[&str] = &["encrypted content is not supported"];
pub(crate) const NATIVE: &[&str] = &[
    "signature",
    "`thinking` block",
    "redacted_thinking",
    "encrypted content",
    "encrypted_content",
    "reasoning_details",
    "extra_content",
    "'reasoning' item",
    "type 'reasoning'",
];
pub(crate) const NO_CREDIT: &[&str] = &[
    "insufficient_quota",
    "credit balance",
    "spend_limit",
    "insufficient balance",
    "arrearage",
    "余额不足",
];
pub(crate) const NO_SUCH_MODEL: &[&str] = &[
    "model_not_found",
    "model not",
    "' not found",
    "\" not found",
    "model is required",
    "valid model",
    "does not exist",
];
pub(crate) const OPTION: &[&str] = &["parameter", "extra inputs", "unknown field", "unrecognized"];

/// The status that an error's `type` or `code` stands for, where a stream has only those.
pub(crate) const STATUSES: &[(&str, u16)] = &[
    ("authentication", 401),
    ("permission", 403),
    ("not_found", 404),
    ("request_too_large", 413),
    ("rate_limit", 429),
    ("overloaded", 529),
    ("context_length", 400),
    ("_policy", 400),
    ("invalid", 400),
];

/// The size of the context, if the refusal `said` has it.
pub(crate) fn limit_in(said: &str) -> Option<u64> {
    BEFORE_LIMIT.iter().find_map(|phrase| {
        let rest = said.split_once(phrase)?.1;
        let rest = [" is", " of"].into_iter().fold(rest, str::trim_start_matches);
        let rest = rest.trim_start_matches([' ', '(', ':']);
        let digits = rest.chars().take_while(|c| c.is_ascii_digit() || *c == ',');
        let limit = digits.filter(char::is_ascii_digit).collect::<String>().parse().ok();
        limit.filter(|limit| *limit >= 256)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_context_is_known_in_each_servers_words() {
        for (said, limit) in [
            ("maximum context length is 8192 tokens. however, you requested 9000", Some(8192)),
            ("prompt is too long: 208310 tokens > 200000 maximum", Some(200_000)),
            ("request (2100 tokens) exceeds the available context size (2048 tokens)", Some(2048)),
            ("range of input length should be [1, 129024]", Some(129_024)),
            (
                "token count (9) exceeds the maximum number of tokens allowed (1,048,576)",
                Some(1 << 20),
            ),
            ("your request exceeded model token limit: 262144", Some(262_144)),
            ("your input exceeds the context window of this model", None),
            ("prompt exceeds max length", None),
        ] {
            assert!(TOO_LONG.iter().any(|phrase| said.contains(phrase)), "{said}");
            assert_eq!(limit_in(said), limit, "{said}");
        }
    }
}
