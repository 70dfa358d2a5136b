//! What an author can learn of a plugin. Internal to dsh.
//!
//! [`lint`] reads its definitions. Its [`Cases`] are calls, each of which gives a [`Verdict`], and
//! prompts, which an [`Examiner`] puts to a model for a [`Score`]. For a tool that was missed, the
//! model can write a [`Suggestion`], which is measured in the same way.

mod calls;
mod cases;
mod chance;
mod choice;
mod difference;
mod examiner;
mod keep;
pub mod lint;
mod score;
mod suggest;
mod writer;

pub use calls::Verdict;
pub use cases::{CallCase, Cases, PromptCase};
pub use chance::Comparison;
pub use choice::Choice;
pub use examiner::{Examiner, OnStep, Spent};
pub use keep::NewCase;
pub use score::{Confusion, Counted, Score, confusions};
pub use suggest::{Suggestion, suggest};
pub use writer::draft_prompts;
