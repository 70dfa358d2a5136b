//! `prompts/get`, which runs a command.

use std::sync::Arc;

use dsh_host::{Account, Arguments, Command, CommandReply, Host, Lineage, OnProgress, Relayed};
use dsh_os::off_thread_if;
use dsh_tool::json::{SMALL, too_large};
use dsh_tool::{CallError, Code, RawJson};
use rmcp::ErrorData;
use rmcp::model::{Annotations, ContentBlock, PromptMessage, Role, TextContent};
use serde::Deserialize;

use super::reply::Reply;
use crate::errors::failed;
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
    on_progress: Option<OnProgress>,
    account: Account,
) -> Result<Reply, ErrorData> {
    // The transport reads no more while they are counted as its own, not even a user's answer.
    let mut charge = account.try_take(args.text.len()).map_err(failed)?;
    if command_named(&host, &name).await?.definition.relayed.is_some() {
        let request = request_of(args, host.limits().args_bytes()).await.map_err(failed)?;
        let target = Relayed::Command(&name);
        return Reply::relayed(host.relay(target, request, &lineage, on_progress).await);
    }
    let input = input_of(args).await.map_err(failed)?;
    let reply = host.run_command(&name, &input, &lineage).await.map_err(failed)?;
    let bytes = reply.text.iter().chain(&reply.prompt).map(String::len).sum();
    charge.resize(bytes).map_err(failed)?;
    let messages = account.encode(messages(reply), bytes).await.map_err(failed)?;
    let mut members = Pieces::default();
    members.plain(r#""messages":"#).shared(Arc::new(messages), 0);
    Ok(Reply::Done { members, is_error: false })
}

pub(super) async fn command_named(host: &Host, name: &str) -> Result<Arc<Command>, ErrorData> {
    let found = host.commands().await.into_iter().find(|it| it.definition.name == name);
    found
        .ok_or_else(|| ErrorData::invalid_params(format!("there is no prompt `{name:.100}`"), None))
}

/// The request for a bridged server, which checks the arguments itself.
async fn request_of(args: Arguments, limit: usize) -> Result<RawJson, CallError> {
    if args.text.len() > limit {
        return Err(too_large("a prompt's arguments", limit));
    }
    let is_large = args.text.len() > SMALL;
    let start = br#"{"method":"prompts/get","params":{"arguments":"#;
    let join = move || RawJson::parse_args([start, &args.text[..], b"}}"].concat());
    off_thread_if(is_large, join).await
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
