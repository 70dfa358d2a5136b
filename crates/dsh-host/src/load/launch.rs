//! From a recipe to a worker whose `apply` has succeeded.

use std::sync::{Arc, Once};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Reload;
use dsh_os::{Gap, off_thread};
use dsh_profile::PluginStore;
use dsh_tool::{HandlerKind, Registration, Schema};
use futures_util::future::BoxFuture;
use tokio::sync::RwLock;
use tokio_util::sync::CancellationToken;

use super::catalogue::{Catalogue, LastLoad};
use super::recipe::Recipe;
use super::revision::{Claim, Revision};
use crate::inputs::Inputs;
use crate::link::{self, Drain, Link, Ties};
use crate::options::Options;
use crate::report::{NEEDS_NETWORK, NotLoaded, Status};
use crate::runtime::launcher;

pub(crate) struct Launch {
    pub options: Arc<Options>,
    pub ties: Ties,
    pub catalogue: Catalogue,
    pub recipe: Arc<Recipe>,
    /// The code that was serving, to start it again whatever is on disk now.
    pub restarts: Option<Arc<Revision>>,
    pub replaces: Option<Arc<Link>>,
    /// A worker that was stopped. Its effects may be saving what `apply` is to read.
    pub follows: Option<Arc<Link>>,
    /// What has been listed for the plugin while no worker served it.
    pub listed: Vec<Registration>,
    /// Whether the catalogue goes on vouching for it if this fails, so that later hosts list it too.
    pub stays_listed: bool,
    pub claim: Claim,
    /// Read-locked by each of the plugin's workers until it exits.
    pub presence: Arc<RwLock<()>>,
    pub abandoned: CancellationToken,
}

pub(crate) struct Launched {
    pub recipe: Arc<Recipe>,
    /// The files that the attempt read, whether or not it worked.
    pub inputs: Inputs,
    pub claim: Claim,
    pub result: Result<(Arc<Link>, Arc<Revision>), NotLoaded>,
}

/// Tells how `apply` went.
type Applied = BoxFuture<'static, Result<(), NotLoaded>>;

impl Launch {
    pub async fn run(self) -> Launched {
        let mut inputs = self.recipe.code_files(&self.options);
        let result = self.load(&mut inputs).await;
        let is_telling = !self.abandoned.is_cancelled() && !self.options.mode.is_offline;
        if result.is_err() && is_telling && !self.stays_listed {
            self.catalogue.forget(&self.recipe);
        }
        Launched { recipe: self.recipe, inputs, claim: self.claim, result }
    }

    async fn load(&self, inputs: &mut Inputs) -> Result<(Arc<Link>, Arc<Revision>), NotLoaded> {
        let revision = match self.restarts.clone().filter(|revision| revision.is_intact()) {
            Some(revision) => revision,
            None => Arc::new(self.prepare(inputs).await?),
        };
        self.make_room().await?;
        let (link, applied) = self.start_worker(&revision).await?;
        warm_up_validation();
        let loaded = async {
            let revision = self.await_apply(&link, applied, revision, inputs).await?;
            link.hold_to_limits().await.map_err(|excess| Diagnostic::new(excess.message))?;
            self.check_and_record(&link, inputs).await?;
            Ok(revision)
        };
        let loaded = self.abandoned.run_until_cancelled(loaded).await;
        match loaded.unwrap_or_else(|| Err(abandoned())) {
            Ok(revision) => {
                self.warn_if_cut_off(&link);
                Ok((link, revision))
            }
            Err(failure) => {
                link.unload(Drain::UntilDeadline);
                Err(self.explained(&link, failure).await)
            }
        }
    }

    fn warn_if_cut_off(&self, link: &Link) {
        if link.gaps().contains(&Gap::Hosts) {
            let warning = Diagnostic::new(Gap::Hosts.meaning()).context(&self.recipe.manifest.name);
            self.options.warn(warning.hint("see why with `dsh doctor`"));
        }
    }

    async fn explained(&self, link: &Link, mut failure: NotLoaded) -> NotLoaded {
        let is_remote = launcher(&self.recipe.manifest).may_recover();
        if self.options.mode.is_offline && (is_remote || link.has_sought_the_network()) {
            return NotLoaded { status: Status::Pending, ..Diagnostic::new(NEEDS_NETWORK).into() };
        }
        // In the message, since `plugin list` and a call's error show no hints.
        if let Some(advice) = link.explain_load(&failure.reason.message).await {
            failure.reason.message += &format!("\n{advice}");
            failure.reason.hint = Some("allow that, if you trust the plugin with it".into());
        }
        failure
    }

    /// With `reload: restart`, waits until the plugin has no worker.
    async fn make_room(&self) -> Result<(), NotLoaded> {
        if let Some(stopped) = &self.follows {
            self.abandoned.run_until_cancelled(stopped.exited()).await.ok_or_else(abandoned)?;
        }
        if self.recipe.manifest.reload != Reload::Restart {
            return Ok(());
        }
        if let Some(old) = &self.replaces {
            old.unload(Drain::UntilDone);
        }
        let vacated = self.abandoned.run_until_cancelled(self.presence.write()).await;
        vacated.map(drop).ok_or_else(abandoned)
    }

    async fn start_worker(&self, revision: &Revision) -> Result<(Arc<Link>, Applied)> {
        let presence = self.presence.clone().read_owned().await;
        let stored = PluginStore::hold(&self.options.home, &self.recipe.manifest.dir);
        let (link, applied) = link::start(self.blueprint(revision).await?, self.ties.clone())?;
        let (worker, options) = (link.clone(), self.options.clone());
        self.ties.lifetime.tasks.spawn(async move {
            worker.exited().await;
            drop(presence);
            // The command that replaced this version could not free it while it ran.
            if stored.map(drop).is_some() && options.mode.watches {
                off_thread(move || PluginStore::free_put_off(&options.home)).await;
            }
        });
        Ok((link, Box::pin(applied)))
    }

    /// Gives the code that the worker has turned out to run.
    async fn await_apply(
        &self,
        link: &Link,
        applied: Applied,
        revision: Arc<Revision>,
        inputs: &mut Inputs,
    ) -> Result<Arc<Revision>, NotLoaded> {
        let limit = self.ties.limits.borrow().apply();
        let applied = tokio::time::timeout(limit, applied).await.unwrap_or_else(|_| {
            Err(Diagnostic::new(format!("`apply` did not return within {} ms", limit.as_millis()))
                .hint("do slow work at the first call, or raise `limits.applyMs` with `dsh profile set`")
                .into())
        });
        let mut scripts = link.take_scripts();
        // Even after a failure, since a change to one of these may mend it.
        if !scripts.is_empty() {
            let stamped: Vec<_>;
            (stamped, scripts) =
                off_thread(|| (scripts.iter().map(Inputs::of_script).collect(), scripts)).await;
            for file in stamped {
                inputs.extend(file);
            }
        }
        if let Err(mut failure) = applied {
            failure.reason.message = revision.explain(&failure.reason.message);
            return Err(failure);
        }
        let is_new = self.restarts.is_none() && !scripts.is_empty();
        let plan = || revision.plan.clone();
        Ok(if is_new {
            Arc::new(Revision { plan: plan(), library: None, scripts })
        } else {
            revision
        })
    }

    /// Checks what it has registered, unless the catalogue shows that the very same has passed before.
    async fn check_and_record(&self, link: &Arc<Link>, inputs: &Inputs) -> Result<()> {
        let registrations = Vec::from_iter(link.handlers().into_iter().map(|(_, it)| it));
        let (catalogue, recipe) = (self.catalogue.clone(), self.recipe.clone());
        let (key, inputs, gaps) = (recipe.key.clone(), inputs.clone(), link.gaps());
        let mut load = LastLoad { key, inputs, registrations, gaps, remarks: link.remarks() };
        // Restarted code may be older than the files on disk, and offline it may offer less.
        let is_usual = self.restarts.is_none() && !self.options.mode.is_offline;
        let (link, listed) = (link.clone(), self.listed.clone());
        off_thread(move || {
            link.adopt(listed);
            if catalogue.recall(&recipe).is_some_and(|last| {
                last.registrations == load.registrations
                    && last.gaps == load.gaps
                    && last.remarks == load.remarks
            }) {
                return Ok(());
            }
            for registration in &load.registrations {
                registration.check().map_err(|error| {
                    Diagnostic::new(error).hint("correct the schema, and build the plugin again")
                })?;
            }
            if load.registrations.iter().any(|it| it.kind() == HandlerKind::Hook) {
                load.inputs.extend(Inputs::of_folder(recipe.manifest.source()));
            }
            if is_usual {
                catalogue.record(&recipe, &load);
            }
            Ok(())
        })
        .await
    }
}

/// A process's first schema takes far longer to compile than any other, since the meta-schema is
/// compiled with it. That can be done while the first worker starts.
fn warm_up_validation() {
    static BEGUN: Once = Once::new();
    BEGUN.call_once(|| drop(tokio::task::spawn_blocking(|| Schema::any_object().check())));
}

fn abandoned() -> NotLoaded {
    Diagnostic::new("the load was abandoned").into()
}
