//! What a server takes. It begins as what is known of the provider, and follows the refusals.

use dsh_profile::Api;
use dsh_tool::export::SchemaRules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Dialect {
    pub api: Api,
    pub schemas: SchemaRules,
    pub images: bool,
    /// Whether it wants earlier replies' `reasoning_content`.
    pub reasoning: bool,
    /// Whether it can be asked for its reasoning in encrypted form.
    pub encrypts: bool,
    /// Whether the history's signed or encrypted parts are sent. A refusal of those is about one
    /// history, so it holds for one request.
    pub natives: bool,
    /// Whether it caches only where it is told to, and can be told.
    pub cache_marks: bool,
    /// Whether it refuses two user messages in a row, which a failed turn leaves.
    pub alternates: bool,
    /// OpenAI's own chat completions want `max_completion_tokens`, and short ids.
    pub is_openai: bool,
    /// The limit on a reply, where the format must have one and the profile gives none.
    pub reply_tokens: u64,
}

impl Dialect {
    /// What a user would want to know of the change from `earlier`.
    pub fn news_since(self, earlier: Self) -> Option<&'static str> {
        if self.api != earlier.api {
            Some("this model needs the Responses API, so set `model.api=responses`")
        } else if self.images != earlier.images {
            Some("the images are left out")
        } else {
            None
        }
    }
}
