//! The plugins of `--plugin`, each with its settings from `--set`.

use std::ffi::OsString;
use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Manifest;
use dsh_profile::{Home, PluginEntry};
use dsh_source::npm::Scripts;
use dsh_tool::Assignment;

use crate::building::ensure_built;

#[derive(Default)]
pub struct Extras {
    pub sources: Vec<PathBuf>,
    /// Each with the number of `sources` that came before it.
    pub settings: Vec<(Assignment, usize)>,
}

impl Extras {
    /// From a command line that clap has accepted. Of a global option, it keeps only what was given
    /// to the innermost command, and not in which order.
    pub fn named_in(args: &[OsString]) -> Self {
        let mut extras = Self::default();
        for pair in args.windows(2).take_while(|pair| pair[1] != "--") {
            let value_of = |option: &str| match pair[0] == option {
                true => Some(pair[1].clone()),
                false => Some(pair[1].to_str()?.strip_prefix(option)?.strip_prefix('=')?.into()),
            };
            extras.sources.extend(value_of("--plugin").map(PathBuf::from));
            let setting = value_of("--set").and_then(|word| word.to_str()?.parse().ok());
            extras.settings.extend(setting.map(|setting| (setting, extras.sources.len())));
        }
        extras
    }

    /// Builds what needs building.
    pub async fn entries(&self, home: &Home) -> Result<Vec<PluginEntry>> {
        let (mut manifests, mut entries) = (Vec::new(), Vec::new());
        for source in &self.sources {
            let refusal =
                |error: Diagnostic| error.context(format!("cannot load {}", source.display()));
            let manifest = Manifest::read(source).map_err(refusal)?;
            ensure_built(home, &manifest, Scripts::Off).await.map_err(refusal)?;
            entries.push(PluginEntry::new(manifest.name.clone(), manifest.source().to_owned()));
            manifests.push(manifest);
        }
        for (setting, earlier) in &self.settings {
            assign(setting, *earlier, &Vec::from_iter(&manifests), &mut entries)?;
        }
        Ok(entries)
    }
}

/// Gives a setting to one of several plugins, of which the `earlier` ones were named before it.
pub fn assign(
    setting: &Assignment,
    earlier: usize,
    manifests: &[&Manifest],
    entries: &mut [PluginEntry],
) -> Result<()> {
    let index = taker(manifests, &setting.key, earlier);
    let (manifest, config) = (manifests[index], &mut entries[index].wish.config);
    let refusal = |error: Diagnostic| error.context(format!("cannot configure {}", manifest.name));
    config.extend([manifest.settings.assign(setting).map_err(refusal)?]);
    Ok(())
}

/// The nearest plugin that declares `key`, looking back first. Failing that, the nearest that takes
/// any key, or else the one whose refusal is to be shown.
fn taker(manifests: &[&Manifest], key: &str, earlier: usize) -> usize {
    let nearest_first = (0..earlier).rev().chain(earlier..manifests.len());
    let rank = |&index: &usize| {
        let settings = &manifests[index].settings;
        let is_declared = settings.schema.properties().any(|(name, _)| name == key);
        (!is_declared, settings.check_key(key).is_err())
    };
    nearest_first.min_by_key(rank).expect("`--set` is refused without a plugin")
}
