//! A profile's `model`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::str::FromStr;

use dsh_manifest::Text;
use dsh_manifest::yaml::{is_default, or_default};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a map with `baseUrl` and `name`")]
pub struct Model {
    #[serde(skip_serializing_if = "is_default")]
    pub base_url: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub api: Option<Api>,
    /// The variable that holds the key. The key itself is never in a profile.
    #[serde(skip_serializing_if = "is_default")]
    pub api_key_env: Option<String>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub headers: BTreeMap<String, Text>,
    /// How much the model can hold, in place of what its server reports.
    #[serde(default, deserialize_with = "tokens", skip_serializing_if = "is_default")]
    pub context_tokens: Option<NonZeroU32>,
    /// Whether the model can see.
    #[serde(skip_serializing_if = "is_default")]
    pub images: Option<bool>,
    /// Whether the server wants earlier turns' reasoning back.
    #[serde(skip_serializing_if = "is_default")]
    pub send_reasoning: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub system: Option<String>,
    /// More fields for each request, such as `temperature`.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub options: Map<String, Value>,
}

/// A wire format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Api {
    #[default]
    Chat,
    Responses,
    Anthropic,
}

impl Model {
    /// What still holds when another server is asked.
    pub fn portable(&self) -> Self {
        let system = self.system.clone();
        match self.base_url {
            Some(_) => Self { system, ..Self::default() },
            None => Self {
                system,
                api: self.api,
                context_tokens: self.context_tokens,
                ..Self::default()
            },
        }
    }
}

impl Api {
    pub const ALL: [Self; 3] = [Self::Chat, Self::Responses, Self::Anthropic];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Chat => "chat",
            Self::Responses => "responses",
            Self::Anthropic => "anthropic",
        }
    }
}

impl FromStr for Api {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|api| api.as_str() == name);
        found.ok_or("expected chat, responses or anthropic")
    }
}

fn tokens<'de, D: Deserializer<'de>>(from: D) -> Result<Option<NonZeroU32>, D::Error> {
    Option::deserialize(from)
        .map_err(|_| D::Error::custom("expected a number of tokens, such as 8000"))
}
