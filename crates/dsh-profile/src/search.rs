//! A profile's `search`.

use dsh_manifest::yaml::{Stray, is_default, keys_of, or_default};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a map with `embeddings`")]
pub struct Search {
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub embeddings: Embeddings,
}

/// An OpenAI-compatible server. With nothing set, there is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a map with `baseUrl` and `name`")]
pub struct Embeddings {
    #[serde(skip_serializing_if = "is_default")]
    pub base_url: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// The variable that holds the key. The key itself is never stored.
    #[serde(skip_serializing_if = "is_default")]
    pub api_key_env: Option<String>,
}

/// For a key of the server's that stands right under `search`, and would be taken for `model`'s.
pub(crate) fn meaning(stray: &Stray<'_>) -> Option<String> {
    let key = keys_of::<Embeddings>().iter().find(|key| stray.is(key))?;
    (stray.known == keys_of::<Search>()).then(|| format!("did you mean `search.embeddings.{key}`?"))
}
