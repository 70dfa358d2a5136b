//! What a tool is, with no I/O. Internal to dsh.
//!
//! A plugin describes a tool in JSON, which becomes a [`Definition`]. Its [`Schema`] checks the
//! arguments of each call, and the call ends in an [`Outcome`]: an [`Output`] or a [`CallError`].

mod assignment;
mod definition;
mod effort;
pub mod export;
pub mod json;
pub mod lint;
mod name;
mod outcome;
mod problem;
mod schema;
mod short_form;

pub use assignment::Assignment;
pub use definition::{Definition, DefinitionError, MAX_TOOLS};
pub use name::{ToolName, is_secret};
pub use outcome::{Attachment, CallError, Code, Outcome, OutcomeJson, Output, Progress};
pub use problem::{Problem, Problems};
pub use schema::{Schema, SchemaError};
