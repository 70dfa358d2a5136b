//! `dsh model use`. It asks no server.

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_model::{Choice, Provider, Vendor};
use dsh_profile::Model;
use serde_json::json;

use crate::invocation::Invocation;
use crate::model_options::ServerOptions;
use crate::terminal;

#[derive(Args)]
pub struct Use {
    /// deepseek, openai, anthropic, gemini, openrouter, qwen, kimi, glm, ollama, llama.cpp or vllm
    provider: Vendor,
    /// The model's name there, if not the provider's usual one
    name: Option<String>,
    #[command(flatten)]
    server: ServerOptions,
}

impl Use {
    pub fn run(&self, dsh: &Invocation) -> Result<()> {
        let profile = dsh.profile_name()?;
        let mut edit = dsh.edit_profile(&profile)?;
        let old = edit.profile.model.clone();
        let model =
            dsh_model::settings_for(self.provider, self.server.choice(self.name.clone()), &old);
        dsh_model::check_settings(&model)?;
        edit.profile.model = model.clone();
        edit.save()?;
        warn_of_dropped(&old, &model);
        let option = profile.option();
        match Provider::choose(&dsh.home, &Choice::default(), &model) {
            Err(problem) => terminal::warn(&problem),
            Ok(provider) => {
                if let (Some(key), None) = (self.provider.key, provider.key_place()) {
                    let warning = Diagnostic::new(format!("{key} is not sent to this server"));
                    terminal::warn(&warning.hint("if it needs a key, add `--api-key-env NAME`"));
                }
            }
        }
        let Model { base_url, name, api, .. } = model;
        if dsh.json {
            let api = api.unwrap_or_default();
            let provider = self.provider.name;
            let row =
                json!({ "provider": provider, "baseUrl": base_url, "api": api, "name": name });
            return terminal::print_json(&row);
        }
        let (provider, model) = (self.provider.name, name.as_deref().unwrap_or("the model"));
        terminal::print(format!("Profile {profile} now uses {model} of {provider}"))?;
        terminal::note(format!(
            "Try it with `dsh model check{option}`; `dsh model list{option}` shows what else it has."
        ));
        Ok(())
    }
}

/// Names those of the user's own settings that were for the old model alone.
pub fn warn_of_dropped(old: &Model, new: &Model) {
    let dropped = dsh_model::dropped_settings(old, new);
    if !dropped.is_empty() {
        let warning = format!("removed what was set for the old model: {}", dropped.join(", "));
        let hint = "if this one needs it too, give it again with `dsh profile set`";
        terminal::warn(&Diagnostic::new(warning).hint(hint));
    }
}
