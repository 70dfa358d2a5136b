//! A server's requests for roots, elicitation and sampling, and who answers them.

use std::sync::Arc;

use dsh_tool::{CallError, Code};
use dsh_wire::{Ability, Method};
use rmcp::ErrorData;
use rmcp::model::{ErrorCode, JsonObject};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::bridge::Bridge;
use crate::callers::{Caller, Unclear};
use crate::{roots, verbatim};

/// What a client of 2026-07-28 gets an older server's request under.
const KEY: &str = "request";

impl Bridge {
    /// For a request that comes by itself, as they did before 2026-07-28.
    pub async fn answer(&self, mut request: Value) -> Result<Value, ErrorData> {
        // What has come on a call's own stream is no other call's, even once that one has ended.
        let tied = verbatim::untie(&mut request);
        let suspects = match tied {
            Some(call) => Vec::from_iter(self.callers.running(call)),
            None => self.callers.suspects(),
        };
        let wants_roots = Ability::needed_by(&request) == Some(Ability::Roots);
        let _giving = wants_roots.then(|| self.roots.begin());
        let requests = JsonObject::from_iter([(KEY.into(), request)]);
        let is_in_call = tied.is_some() || !suspects.is_empty();
        let answers = match self.put_to_its_cause(suspects, &requests).await {
            Err(error) if error.code == Code::Aborted && (wants_roots || !is_in_call) => {
                self.put(None, &requests).await
            }
            answers => answers,
        };
        let mut answer = answers.map_err(refusal)?[KEY].take();
        if wants_roots && answer["result"]["roots"][0].is_object() {
            self.roots.note_given();
        }
        match answer["result"].take() {
            Value::Null => Err(ErrorData::deserialize(&answer["error"])
                .unwrap_or_else(|_| ErrorData::internal_error("the client gave no answer", None))),
            result => Ok(result),
        }
    }

    /// Fails with `ABORTED` if none of the suspects runs any more.
    async fn put_to_its_cause(
        &self,
        mut suspects: Vec<Arc<Caller>>,
        requests: &JsonObject,
    ) -> Result<Value, CallError> {
        loop {
            let cause = self.callers.narrow(&suspects).await.map_err(|Unclear| {
                let why = "calls of several clients are running, so dsh cannot tell whom to ask";
                self.warn(format!("a request of its server is refused: {why}"));
                Code::ToolFailed.error(why)
            })?;
            let cause = cause.ok_or_else(CallError::cancelled)?;
            let _open = self.callers.begin_question(&cause);
            // A server keeps an empty list, so only a client that has no roots at all gives one.
            let is_rootless =
                cause.client.as_ref().is_some_and(|it| !it.abilities.has(Ability::Roots));
            if is_rootless && Ability::needed_by(&requests[KEY]) == Some(Ability::Roots) {
                return Ok(json!({ KEY: { "result": { "roots": [] } } }));
            }
            match self.put(Some(&cause), requests).await {
                // That call has ended without the answer, so another may be waiting for it.
                Err(error) if error.code == Code::Aborted => {
                    suspects.retain(|it| it.call != cause.call);
                }
                answers => return answers,
            }
        }
    }

    /// Gives `{result}` or `{error}` under each key. With no caller, it asks the host's own client.
    pub async fn put(
        &self,
        caller: Option<&Caller>,
        requests: &JsonObject,
    ) -> Result<Value, CallError> {
        let Some(Caller { call, client: None, .. }) = caller else {
            let parent = caller.map(|it| it.call);
            let mut answers = self.request(parent, Method::AskClient, &json!(requests)).await?;
            for answer in answers.as_object_mut().into_iter().flat_map(JsonObject::values_mut) {
                if let Some(Value::Array(all)) = answer.pointer_mut("/result/roots") {
                    all.retain(|root| self.is_remote() || !roots::is_forbidden(root));
                }
            }
            return Ok(answers);
        };
        let mut answers = json!({});
        for (key, request) in requests {
            answers[key]["result"] = match Ability::needed_by(request) {
                Some(Ability::Roots) => json!({ "roots": [] }),
                Some(Ability::Forms) => self.ask_user(*call, &request["params"]).await?,
                other => {
                    let what = other.map_or("that request", Ability::words);
                    return Err(Code::Denied.error(format!("only an MCP client can offer {what}")));
                }
            };
        }
        Ok(answers)
    }

    /// At the terminal or on the page, whose forms have no choice of several.
    async fn ask_user(&self, call: u64, form: &Value) -> Result<Value, CallError> {
        let mut schema = form["requestedSchema"].clone();
        let required = schema["required"].as_array().cloned().unwrap_or_default();
        if let Some(Value::Object(fields)) = schema.get_mut("properties") {
            fields.retain(|name, it| it["type"] != "array" || required.contains(&json!(name)));
        }
        let question = json!({ "message": form["message"], "schema": schema });
        match self.request(Some(call), Method::AskUser, &question).await {
            Ok(content) => Ok(json!({ "action": "accept", "content": content })),
            Err(error) if error.code == Code::Denied => {
                self.warn(format!("its server's question is declined: {}", error.message));
                Ok(json!({ "action": "decline" }))
            }
            Err(error) => Err(error),
        }
    }
}

fn refusal(CallError { code, message, .. }: CallError) -> ErrorData {
    match code {
        Code::Denied => ErrorData::new(ErrorCode::METHOD_NOT_FOUND, message, None),
        _ => ErrorData::internal_error(message, None),
    }
}
