//! What a plugin tells a model: sections of the system message, and skills.

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;

use crate::{Call, Handler, NoArgs, execute, kind};

/// The most bytes that a prompt section, a skill or a hook's context may have.
pub const MAX_TEXT_BYTES: usize = 256 * 1024;

/// A section of the system message that is written as each session begins. The function gets the
/// session's id, or `None` outside a conversation, and gives `None` to add nothing.
pub fn define_prompt<F, Fut>(name: impl Into<String>, function: F) -> Handler<kind::Prompt>
where
    F: FnOnce(Option<String>, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<Option<String>>> + Send + 'static,
{
    #[derive(Deserialize)]
    struct Args {
        session: Option<String>,
    }

    let body = execute::async_body(move |Args { session }, call| function(session, call));
    Handler::new("prompt", json!({ "name": name.into() }), body)
}

/// A section of the system message that is always the same.
pub fn define_fixed_prompt(
    name: impl Into<String>,
    text: impl Into<String>,
) -> Handler<kind::Prompt> {
    Handler::fixed("prompt", json!({ "name": name.into() }), text.into())
}

impl Handler<kind::Prompt> {
    /// Its place among the sections, lowest first. It is 0 unless given.
    pub fn order(self, order: i32) -> Self {
        self.with("order", order)
    }
}

/// A skill whose Markdown is written each time that a model loads it. Until then, the model sees
/// only the name and the description.
pub fn define_skill<F, Fut>(
    name: impl Into<String>,
    description: impl Into<String>,
    function: F,
) -> Handler<kind::Skill>
where
    F: FnOnce(Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<String>> + Send + 'static,
{
    let definition = json!({ "name": name.into(), "description": description.into() });
    Handler::new("skill", definition, execute::async_body(move |_: NoArgs, call| function(call)))
}

/// A skill whose Markdown is always the same.
pub fn define_fixed_skill(
    name: impl Into<String>,
    description: impl Into<String>,
    text: impl Into<String>,
) -> Handler<kind::Skill> {
    let definition = json!({ "name": name.into(), "description": description.into() });
    Handler::fixed("skill", definition, text.into())
}
