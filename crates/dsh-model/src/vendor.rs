//! The providers that dsh knows by name.

use std::str::FromStr;

use dsh_profile::Api;
use reqwest::Url;

#[derive(Clone, Copy, Debug)]
pub struct Vendor {
    pub name: &'static str,
    /// Its base URL, and then those of its other regions.
    pub addresses: &'static [&'static str],
    pub api: Api,
    /// The variable that holds its key. A server that one runs oneself has none.
    pub key: Option<&'static str>,
    /// The model to ask unless another is named.
    pub model: Option<&'static str>,
    /// Whether it wants the reasoning of earlier replies back, as text.
    pub(crate) wants_reasoning: bool,
}

pub(crate) const DEEPSEEK_KEY: &str = "DEEPSEEK_API_KEY";
pub(crate) const DEEPSEEK: Vendor =
    Vendor::hosted("deepseek", &["https://api.deepseek.com"], DEEPSEEK_KEY, "deepseek-flash")
        .with_reasoning();

impl Vendor {
    pub const ALL: [Self; 11] = [
        DEEPSEEK,
        Self::hosted("openai", &["https://api.openai.com/v1"], "OPENAI_API_KEY", "gpt-6.2-sol")
            .with_api(Api::Responses),
        Self::hosted(
            "anthropic",
            &["https://api.anthropic.com/v1"],
            "ANTHROPIC_API_KEY",
            "claude-sonnet-5-6",
        )
        .with_api(Api::Anthropic),
        Self::hosted(
            "gemini",
            &["https://generativelanguage.googleapis.com/v1beta/openai"],
            "GEMINI_API_KEY",
            "gemini-flash-latest",
        ),
        Self::hosted(
            "openrouter",
            &["https://openrouter.ai/api/v1"],
            "OPENROUTER_API_KEY",
            "openrouter/auto",
        ),
        Self::hosted(
            "qwen",
            &[
                "https://dashscope.aliyuncs.com/compatible-mode/v1",
                "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
            ],
            "DASHSCOPE_API_KEY",
            "qwen3.7-plus",
        ),
        Self::hosted(
            "kimi",
            &["https://api.moonshot.cn/v1", "https://api.moonshot.ai/v1"],
            "MOONSHOT_API_KEY",
            "kimi-k3.1-pro",
        )
        .with_reasoning(),
        Self::hosted(
            "glm",
            &["https://open.bigmodel.cn/api/paas/v4", "https://api.z.ai/api/paas/v4"],
            "ZAI_API_KEY",
            "glm-5.4",
        )
        .with_reasoning(),
        Self::local("ollama", &["http://localhost:11434/v1"]),
        Self::local("llama.cpp", &["http://localhost:8080/v1"]),
        Self::local("vllm", &["http://localhost:8000/v1"]),
    ];

    /// The hosted one at `url`. Any program may be behind a local port.
    pub(crate) fn at(url: &Url) -> Option<Self> {
        let is_there =
            |address: &&str| Url::parse(address).is_ok_and(|it| it.origin() == url.origin());
        Self::ALL.into_iter().find(|it| it.key.is_some() && it.addresses.iter().any(is_there))
    }

    const fn local(name: &'static str, addresses: &'static [&'static str]) -> Self {
        Self { name, addresses, api: Api::Chat, key: None, model: None, wants_reasoning: false }
    }

    const fn hosted(
        name: &'static str,
        addresses: &'static [&'static str],
        key: &'static str,
        model: &'static str,
    ) -> Self {
        Self { key: Some(key), model: Some(model), ..Self::local(name, addresses) }
    }

    const fn with_api(self, api: Api) -> Self {
        Self { api, ..self }
    }

    const fn with_reasoning(self) -> Self {
        Self { wants_reasoning: true, ..self }
    }
}

impl FromStr for Vendor {
    type Err = String;

    /// `llama.cpp`, `llamacpp` and `llama-cpp` are one name.
    fn from_str(typed: &str) -> Result<Self, String> {
        let letters = |name: &str| name.to_lowercase().replace(['.', '-', '_'], "");
        let found = Self::ALL.into_iter().find(|vendor| letters(vendor.name) == letters(typed));
        found.ok_or_else(|| format!("expected one of {}", Self::ALL.map(|it| it.name).join(", ")))
    }
}
