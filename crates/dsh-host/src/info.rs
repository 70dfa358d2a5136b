use dsh_diagnostic::Result;
use dsh_manifest::{Manifest, PluginName, Seen};
use dsh_profile::no_such_plugin;
use dsh_tool::Registration;
use serde_json::{Map, Value, json};

use crate::host::Host;
use crate::supervisor::Verify;

/// Everything about one plugin, as `dsh plugin info --json` prints it.
pub async fn info(host: &Host, name: &PluginName) -> Result<Value> {
    let (home, profile) = (host.home(), host.profile());
    let plugins = host.plugins(Verify::None).await?;
    let plugin = plugins.iter().find(|plugin| plugin.name == *name);
    let plugin =
        plugin.ok_or_else(|| no_such_plugin(name, profile, plugins.iter().map(|p| &p.name)))?;

    let mut facts = json!(plugin);
    for key in ["hooks", "prompts", "skills", "commands", "resources"] {
        let of_kind = plugin.extensions.iter().filter(|it| key == format!("{}s", it.kind()));
        facts[key] = of_kind.map(summary).collect();
    }
    facts["hint"] = json!(plugin.reason.as_ref().and_then(|reason| reason.hint.as_ref()));
    facts["profile"] = json!(profile);
    facts["dataDir"] = json!(home.plugin_data(profile, name));
    if let Ok(mut manifest) = Manifest::read(&plugin.source) {
        let stored = home.read_profile(profile)?;
        let entry = stored.entry(name.as_str());
        let given = entry.map(|entry| entry.config_for(&manifest.settings));
        let ranges = manifest.dependencies.iter();
        let ranges = ranges.map(|(name, range)| (name.to_string(), range.to_string().into()));
        facts["main"] = json!(manifest.main());
        facts["reload"] =
            json!(entry.and_then(|entry| entry.wish.reload).unwrap_or(manifest.reload));
        facts["start"] = json!(plugin.start);
        facts["idleMs"] = json!(entry.and_then(|entry| entry.wish.idle_ms).or(manifest.idle_ms));
        facts["dependencies"] = ranges.collect::<Map<_, _>>().into();
        manifest.settings.seen = manifest.package().map(|_| plugin.settings.clone());
        let (settings, given) = (manifest.settings, given.unwrap_or_default());
        facts["config"] = settings.display(&given);
        facts["settings"] = settings.form(&given);
    }
    Ok(facts)
}

/// What a package's load has shown of its settings. Other plugins declare theirs.
pub async fn settings_seen(host: &Host, manifest: &Manifest) -> Result<Option<Seen>> {
    if manifest.package().is_none() {
        return Ok(None);
    }
    let plugins = host.plugins(Verify::None).await?;
    let plugin = plugins.into_iter().find(|plugin| plugin.name == manifest.name);
    Ok(Some(plugin.map(|plugin| plugin.settings).unwrap_or_default()))
}

/// A definition without its text.
fn summary(registration: &Registration) -> Value {
    let mut summary = match registration {
        Registration::Tool(it) => json!(it),
        Registration::Hook(it) => json!(it),
        Registration::Prompt(it) => json!(it),
        Registration::Skill(it) => json!(it),
        Registration::Command(it) => json!(it),
        Registration::Resource(it) => json!(it),
    };
    if let Value::Object(keys) = &mut summary {
        keys.retain(|key, value| key != "text" && key != "relayed" && !value.is_null());
    }
    summary
}
