//! A profile's `model`, as commands change it.

use dsh_diagnostic::Result;
use dsh_os::variable;
use dsh_profile::{Api, Model};
use serde_json::json;

use crate::address::Base;
use crate::choice::{Choice, DEEPSEEK_PROXY};
use crate::credentials;
use crate::vendor::{DEEPSEEK, Vendor};

/// The server that a profile asks.
pub(crate) fn address_of(model: &Model) -> String {
    model.base_url.clone().unwrap_or_else(deepseek_address)
}

pub(crate) fn deepseek_address() -> String {
    variable(DEEPSEEK_PROXY).unwrap_or(DEEPSEEK.addresses[0].into())
}

/// The origin of its server, which is what a saved key is kept under.
pub fn site_of(model: &Model) -> Result<String> {
    Base::parse(&address_of(model)).map(|base| base.site())
}

/// Whether a key that was set for one may go to the other.
pub fn is_same_server(one: &Model, other: &Model) -> bool {
    site_of(one) == site_of(other)
}

/// As far as that can be done without the environment that they will be used in.
pub fn check_settings(model: &Model) -> Result<()> {
    model.base_url.as_deref().map(Base::parse).transpose()?;
    credentials::headers(model, |_| Ok(String::new()))?;
    model.api_key_env.as_deref().map_or(Ok(()), credentials::check_variable_name)
}

/// The settings for `vendor`, with what is still true of the `old` ones. Its own key is not named,
/// since that goes by the address, and so cannot follow a changed one.
pub fn settings_for(vendor: Vendor, given: Choice, old: &Model) -> Model {
    let is_own = |address: &&String| {
        Base::parse(address)
            .ok()
            .and_then(|it| Vendor::at(it.url()))
            .is_some_and(|it| it.name == vendor.name)
    };
    let usual = match vendor.name == DEEPSEEK.name {
        true => deepseek_address(),
        // A region that was chosen before stays.
        false => {
            old.base_url.as_ref().filter(is_own).cloned().unwrap_or(vendor.addresses[0].into())
        }
    };
    let base_url = Some(given.base_url.unwrap_or(usual));
    let api = given.api.or(Some(vendor.api).filter(|api| *api != Api::Chat));
    let name = given.name.or(vendor.model.map(str::to_owned));
    let mut model = Model { base_url, api, name, ..old.clone() };
    if model.name != old.name {
        (model.context_tokens, model.images, model.send_reasoning) = (None, None, None);
    }
    if !is_same_server(&model, old) {
        let Model { base_url, api, name, system, .. } = model;
        model = Model { base_url, api, name, system, ..Model::default() };
    }
    Model { api_key_env: given.api_key_env.or(model.api_key_env.clone()), ..model }
}

/// Those of the user's own settings that were for the old model alone.
pub fn dropped_settings(old: &Model, new: &Model) -> Vec<String> {
    let (old, new) = (json!(old), json!(new));
    let keys = old.as_object().into_iter().flat_map(|old| old.keys());
    let is_own = |key: &&String| !["baseUrl", "name", "api"].contains(&key.as_str());
    keys.filter(is_own).filter(|key| new[key].is_null()).map(|key| format!("model.{key}")).collect()
}
