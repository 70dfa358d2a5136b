//! The options that choose a model, ahead of the profile.

use anyhow::Result;
use clap::Args;
use dsh_code::ToolsMode;
use dsh_model::Choice;
use dsh_profile::Api;

use crate::invocation;

#[derive(Args)]
pub struct ServerOptions {
    /// The model's server, such as http://localhost:11434/v1
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// The wire format that it speaks: chat, responses or anthropic
    #[arg(long, value_name = "FORMAT")]
    api: Option<Api>,
    /// The environment variable that holds its key
    #[arg(long, value_name = "NAME")]
    api_key_env: Option<String>,
}

#[derive(Args)]
pub struct ProviderOptions {
    #[command(flatten)]
    server: ServerOptions,
    /// The model's name at that server
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
}

#[derive(Args)]
pub struct ModelOptions {
    #[command(flatten)]
    provider: ProviderOptions,
    /// How the model reaches the tools: search, native, code or both; ahead of DSH_TOOLS_MODE
    #[arg(long, value_name = "MODE")]
    tools: Option<ToolsMode>,
}

impl ServerOptions {
    pub fn choice(&self, name: Option<String>) -> Choice {
        let (base_url, api_key_env) = (self.base_url.clone(), self.api_key_env.clone());
        Choice { base_url, name, api_key_env, api: self.api }
    }
}

impl ProviderOptions {
    pub fn choice(&self) -> Choice {
        self.server.choice(self.model.clone())
    }
}

impl ModelOptions {
    pub fn tools(&self) -> Result<Option<ToolsMode>> {
        self.tools.map_or_else(|| invocation::variable("DSH_TOOLS_MODE"), |mode| Ok(Some(mode)))
    }

    pub fn choice(&self) -> Choice {
        self.provider.choice()
    }
}
