//! `dsh model check`: one call of a made-up tool, and its result sent back. No plugin is started.

use std::iter::repeat;
use std::sync::Arc;
use std::time::Instant;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_model::{Client, Completion, Draft, Message, ModelEvent, Request, parse_arguments};
use dsh_profile::Profile;
use dsh_tool::Definition;
use serde_json::json;

use crate::check::Check;
use crate::terminal::{self, one_line};

const TOOL: &str = "get_weather";
const PROMPT: &str = "What is the weather in Paris? Use the tool.";
/// Below this, a few tools and one file fill it.
const SMALL_CONTEXT: u64 = 8192;
const TOOLS_HINT: &str = "choose a model that calls tools. llama.cpp needs `--jinja`, and vLLM \
    `--enable-auto-tool-choice` with a `--tool-call-parser`";

/// It ends at the first failure, since each check needs those before it.
pub(super) async fn all(client: Result<Client>, profile: &Profile) -> Vec<Check> {
    let mut checks = Vec::new();
    let ending = match client {
        Ok(client) => run(&client, profile, &mut checks).await,
        Err(problem) => Err(Check::of("settings", &problem, "run `dsh model use PROVIDER`")),
    };
    checks.extend(ending.err());
    checks
}

async fn run(client: &Client, profile: &Profile, checks: &mut Vec<Check>) -> Result<(), Check> {
    let (provider, api) = (client.provider(), client.api());
    let key = provider.key_place().map_or("no key".into(), |name| format!("the key in {name}"));
    let settings = format!("{}, format {}, with {key}", provider.label(), api.as_str());
    checks.push(Check::passed("settings", settings));

    let began = Instant::now();
    let reply = ask(client, profile, "reply", None).await?;
    let answered = Check::passed("reply", format!("in {:.1} s", began.elapsed().as_secs_f64()));
    checks.push(match client.api() {
        now if now == api => answered,
        now => {
            answered.hint(format!("save a request: `dsh profile set model.api={}`", now.as_str()))
        }
    });
    checks.push(tool_call(&reply)?);

    let answer = ask(client, profile, "tool result", Some(reply)).await?;
    checks.push(match answer.text.trim() {
        "" => Check::passed("tool result", "it was taken, but the model gave no answer"),
        text => Check::passed("tool result", format!("it answered: {}", one_line(text, 80))),
    });
    checks.push(match answer.usage {
        Some(usage) => Check::passed("usage", terminal::turn::tokens(usage)),
        None => Check::passed("usage", "the server gives none, so dsh goes by its own estimate"),
    });
    checks.push(context(client.context_tokens(u64::MAX).await));
    Ok(())
}

/// `earlier` is the reply whose calls are to be answered.
async fn ask(
    client: &Client,
    profile: &Profile,
    check: &str,
    earlier: Option<Completion>,
) -> Result<Completion, Check> {
    let answered = earlier.map(|reply| Message::answered(reply, repeat(Ok("Sunny, 21 °C".into()))));
    let messages = [Message::user(PROMPT)].into_iter().chain(answered).collect();
    let request = Request { messages, tools: vec![Arc::new(tool())], ..Request::default() };
    let observer = |event: ModelEvent<'_>| {
        if let ModelEvent::Retrying { cause, .. } = event {
            terminal::warn(&Diagnostic::new(format!("{cause}; trying again")));
        }
    };
    let mut draft = Draft::default();
    let asked = client.ask(request, &profile.limits, &mut draft, &observer).await;
    asked.map_err(|error| Check::of(check, &error.cause, "check the profile's `model`"))?;
    Ok(draft.finish())
}

fn tool() -> Definition {
    let city = json!({ "type": "string", "description": "The city's name" });
    let definition = json!({
        "name": TOOL,
        "description": "Gives the weather in a city now. Call it when the user asks about the weather.",
        "inputSchema": { "type": "object", "properties": { "city": city }, "required": ["city"] },
    });
    serde_json::from_value(definition).expect("a constant definition")
}

fn tool_call(reply: &Completion) -> Result<Check, Check> {
    let Some(call) = reply.calls.first() else {
        let said = format!("the model made none, and said: {}", one_line(&reply.text, 80));
        let hint =
            if reply.is_cut { "raise the limit on a reply in `model.options`" } else { TOOLS_HINT };
        return Err(Check::failed("tool call", said, hint));
    };
    let made = one_line(&format!("{} {}", call.name, call.arguments), 80);
    let has_city =
        parse_arguments(&call.arguments).is_ok_and(|it| it.to_value()["city"].is_string());
    match call.name == TOOL && has_city {
        true => Ok(Check::passed("tool call", made)),
        false => {
            Err(Check::failed("tool call", format!("it does not fit the tool: {made}"), TOOLS_HINT))
        }
    }
}

fn context(tokens: Option<u64>) -> Check {
    let Some(tokens) = tokens else {
        return Check::passed("context", "the server does not say how large it is").hint(
            "set `model.contextTokens`, or a long conversation is compacted only once it is refused",
        );
    };
    let check = Check::passed("context", format!("{tokens} tokens"));
    match tokens < SMALL_CONTEXT {
        true => check.hint("that is small: raise llama.cpp's `-c`, or OLLAMA_CONTEXT_LENGTH"),
        false => check,
    }
}
