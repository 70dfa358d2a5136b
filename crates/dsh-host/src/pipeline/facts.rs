//! What a hook is told of a call.

use dsh_manifest::PluginName;
use dsh_os::off_thread_if;
use dsh_tool::json::SMALL;
use dsh_tool::{Block, Outcome, OutcomeJson, RawJson};
use serde::{Serialize, Serializer};

use crate::caller::Caller;

/// What its names and its caller take, at most.
const OWN_BYTES: usize = 1 << 10;

#[derive(Serialize)]
pub(super) struct Facts {
    pub id: u64,
    pub tool: String,
    /// `None` if the call was denied before its tool was looked for.
    pub plugin: Option<PluginName>,
    /// `None` if the call ended before they had been validated.
    pub arguments: Option<RawJson>,
    pub caller: Caller,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "public_form")]
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<u64>,
}

impl Facts {
    pub async fn into_json(self) -> RawJson {
        off_thread_if(self.bytes() > SMALL, move || RawJson::of(&self)).await
    }

    /// About how large it is.
    pub fn bytes(&self) -> usize {
        let outcome = match &self.outcome {
            Some(Ok(output)) => {
                let texts = output.content.iter().filter_map(Block::text).map(|text| text.len());
                output.value.as_str().len() + texts.sum::<usize>()
            }
            Some(Err(error)) => error.bytes(),
            None => 0,
        };
        OWN_BYTES + self.arguments.as_ref().map_or(0, |args| args.as_str().len()) + outcome
    }
}

fn public_form<S: Serializer>(outcome: &Option<Outcome>, to: S) -> Result<S::Ok, S::Error> {
    outcome.as_ref().map(OutcomeJson).serialize(to)
}
