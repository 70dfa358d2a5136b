//! `prompts/get`, which runs a command.

use std::sync::Arc;

use dsh_host::{Account, Arguments, CommandReply, Host, Lineage};
use dsh_os::off_thread_if;
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, Code};
use rmcp::ErrorData;
use rmcp::model::{Annotations, ContentBlock, PromptMessage, Role, TextContent};
use serde::Deserialize;

use super::reply::{Reply, failed};
use crate::pieces::Pieces;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Given {
    input: Option<String>,
}

/// `account` counts the input while the command runs, and then the reply.
pub(super) async fn get(
    host: Host,
    name: String,
    args: Arguments,
    lineage: Lineage,
    account: Account,
) -> Result<Reply, ErrorData> {
    // The transport reads no more while they are counted as its own, not even a user's answer.
    let mut charge = account.try_take(args.text.len()).map_err(failed)?;
    let input = input_of(args).await.map_err(failed)?;
    if !host.commands().await.iter().any(|command| command.definition.name == name) {
        return Err(ErrorData::invalid_params(format!("there is no prompt `{name:.100}`"), None));
    }
    let reply = host.run_command(&name, &input, &lineage).await.map_err(failed)?;
    let bytes = reply.text.iter().chain(&reply.prompt).map(String::len).sum();
    charge.resize(bytes).map_err(failed)?;
    let messages = account.encode(messages(reply), bytes).await.map_err(failed)?;
    let mut members = Pieces::default();
    members.plain(r#""messages":"#).shared(Arc::new(messages), 0);
    Ok(Reply::Done { members, is_error: false })
}

async fn input_of(Arguments { text, charge: _counted }: Arguments) -> Result<String, CallError> {
    let given = off_thread_if(text.len() > SMALL, move || serde_json::from_slice(&text).ok()).await;
    let Given { input } = given.ok_or_else(|| {
        Code::InvalidArgs.error("a prompt takes one argument, `input`, which is a string")
    })?;
    Ok(input.unwrap_or_default())
}

/// A prompt is all that a client shows, so text for the user is a message too, marked as theirs. As
/// the assistant's, it would be words that the model has never said.
fn messages(CommandReply { text, prompt }: CommandReply) -> Vec<PromptMessage> {
    let for_user = Annotations::default().with_audience(vec![Role::User]);
    let shown = text.map(|text| TextContent::new(text).with_annotations(for_user));
    let contents = shown.into_iter().chain(prompt.map(TextContent::new));
    contents.map(|text| PromptMessage::new(Role::User, ContentBlock::Text(text))).collect()
}
