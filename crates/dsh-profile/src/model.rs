//! A profile's `model`.

use dsh_manifest::yaml::{is_default, or_default};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a map with `baseUrl` and `name`")]
pub struct Model {
    #[serde(skip_serializing_if = "is_default")]
    pub base_url: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// The variable that holds the key. The key itself is never stored.
    #[serde(skip_serializing_if = "is_default")]
    pub api_key_env: Option<String>,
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

impl Model {
    /// What still holds when another server is asked.
    pub fn portable(&self) -> Self {
        Self { system: self.system.clone(), ..Self::default() }
    }
}
