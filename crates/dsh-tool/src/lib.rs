//! What a tool is, with no I/O. Internal to dsh.
//!
//! A plugin describes a tool in JSON, which becomes a [`Definition`]. Its [`Schema`] checks the
//! arguments of each call, and the call ends in an [`Outcome`]: an [`Output`] or a [`CallError`].

mod assignment;
mod definition;
mod effort;
mod error;
pub mod export;
pub mod json;
pub mod lint;
mod name;
mod outcome;
mod problem;
mod raw;
mod schema;
mod short_form;
mod survey;

pub use assignment::Assignment;
pub use definition::{Definition, DefinitionError, MAX_TOOLS};
pub use error::{CallError, Code};
pub use name::{NameError, ToolName, is_secret};
pub use outcome::{Attachment, Block, Label, Outcome, OutcomeJson, Output, Progress};
pub use problem::{Problem, Problems, SchemaError};
pub use raw::RawJson;
pub use schema::Schema;
