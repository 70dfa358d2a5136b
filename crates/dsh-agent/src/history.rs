//! A session as what a model is asked. Whatever was interrupted, the history comes out valid.

use dsh_model::{Content, FunctionCall, Message, Part};
use dsh_tool::{Attachment, Code};

use crate::session::{Session, SessionEntry, ToolCall};

pub(crate) fn messages(session: &Session) -> Vec<Message> {
    let message = |entry: &SessionEntry| match entry {
        SessionEntry::User { text, images } => {
            let images =
                images.iter().flat_map(|file| [Part::Text(mention(file)), image(session, file)]);
            Some(Message::User([Part::Text(text.clone())].into_iter().chain(images).collect()))
        }
        SessionEntry::Context { text, .. } => Some(Message::User(vec![Part::Text(text.clone())])),
        SessionEntry::Assistant(reply) if !reply.text.is_empty() || !reply.calls.is_empty() => {
            let calls = reply.calls.iter().map(|call| with_result(session, call)).collect();
            Some(Message::Assistant {
                text: reply.text.clone(),
                reasoning: reply.reasoning.clone(),
                calls,
            })
        }
        _ => None,
    };
    session.entries.iter().filter_map(message).collect()
}

fn with_result(session: &Session, call: &ToolCall) -> (FunctionCall, Content) {
    let ToolCall { id, name, arguments, result, .. } = call;
    let text = result.as_ref().map_or_else(interrupted, |result| result.text.clone());
    let files = result.iter().flat_map(|result| &result.attachments);
    let images = files.filter(|file| file.media_type.starts_with("image/"));
    let content = [Part::Text(text)].into_iter().chain(images.map(|file| image(session, file)));
    (
        FunctionCall { id: id.clone(), name: name.clone(), arguments: arguments.clone() },
        content.collect(),
    )
}

fn image(session: &Session, file: &Attachment) -> Part {
    Part::Image { path: session.copy_of(file), size: file.size }
}

fn interrupted() -> String {
    Code::Aborted.error("dsh stopped before this call ended; it may have had effects").to_string()
}

/// The line that gives a model a file's path, to pass to a tool.
pub(crate) fn mention(file: &Attachment) -> String {
    format!("\n[attached {} ({})]", file.path.display(), file.media_type)
}
