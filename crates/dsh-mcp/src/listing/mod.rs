//! Definitions in MCP's shape. A strict client refuses a whole list over one odd member.

mod prompt;
mod resource;
mod tool;

pub(crate) use prompt::prompt;
pub(crate) use resource::resource;
pub(crate) use tool::tool;
