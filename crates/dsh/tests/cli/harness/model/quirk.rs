use serde_json::Value;

use super::request::{Request, items};

/// What only some providers refuse. A refused request uses up no reply.
#[derive(Clone, Copy)]
pub enum Quirk {
    DemandsReasoning,
    RejectsReasoning,
    TextOnly,
    /// Takes thinking back only after all that came before it, as current Claude models do.
    BindsThinking,
}

impl Quirk {
    pub(super) fn refusal(self, request: &Request, earlier: &[Request]) -> Option<&'static str> {
        let mut replies = request.messages().iter().filter(|it| it["role"] == "assistant");
        match self {
            Self::DemandsReasoning => replies
                .any(|reply| !request.tools().is_empty() && !reply["reasoning_content"].is_string())
                .then_some("The `reasoning_content` in the thinking mode must be passed back"),
            Self::RejectsReasoning => replies
                .any(|reply| reply.get("reasoning_content").is_some())
                .then_some("property 'reasoning_content' is unsupported"),
            Self::TextOnly => (!request.images().is_empty())
                .then_some("unknown variant `image_url`, expected `text`"),
            Self::BindsThinking => has_loose_thinking(request, earlier).then_some(
                "Invalid `signature` in `thinking` block. \
                The block is bound to a different conversation.",
            ),
        }
    }
}

fn has_loose_thinking(request: &Request, earlier: &[Request]) -> bool {
    let is_bound = |index| {
        let (rest, thinking) = beginning(request, index);
        let mut asked = earlier.iter().map(|it| beginning(it, it.messages().len()));
        // The oldest thinking may be dropped.
        asked.any(|then| then.0 == rest && then.1.ends_with(&thinking))
    };
    let mut messages = request.messages().iter().enumerate();
    messages.any(|(index, it)| items(&it["content"]).iter().any(is_thinking) && !is_bound(index))
}

/// A request's blocks up to the message at `end`, with no cache marks: all but thinking, and that.
fn beginning(request: &Request, end: usize) -> (Vec<Value>, Vec<Value>) {
    let contents = request.messages()[..end].iter().map(|message| &message["content"]);
    let mut blocks = Vec::new();
    for content in [&request.body["system"], &request.body["tools"]].into_iter().chain(contents) {
        blocks.extend(content.as_array().cloned().unwrap_or_else(|| vec![content.clone()]));
    }
    for block in blocks.iter_mut().filter_map(Value::as_object_mut) {
        block.remove("cache_control");
    }
    blocks.into_iter().partition(|block| !is_thinking(block))
}

fn is_thinking(block: &Value) -> bool {
    block["type"] == "thinking" || block["type"] == "redacted_thinking"
}
