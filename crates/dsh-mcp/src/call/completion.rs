//! `completion/complete`. Only a bridged server has any to offer.

use dsh_host::{Caller, Host, Lineage, Relayed};
use dsh_tool::RawJson;
use rmcp::ErrorData;
use rmcp::model::{CompleteRequestParams, CompleteResult};
use serde_json::json;

use super::prompt::command_named;
use crate::errors::failed;

pub(crate) async fn complete(
    host: &Host,
    mut params: CompleteRequestParams,
    caller: Caller,
) -> Result<CompleteResult, ErrorData> {
    params.meta = None;
    let request = json!({ "method": "completion/complete", "params": params });
    let subject = &request["params"]["ref"];
    let target = match (subject["name"].as_str(), subject["uri"].as_str().unwrap_or_default()) {
        (Some(name), _) => {
            let command = command_named(host, name).await?;
            command.definition.relayed.is_some().then_some(Relayed::Command(name))
        }
        (None, uri) => {
            let resource = host.resource_at(uri).await;
            resource.filter(|it| it.definition.is_relayed).map(|_| Relayed::Resource(uri))
        }
    };
    let Some(target) = target else { return Ok(CompleteResult::default()) };
    let lineage = Lineage::new(caller, None);
    let answered = host.relay(target, RawJson::of(&request), &lineage, None).await;
    serde_json::from_str(answered.outcome.map_err(failed)?.value.as_str()).map_err(|error| {
        ErrorData::internal_error(format!("the server's reply cannot be read: {error}"), None)
    })
}
