//! From a plugin's files to a revision: a snapshot of its library, and a plan for its worker.

use dsh_diagnostic::{IoContext, Result};
use dsh_os::{off_thread, off_thread_if};
use dsh_profile::PluginStore;

use super::launch::Launch;
use super::revision::{Library, Revision};
use super::snapshot::Snapshot;
use crate::inputs::Inputs;
use crate::runtime::{Site, inspect, launcher};

impl Launch {
    pub(super) async fn prepare(&self, inputs: &mut Inputs) -> Result<Revision> {
        let library = self.copy_library(inputs).await?;
        let site = Site { library: library.as_ref().map(|it| it.main.clone()), ..self.site()? };
        let recipe = self.recipe.clone();
        let planning = move || {
            let mut read = Inputs::default();
            (launcher(&recipe.manifest).plan(&site, &mut read), read)
        };
        let is_slow = launcher(&self.recipe.manifest).is_slow_to_plan();
        let (plan, read) = off_thread_if(is_slow, planning).await;
        inputs.extend(read);
        let mut plan = plan?;
        if self.recipe.permissions.is_some() {
            let recipe = self.recipe.clone();
            let is_scanned = recipe.manifest.lone.is_some();
            plan.access
                .read
                .extend(off_thread_if(is_scanned, move || recipe.manifest.own_paths()).await);
        }
        Ok(Revision { plan, library, scripts: Vec::new() })
    }

    async fn copy_library(&self, inputs: &mut Inputs) -> Result<Option<Library>> {
        let manifest = &self.recipe.manifest;
        let files = inspect(manifest).map_err(|error| {
            // A fetched plugin passed this check before it was stored.
            let repair =
                format!("repair its files: `dsh plugin update {} --locked`", manifest.name);
            let is_stored = PluginStore::hold(&self.options.home, &manifest.dir).is_some();
            let blames_a_file = error.place.is_some();
            if is_stored && blames_a_file { error.hint(repair) } else { error }
        })?;
        let Some(main) = files.first().cloned() else { return Ok(None) };
        let libraries = Inputs::of(files);
        *inputs = inputs.union(&libraries);
        let options = self.options.clone();
        let snapshot = off_thread(move || Snapshot::take(&options.home, &libraries)).await;
        let snapshot = snapshot.cannot("copy to the cache", &main)?;
        Ok(Some(Library { main: snapshot.path_of(&main), snapshot }))
    }
}
