//! The size of a request in tokens, with no tokenizer. A server's own counts then correct it.

use std::sync::Arc;

use dsh_tool::Definition;

use crate::{Content, Message, Part, Request};

/// About right for JSON and Chinese, and a third too cautious for English.
pub const BYTES_EACH: usize = 3;
/// Providers scale a picture down to about this.
pub const IMAGE: u64 = 1600;
/// What a chat template puts around a message, a call or a tool.
const FRAME: u64 = 6;

/// What is kept free for a reply in a `context`, unless the profile says. The most is room for
/// thought and a long file, and within what every current Claude model allows.
pub fn for_reply(context: Option<u64>) -> u64 {
    context.map_or(u64::MAX, |context| context.div_ceil(5)).min(32_000)
}

pub fn of_text(text: &str) -> u64 {
    text.len().div_ceil(BYTES_EACH) as u64
}

pub fn of_tools(tools: &[Arc<Definition>]) -> u64 {
    let of_tool = |tool: &Arc<Definition>| {
        let schema = tool.input_schema.as_json().to_string();
        2 * FRAME + of_text(tool.name.as_str()) + of_text(&tool.description) + of_text(&schema)
    };
    tools.iter().map(of_tool).sum()
}

/// Reasoning counts if the server gets it back, `as_text` or in its own form.
pub fn of_message(message: &Message, as_text: bool) -> u64 {
    match message {
        Message::User(content) => of_content(content),
        Message::Assistant { text, reasoning, native, calls } => {
            let reasoning = if as_text || native.is_some() { of_text(reasoning) } else { 0 };
            let calls = calls.iter().map(|it| {
                FRAME
                    + of_text(&it.call.name)
                    + of_text(&it.call.arguments)
                    + of_content(&it.result)
            });
            FRAME + of_text(text) + reasoning + calls.sum::<u64>()
        }
    }
}

fn of_content(content: &Content) -> u64 {
    let of_part = |part: &Part| match part {
        Part::Text(text) => of_text(text),
        Part::Image { .. } => IMAGE,
    };
    FRAME + content.iter().map(of_part).sum::<u64>()
}

/// No tokenizer makes fewer of `request` than this.
pub(crate) fn at_least(request: &Request) -> u64 {
    let in_content = |content: &Content| -> u64 {
        content.iter().map(|part| if let Part::Text(text) = part { words(text) } else { 0 }).sum()
    };
    let in_message = |message: &Message| match message {
        Message::User(content) => in_content(content),
        Message::Assistant { text, calls, .. } => {
            words(text) + calls.iter().map(|call| in_content(&call.result)).sum::<u64>()
        }
    };
    let tools = request.tools.iter().map(|tool| words(&tool.description));
    words(&request.system) + tools.chain(request.messages.iter().map(in_message)).sum::<u64>()
}

/// Tokenizers split at the ends of words, and seldom have a token above 16 bytes.
fn words(text: &str) -> u64 {
    text.split(|c: char| !c.is_alphanumeric()).map(|word| word.len().div_ceil(16) as u64).sum()
}
