//! Changing a profile: all of the change, or none of it.

use dsh_diagnostic::{Result, Trouble};
use dsh_manifest::PluginName;
use dsh_os::off_thread;
use dsh_profile::{Profile, save_last_hooks, worth_keeping};
use dsh_tool::Registration;

use crate::host::Host;
use crate::options::{Mode, Options};
use crate::report::{PluginReport, Status};
use crate::supervisor::Verify;

pub struct Change<'a> {
    /// Words a refusal: "cannot `verb` the plugin".
    pub verb: &'a str,
    /// Those that must load for the change to be saved.
    pub plugins: &'a [PluginName],
    pub apply: &'a (dyn Fn(&mut Profile) -> Result<()> + Sync),
}

/// A saved change.
pub struct Changed {
    pub before: Profile,
    pub after: Profile,
    pub is_new_profile: bool,
    /// The state of each plugin that was verified.
    pub plugins: Vec<PluginReport>,
}

/// A host that nothing else uses, to try a change on.
pub struct Trial {
    /// For the caller to look at afterwards, and to close.
    pub host: Host,
}

impl Trial {
    pub fn open(options: Options) -> Self {
        let mode = Mode { is_trial: true, ..Mode::ON_DEMAND };
        let options = Options { extra: Vec::new(), mode, ..options };
        Self { host: Host::open(options, Profile::default()) }
    }

    /// Tries `change` on the `stored` profile, and saves it if its plugins load.
    pub async fn verify_and_save(&self, stored: Profile, change: Change<'_>) -> Result<Changed> {
        let mut tried = stored.clone();
        (change.apply)(&mut tried)?;
        // Loading can take seconds, so it is done before other writers are locked out.
        let mut plugins = self.verify(tried.clone(), &change).await?;
        let (home, name) = (self.host.home().clone(), self.host.profile().clone());
        let mut edit = off_thread(move || home.edit_profile(&name)).await?;
        let (before, is_new_profile) = (edit.profile.clone(), edit.is_new);
        (change.apply)(&mut edit.profile)?;
        if before != stored {
            // A running plugin goes on serving when its reload fails, which would pass for success.
            tried.plugins.retain(|entry| edit.profile.plugins.contains(entry));
            self.host.set_profile(tried);
            plugins = self.verify(edit.profile.clone(), &change).await?;
        }
        edit.seen = plugins.iter().map(|it| (it.name.clone(), it.settings.clone())).collect();
        let after = off_thread(|| edit.save()).await?;
        for plugin in plugins.iter().filter(|plugin| plugin.status == Status::Active) {
            self.keep_hooks(plugin);
        }
        Ok(Changed { before, after, is_new_profile, plugins })
    }

    /// Until now its old hooks were kept beside these. If that stays so, its next load mends it.
    fn keep_hooks(&self, plugin: &PluginReport) {
        let hooks = plugin.extensions.iter().filter_map(|it| match it {
            Registration::Hook(hook) => Some(hook.clone()),
            _ => None,
        });
        let file = self.host.home().hooks_file(self.host.profile(), &plugin.name);
        let _ = save_last_hooks(&file, worth_keeping(hooks.collect(), plugin.permissions.as_ref()));
    }

    async fn verify(&self, profile: Profile, change: &Change<'_>) -> Result<Vec<PluginReport>> {
        let Change { verb, plugins: names, .. } = change;
        self.host.set_profile(profile);
        let mut reports = self.host.plugins(Verify::These(names.to_vec())).await?;
        for report in &reports {
            let has_failed = report.status == Status::Failed && names.contains(&report.name);
            let displaced_by = report.clashes_with.as_ref().filter(|holder| names.contains(holder));
            let culprit = has_failed.then_some(&report.name).or(displaced_by);
            if let (Some(culprit), Some(mut reason)) = (culprit, report.reason.clone()) {
                reason.hint.get_or_insert("correct the plugin, then try again".into());
                return Err(reason
                    .context(format!("cannot {verb} {culprit}"))
                    .or_code(Trouble::NotLoaded));
            }
        }
        reports.retain(|report| names.contains(&report.name));
        Ok(reports)
    }
}
