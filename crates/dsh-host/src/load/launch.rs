//! From a recipe to a worker whose `apply` has succeeded.

use std::sync::{Arc, Once};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::Reload;
use dsh_os::off_thread;
use dsh_tool::Schema;
use dsh_wire::Load;
use serde_json::json;
use tokio::sync::RwLock;
use tokio_util::sync::CancellationToken;

use super::catalogue::{Catalogue, LastLoad};
use super::confinement;
use super::recipe::Recipe;
use super::revision::Revision;
use super::snapshot::Snapshot;
use crate::inputs::Inputs;
use crate::report::NotLoaded;
use crate::runtime::{Plan, Site, inspect, launcher};
use crate::worker::{Drain, Worker};
use crate::{Host, Tool};

pub(crate) struct Launch {
    pub host: Host,
    pub catalogue: Catalogue,
    pub recipe: Arc<Recipe>,
    /// The code that was serving, to start it again whatever is on disk now.
    pub code: Option<Arc<Revision>>,
    pub replaces: Option<Arc<Worker>>,
    /// Read-locked by each of the plugin's workers until it exits.
    pub presence: Arc<RwLock<()>>,
    pub abandoned: CancellationToken,
}

pub(crate) struct Launched {
    /// The files that the attempt read, whether or not it worked.
    pub inputs: Inputs,
    pub result: Result<(Arc<Worker>, Arc<Revision>), NotLoaded>,
}

impl Launch {
    pub async fn run(self) -> Launched {
        let mut inputs = Inputs::of(self.recipe.manifest.code_files());
        let result = self.start(&mut inputs).await;
        if result.is_err() && !self.abandoned.is_cancelled() {
            self.catalogue.forget(&self.recipe);
        }
        Launched { inputs, result }
    }

    async fn start(&self, inputs: &mut Inputs) -> Result<(Arc<Worker>, Arc<Revision>), NotLoaded> {
        let mut code = match self.code.clone().filter(|code| code.is_intact()) {
            Some(code) => code,
            None => Arc::new(self.prepare(inputs).await?),
        };
        if self.recipe.manifest.reload == Reload::Restart {
            self.replaces.iter().for_each(|old| old.unload(Drain::UntilDone));
            let vacated = self.abandoned.run_until_cancelled(self.presence.write()).await;
            drop(vacated.ok_or_else(abandoned)?);
        }
        let presence = self.presence.clone().read_owned().await;
        let (plan, load, sandbox) = self.plan(&code)?;
        let (worker, applied) = Worker::start(
            &self.host,
            self.recipe.clone(),
            (plan, load, code.scripts()),
            sandbox,
            presence,
        )?;
        warm_up_validation();
        let checked = async {
            let applied = applied.await;
            // Even after a failure, since a change to one of these may mend it.
            let scripts = worker.take_scripts();
            scripts.iter().for_each(|script| inputs.extend(Inputs::of_script(script)));
            applied.map_err(|mut error| {
                error.reason.message = code.explain(&error.reason.message);
                error
            })?;
            if self.code.is_none() && !scripts.is_empty() {
                code = Arc::new(Revision::Scripts(scripts));
            }
            Ok::<_, NotLoaded>(self.check_and_record(worker.tools(), inputs).await?)
        };
        let checked = self.abandoned.run_until_cancelled(checked).await;
        checked
            .unwrap_or_else(|| Err(abandoned()))
            .inspect_err(|_| worker.unload(Drain::UntilDeadline))?;
        Ok((worker, code))
    }

    async fn prepare(&self, inputs: &mut Inputs) -> Result<Revision> {
        let files = inspect(&self.recipe.manifest)?;
        let Some(main) = files.first().cloned() else { return Ok(Revision::Scripts(Vec::new())) };
        let libraries = Inputs::of(files);
        inputs.extend(libraries.clone());
        let home = self.host.0.options.home.clone();
        let snapshot = off_thread(move || Snapshot::take(&home, &libraries)).await;
        let snapshot = snapshot.cannot("copy to the cache", &main)?;
        Ok(Revision::Library { main: snapshot.path_of(&main), snapshot })
    }

    fn plan(&self, code: &Revision) -> Result<(Plan, Load, Option<dsh_os::Sandbox>)> {
        let (options, manifest) = (&self.host.0.options, &self.recipe.manifest);
        let data = options.home.plugin_data(&options.profile, &manifest.name);
        std::fs::create_dir_all(&data).cannot("create", &data)?;
        let workspace = std::env::current_dir().cannot("find", ".".as_ref())?;
        let site = Site { home: &options.home, data, workspace, library: code.library() };
        // Frames are JSON, which cannot hold every path.
        let unsendable = |error| {
            Diagnostic::new(format!("cannot start a worker: {error}"))
                .hint("rename the folder, or start dsh in another")
        };
        let mut plan = launcher(manifest).plan(&site).map_err(unsendable)?;
        plan.access.read.extend(code.snapshot_folder());
        let sandbox = confinement::sandbox(&self.recipe, &site, std::mem::take(&mut plan.access))?;
        serde_json::to_writer(std::io::sink(), &sandbox).map_err(unsendable)?;
        let limits = self.host.limits();
        let load = Load {
            code: plan.code.take(),
            apply_ms: limits.apply().as_millis() as u64,
            context: json!({
                "config": self.recipe.config.values,
                "pluginDir": manifest.dir.to_string_lossy(),
                "dataDir": site.data.to_string_lossy(),
                "workspace": site.workspace.to_string_lossy(),
            }),
            max_args: limits.args_bytes(),
            max_result: limits.result_bytes(),
        };
        Ok((plan, load, sandbox))
    }

    /// Compiles the schemas, unless the catalogue shows that these very ones have compiled before.
    async fn check_and_record(&self, tools: Vec<Arc<Tool>>, inputs: &Inputs) -> Result<()> {
        let tools: Vec<_> = tools.iter().map(|tool| tool.definition.clone()).collect();
        let (catalogue, recipe) = (self.catalogue.clone(), self.recipe.clone());
        let record = LastLoad { key: recipe.key.clone(), inputs: inputs.clone(), tools };
        let is_restart = self.code.is_some();
        off_thread(move || {
            if catalogue.recall(&recipe).is_some_and(|last| last.tools == record.tools) {
                return Ok(());
            }
            record.tools.iter().try_for_each(|tool| tool.compile()).map_err(|error| {
                Diagnostic::new(error).hint("correct the schema, and build the plugin again")
            })?;
            // Restarted code may be older than the files on disk.
            if !is_restart {
                catalogue.record(&recipe, &record);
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
