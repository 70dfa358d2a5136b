//! Commands and resources, which a person or a client asks for by name.

use std::sync::Arc;

use dsh_os::off_thread_if;
use dsh_tool::json::{SMALL, too_large};
use dsh_tool::{CallError, Code, RawJson};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::handlers::read_answer;
use super::parts::Pipeline;
use crate::caller::Lineage;
use crate::link::Answer;
use crate::payload::{Answered, Held};
use crate::registry::{Command, Extensions, Resource};

/// What a command answers. It may have both, or neither.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommandReply {
    /// To be shown.
    pub text: Option<String>,
    /// To be sent to the model, as the user's.
    pub prompt: Option<String>,
}

impl Pipeline {
    pub async fn command(
        &self,
        name: &str,
        input: &str,
        lineage: &Lineage,
    ) -> Result<CommandReply, CallError> {
        let limit = self.limits.borrow().args_bytes();
        if input.len() > limit {
            return Err(too_large("a command's input", limit));
        }
        let args = json!({ "input": input, "session": lineage.caller.session });
        let args = off_thread_if(input.len() > SMALL, move || RawJson::from(&args)).await;
        let answer = self.run_handler(|all| command_named(all, name), &args, lineage);
        let reply: Option<_> = read_answer(answer.await?.value, "{text} or {prompt}").await?;
        Ok(reply.unwrap_or_default())
    }

    pub async fn resource(&self, uri: &str, lineage: &Lineage) -> Result<Answered, CallError> {
        let args = RawJson::from(&json!({ "uri": uri }));
        let answer = self.run_handler(|all| resource_at(all, uri), &args, lineage).await?;
        let Answer { value, content, charge } = answer;
        let read = || RawJson::parse(value, "the resource", Code::InvalidToolOutput);
        let value = off_thread_if(charge.bytes() > SMALL, read).await?;
        let output = self.store_files(value, content, &lineage.caller).await?;
        if !output.value.is_string() && output.attachments().next().is_none() {
            return Err(Code::InvalidToolOutput.error("its answer is neither a string nor a file"));
        }
        Ok(Answered { outcome: Ok(output), held: Held { result: charge, ..Held::default() } })
    }
}

pub(super) fn command_named<'a>(all: &'a Extensions, name: &str) -> Option<&'a Arc<Command>> {
    all.commands.iter().find(|it| it.definition.name == name)
}

/// A resource of that very URI comes before any template.
pub(crate) fn resource_at<'a>(all: &'a Extensions, uri: &str) -> Option<&'a Arc<Resource>> {
    let exact = all.resources.iter().find(|it| it.definition.address() == uri);
    let expanded = || all.resources.iter().find(|it| it.definition.expands_to(uri));
    exact.or_else(expanded).or_else(|| nearest_relayed(all, uri))
}

/// A server's results may link to what it does not list. So that is asked of the server whose own
/// URIs begin most like it, if only in their scheme.
fn nearest_relayed<'a>(all: &'a Extensions, uri: &str) -> Option<&'a Arc<Resource>> {
    let scheme = &uri[..=uri.find(':')?];
    let shared = |it: &Resource| {
        it.definition.address().bytes().zip(uri.bytes()).take_while(|(a, b)| a == b).count()
    };
    let relayed = all.resources.iter().filter(|it| it.definition.is_relayed);
    // Reversed, so that of equals the first is taken.
    relayed.filter(|it| shared(it) >= scheme.len()).rev().max_by_key(|it| shared(it))
}
