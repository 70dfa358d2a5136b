//! All that a plugin can register: tools, and the kinds of `dsh.registry/1`.

mod hook;
mod offered;
mod registration;
mod resource;

pub use hook::{HookDefinition, HookEvent};
pub use offered::{CommandDefinition, MAX_PROMPT_BYTES, PromptDefinition, SkillDefinition};
pub use registration::{Described, HandlerKind, Registration};
pub use resource::ResourceDefinition;
