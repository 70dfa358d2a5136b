//! What dsh has done to a conversation, or has noticed of it. The user is told each.

use dsh_diagnostic::Diagnostic;
use dsh_model::Usage;
use serde::{Deserialize, Serialize};

/// `from` and `before` are places among the session's entries, which are never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Remark {
    /// The model gets at most `bytes` of each result in the entries `before`.
    Shortened {
        before: usize,
        bytes: usize,
    },
    /// The model gets `text` in place of the entries `before`.
    Summary {
        before: usize,
        text: String,
        usage: Option<Usage>,
    },
    FailedSummary {
        reason: String,
    },
    /// The server has refused the prompts and calls of these entries, so it gets them no more.
    Withheld {
        from: usize,
        before: usize,
    },
    /// The user has sent another prompt in place of these entries, so the model gets them no more.
    Replaced {
        from: usize,
        before: usize,
    },
    /// The next reply was written without an image that was meant for it.
    UnseenImage {
        reason: String,
    },
    /// The next reply was written from only this much of the conversation.
    CutPrompt {
        tokens: u64,
    },
}

impl Remark {
    pub fn in_words(&self) -> Diagnostic {
        match self {
            Self::Shortened { .. } => Diagnostic::new(
                "the conversation was compacted: tools' results are shortened to fit the model's \
                 context, and the session keeps them whole",
            ),
            Self::Summary { .. } => Diagnostic::new(
                "the conversation was compacted: the model now gets a summary of its earlier turns, \
                 and the session keeps them all",
            ),
            Self::FailedSummary { reason } => {
                Diagnostic::new(format!("no summary could be made, and nothing is lost: {reason}"))
            }
            Self::Withheld { .. } => Diagnostic::new(
                "what the server has refused stays in the session, but is no longer sent",
            ),
            Self::Replaced { .. } => {
                Diagnostic::new("the message above was replaced by the next, and is no longer sent")
            }
            Self::UnseenImage { reason } => {
                Diagnostic::new(format!("the model has not seen an image: {reason}"))
            }
            Self::CutPrompt { tokens } => Diagnostic::new(format!(
                "the server has cut the prompt to its context, and the model has read only {tokens} \
                 tokens of it"
            ))
            .hint("give the server a larger context, as OLLAMA_CONTEXT_LENGTH does for Ollama"),
        }
    }
}
