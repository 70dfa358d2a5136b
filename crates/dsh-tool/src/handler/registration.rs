//! A handler's definition, read by its kind.

use std::fmt;
use std::num::NonZeroU64;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::hook::HookDefinition;
use super::offered::{CommandDefinition, PromptDefinition, SkillDefinition};
use super::resource::ResourceDefinition;
use crate::Definition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HandlerKind {
    Tool,
    Hook,
    Prompt,
    Skill,
    Command,
    Resource,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Registration {
    Tool(Arc<Definition>),
    Hook(Arc<HookDefinition>),
    Prompt(Arc<PromptDefinition>),
    Skill(Arc<SkillDefinition>),
    Command(Arc<CommandDefinition>),
    Resource(Arc<ResourceDefinition>),
}

/// What the definitions of every kind have.
pub trait Described {
    const KIND: HandlerKind;

    /// What messages call it.
    fn name(&self) -> &str;

    fn timeout_ms(&self) -> Option<NonZeroU64>;
}

macro_rules! described {
    ($($type:ty, $kind:ident, |$it:ident| $name:expr;)*) => {$(
        impl Described for $type {
            const KIND: HandlerKind = HandlerKind::$kind;

            fn name(&self) -> &str {
                let $it = self;
                $name
            }

            fn timeout_ms(&self) -> Option<NonZeroU64> {
                self.timeout_ms
            }
        }
    )*};
}

described! {
    Definition, Tool, |it| it.name.as_str();
    HookDefinition, Hook, |it| it.event.name();
    PromptDefinition, Prompt, |it| &it.name;
    SkillDefinition, Skill, |it| &it.name;
    CommandDefinition, Command, |it| &it.name;
    ResourceDefinition, Resource, |it| it.address();
}

/// About what one takes once compiled.
const GLOB_BYTES: usize = 8 << 10;

impl Registration {
    /// About the memory that a definition will take, told without reading it.
    pub fn weigh(kind: HandlerKind, json: &[u8]) -> usize {
        let globs =
            if kind == HandlerKind::Hook { memchr::memchr_iter(b',', json).count() } else { 0 };
        Definition::weigh(json) + globs * GLOB_BYTES
    }

    pub fn parse(kind: HandlerKind, json: &[u8]) -> Result<Self, String> {
        Ok(match kind {
            HandlerKind::Tool => {
                Self::Tool(Definition::parse(json).map_err(|error| error.to_string())?.into())
            }
            HandlerKind::Hook => Self::Hook(read(json, HookDefinition::check)?),
            HandlerKind::Prompt => Self::Prompt(read(json, PromptDefinition::check)?),
            HandlerKind::Skill => Self::Skill(read(json, SkillDefinition::check)?),
            HandlerKind::Command => Self::Command(read(json, CommandDefinition::check)?),
            HandlerKind::Resource => Self::Resource(read(json, ResourceDefinition::check)?),
        })
    }

    /// Finds the faults that are slow to find.
    pub fn check(&self) -> Result<(), String> {
        let Self::Tool(tool) = self else { return Ok(()) };
        tool.compile().map_err(|error| error.to_string())
    }

    pub fn kind(&self) -> HandlerKind {
        match self {
            Self::Tool(_) => HandlerKind::Tool,
            Self::Hook(_) => HandlerKind::Hook,
            Self::Prompt(_) => HandlerKind::Prompt,
            Self::Skill(_) => HandlerKind::Skill,
            Self::Command(_) => HandlerKind::Command,
            Self::Resource(_) => HandlerKind::Resource,
        }
    }

    /// No two of a plugin's handlers of one kind have the same. A hook has none.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Tool(it) => Some(it.name()),
            Self::Hook(_) => None,
            Self::Prompt(it) => Some(it.name()),
            Self::Skill(it) => Some(it.name()),
            Self::Command(it) => Some(it.name()),
            Self::Resource(it) => Some(it.name()),
        }
    }

    /// Whether its handler is ever run.
    pub fn needs_code(&self) -> bool {
        match self {
            Self::Prompt(section) => section.text.is_none(),
            Self::Skill(skill) => skill.text.is_none(),
            _ => true,
        }
    }
}

fn read<D: Described + DeserializeOwned>(
    json: &[u8],
    check: fn(&D) -> Result<(), String>,
) -> Result<Arc<D>, String> {
    let definition: D = serde_json::from_slice(json)
        .map_err(|error| format!("a {} definition is malformed: {error}", D::KIND))?;
    check(&definition).map_err(|why| format!("{} `{:.100}`: {why}", D::KIND, definition.name()))?;
    Ok(definition.into())
}

impl fmt::Display for HandlerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
