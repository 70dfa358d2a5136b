//! What a worker is started with: its folders, its sandbox, its environment and `apply`'s context.

use dsh_diagnostic::{IoContext, Result};
use serde_json::json;

use super::confinement::{Confinement, confine, what_debugging_lifts};
use super::launch::Launch;
use super::revision::Revision;
use crate::blame::Blame;
use crate::event::{Event, Level};
use crate::link::{self, Blueprint};
use crate::options::Options;
use crate::report::NEEDS_HOOKS;
use crate::runtime::{Plan, Site};

/// The bytes of a plugin's log that are passed on in a second.
const LOG_RATE: usize = 100 << 10;

impl Launch {
    pub(super) fn site(&self) -> Result<Site> {
        let (Options { home, profile, .. }, recipe) = (&*self.options, &*self.recipe);
        let debugging =
            self.options.debugging.as_ref().filter(|it| it.plugin == recipe.manifest.name);
        Ok(Site {
            home: home.clone(),
            data: home.plugin_data(profile, &recipe.manifest.name),
            workspace: self.options.workspace.folder()?,
            settings: recipe.config.values.clone(),
            is_confined: recipe.permissions.is_some(),
            node: recipe.terms.node.clone(),
            library: None,
            debug_port: debugging.map(|it| it.port),
        })
    }

    pub(super) async fn blueprint<'a>(&'a self, revision: &'a Revision) -> Result<Blueprint<'a>> {
        let (recipe, manifest, site) = (&*self.recipe, &self.recipe.manifest, self.site()?);
        std::fs::create_dir_all(&site.data).cannot("create", &site.data)?;
        let Plan { role, args, code, mut access, .. } = revision.plan.clone();
        access.read.extend(revision.snapshot_folder());
        if site.debug_port.is_some() {
            let text = what_debugging_lifts(&site, &access);
            self.options.emit(Event::Log {
                plugin: manifest.name.clone(),
                level: Level::Info,
                text,
            });
        }
        let login =
            access.login.then(|| site.home.login_folder(&self.options.profile, &manifest.name));
        let Confinement { sandbox, blame, mut environment, facts } =
            confine(&self.options, recipe, &site, access, login.as_ref()).await?;
        environment.push(("PWD", site.workspace.clone().into()));
        // Packages keep their files in what they take for DeepSeek Harness's home.
        environment.extend(manifest.package().map(|_| ("DSH_HOME", site.data.clone().into())));
        let mut context = json!({
            "config": recipe.config.values,
            "pluginDir": manifest.dir.to_string_lossy(),
            "dataDir": site.data.to_string_lossy(),
            "workspace": site.workspace.to_string_lossy(),
        });
        if let Some(facts) = facts {
            context["sandbox"] = facts;
        }
        if let Some(login) = login {
            context["login"] = serde_json::to_value(login).map_err(link::unsendable)?;
        }
        let hook_refusal = (!recipe.may(|has| has.hooks)).then(|| {
            let grant = Blame::grant_command(&self.options, &manifest.name);
            format!("{NEEDS_HOOKS}; the user can give it with `{grant} --hooks`, or with `--hooks` at `add`")
        });
        Ok(Blueprint {
            hook_refusal,
            name: manifest.name.to_string(),
            role,
            args: [vec![manifest.name.as_str().into()], args].concat(),
            variables: &recipe.variables,
            environment,
            folder: site.workspace,
            sandbox,
            blame,
            scripts: &revision.scripts,
            code,
            context,
            secrets: recipe.config.secrets.clone(),
            log_rate: LOG_RATE,
        })
    }
}
