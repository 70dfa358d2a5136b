//! Asks a client's user, about a call or for a plugin, by elicitation.

use dsh_host::{Petition, Question};
use rmcp::model::{
    ElicitRequest, ElicitRequestParams, ElicitResult, ElicitationAction, ElicitationSchema,
    JsonObject,
};
use serde_json::{Value, json};

use super::fields;

/// It has no fields: accepting it is the approval. The arguments come last, as they may be long.
pub(super) fn for_approval(Petition { tool, plugin, arguments, reasons, .. }: &Petition) -> Value {
    let reasons = String::from_iter(reasons.iter().map(|reason| format!("{reason}\n")));
    request(format!("Run {tool}, of {plugin}?\n{reasons}{arguments}"), fields::none())
}

pub(super) fn for_question(Question { plugin, form, .. }: &Question) -> Value {
    request(format!("{plugin} asks: {}", form.message), fields::of(form))
}

fn request(message: String, requested_schema: ElicitationSchema) -> Value {
    let form = ElicitRequestParams::FormElicitationParams { meta: None, message, requested_schema };
    json!(ElicitRequest::new(form))
}

/// The fields of the form under `key`, if that has been accepted.
pub(super) fn filled(mut answers: JsonObject, key: &str) -> Option<JsonObject> {
    let result = answers.get_mut(key)?.get_mut("result")?.take();
    let result: ElicitResult = serde_json::from_value(result).ok()?;
    match (result.action, result.content) {
        (ElicitationAction::Accept, Some(Value::Object(fields))) => Some(fields),
        (ElicitationAction::Accept, _) => Some(JsonObject::new()),
        _ => None,
    }
}
