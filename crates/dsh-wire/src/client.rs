//! What the MCP server and a bridge tell each other of a client. The host only carries it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The member of a failure's details that holds a server's own JSON-RPC error.
pub const SERVER_ERROR: &str = "mcpError";

/// The client that a call has come from, or the one that a host serves alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Introduction {
    /// Calls with the same one are surely from the same client.
    pub id: u64,
    /// The name of its token, if that has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    pub abilities: Abilities,
    pub log_level: Option<LogLevel>,
    /// Rises when its roots change.
    pub roots_version: u64,
    /// Answers that it has sent along with the call, before any question.
    pub responses: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Debug,
    Info,
    Notice,
    Warning,
    Error,
    Critical,
    Alert,
    Emergency,
}

/// What a server may ask of a client.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ability {
    Roots,
    Sampling,
    SamplingWithTools,
    Forms,
    Links,
}

/// A set, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Abilities(pub u8);

impl Ability {
    const ALL: [Self; 5] =
        [Self::Roots, Self::Sampling, Self::SamplingWithTools, Self::Forms, Self::Links];

    /// What it takes to answer a server's `{method, params}`.
    pub fn needed_by(request: &Value) -> Option<Self> {
        let params = &request["params"];
        Some(match request["method"].as_str()? {
            "roots/list" => Self::Roots,
            "sampling/createMessage" if params["tools"].is_array() => Self::SamplingWithTools,
            "sampling/createMessage" => Self::Sampling,
            "elicitation/create" if params["mode"] == "url" => Self::Links,
            "elicitation/create" => Self::Forms,
            _ => return None,
        })
    }

    /// Its capability in MCP, and the member of that which stands for it.
    fn place(self) -> (&'static str, Option<(&'static str, Value)>) {
        match self {
            Self::Roots => ("roots", Some(("listChanged", true.into()))),
            Self::Sampling => ("sampling", None),
            Self::SamplingWithTools => ("sampling", Some(("tools", json!({})))),
            Self::Forms => ("elicitation", Some(("form", json!({})))),
            Self::Links => ("elicitation", Some(("url", json!({})))),
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Roots => "roots",
            Self::Sampling => "sampling",
            Self::SamplingWithTools => "sampling with tools",
            Self::Forms => "elicitation by a form",
            Self::Links => "elicitation by a URL",
        }
    }
}

impl Abilities {
    pub fn those(is_had: impl Fn(Ability) -> bool) -> Self {
        Self(Ability::ALL.into_iter().filter(|it| is_had(*it)).map(|it| 1 << it as u8).sum())
    }

    pub fn has(self, ability: Ability) -> bool {
        self.0 & 1 << ability as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// As a client declares them.
    pub fn capabilities(self) -> Value {
        let mut all = json!({});
        for ability in Ability::ALL.into_iter().filter(|it| self.has(*it)) {
            match ability.place() {
                (capability, Some((member, value))) => all[capability][member] = value,
                (capability, None) => all[capability] = json!({}),
            }
        }
        all
    }
}
