//! What a session keeps of a call. It is read back as a tree at every resume, so it is bounded.

use dsh_code::ProgramCall;
use dsh_tool::json::Census;
use dsh_tool::{Block, Outcome, OutcomeJson};
use serde_json::{Value, json};

use crate::{InnerCall, Span};

/// About what all the calls of one program may take as trees.
const PROGRAM_BYTES: usize = 32 << 20;

pub(crate) struct Keeper {
    /// The longest result that is kept.
    limit: usize,
    room: usize,
}

impl Keeper {
    pub fn new(limit: usize) -> Self {
        Self { limit, room: PROGRAM_BYTES }
    }

    pub fn inner_call(&mut self, call: ProgramCall) -> InnerCall {
        let ProgramCall { name, args, outcome, began, took } = call;
        let arguments = args.filter(|args| self.keeps(args.as_str())).map(|args| args.to_value());
        let (outcome, span) = (self.outcome(&outcome), Span::new(began, took));
        InnerCall { name, arguments: arguments.into(), outcome, span }
    }

    /// An outcome's JSON, less a value that is too large.
    pub fn outcome(&mut self, outcome: &Outcome) -> Value {
        if let Ok(output) = outcome {
            let texts = output.content.iter().filter_map(Block::text).map(|text| text.len());
            let value = output.value.as_str();
            if value.len() + texts.sum::<usize>() > self.limit || !self.keeps(value) {
                let attachments = Vec::from_iter(output.attachments());
                return json!({ "ok": true, "cut": true, "attachments": attachments });
            }
        }
        json!(OutcomeJson(outcome))
    }

    fn keeps(&mut self, json: &str) -> bool {
        let left = self.room.checked_sub(Census::of(json.as_bytes()).tree_bytes);
        left.inspect(|left| self.room = *left).is_some()
    }
}
