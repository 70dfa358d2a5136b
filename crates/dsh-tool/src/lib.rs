//! What a tool is, with no I/O. Internal to dsh.
//!
//! A plugin describes a tool in JSON, which becomes a [`Definition`]. Its [`Schema`] checks the
//! arguments of each call, and the call ends in an [`Outcome`]: an [`Output`] or a [`CallError`].
//! A [`Registration`] is such a definition, or that of a hook or another handler.

mod assignment;
mod checks;
mod dashes;
mod defaults;
mod definition;
mod drafts;
mod effort;
mod error;
pub mod export;
mod footprint;
mod form;
mod glob;
mod handler;
mod instance;
pub mod json;
mod name;
mod nulls;
mod outcome;
mod problem;
mod schema;
mod secret;
mod short_form;
pub mod subschemas;
mod validators;

pub use assignment::Assignment;
pub use definition::{Definition, DefinitionError, MAX_TOOLS, MAX_WEIGHT};
pub use error::{CallError, Code, Problem};
pub use form::Form;
pub use glob::ToolGlob;
pub use handler::{
    CommandDefinition, Described, HandlerKind, HookDefinition, HookEvent, MAX_PROMPT_BYTES,
    PromptDefinition, Registration, ResourceDefinition, SkillDefinition,
};
pub use json::RawJson;
pub use name::{NameError, ToolName};
pub use outcome::{Attachment, Block, Label, Outcome, OutcomeJson, Output, Progress};
pub use problem::{Problems, SchemaError, join as join_path};
pub use schema::Schema;
pub use secret::is_secret;
