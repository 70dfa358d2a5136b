//! Scores tools by how near their vectors are to a query's.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_model::{Embedder, Vector};
use dsh_os::off_thread;
use dsh_profile::Embeddings;
use dsh_tool::Definition;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use parking_lot::Mutex;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::task::AbortOnDropHandle;

use crate::vectors::{self, cosine, shortened, silent};

const QUERY_PATIENCE: Duration = Duration::from_secs(3);
/// How long a server that has been too slow is left alone, so that not every search waits for it.
const REST: Duration = Duration::from_secs(30);

type Tools = Arc<[Arc<Definition>]>;
/// It goes on while no search waits for it.
type Gathering = Shared<BoxFuture<'static, Result<Arc<Vec<Vector>>>>>;

/// For as long as the profile names one server.
pub(crate) struct Meanings {
    pub settings: Embeddings,
    embedder: Result<Arc<Embedder>>,
    folder: PathBuf,
    job: Mutex<Option<Job>>,
    rests_until: Mutex<Option<Instant>>,
}

struct Job {
    tools: Tools,
    dimensions: usize,
    vectors: Gathering,
    /// The end of the wait that the first search was allowed. Later ones wait no longer than that.
    due: Instant,
}

impl Meanings {
    pub fn new(settings: Embeddings, folder: PathBuf) -> Self {
        let (embedder, (job, rests_until)) =
            (Embedder::new(&settings).map(Arc::new), Default::default());
        Self { settings, embedder, folder, job, rests_until }
    }

    /// For each tool in order, from 0 for the farthest to 1 for the nearest, since models differ in
    /// how their cosines spread.
    pub async fn scores(&self, tools: &Tools, query: &str, patience: Duration) -> Result<Vec<f32>> {
        let (embedder, due) = (self.embedder.clone()?, Instant::now() + patience);
        let query = self.embed_query(&embedder, query).await?;
        let (gathering, due) = self.gather(&embedder, tools, query.len(), due);
        let vectors = timeout_at(due, gathering).await.map_err(|_| {
            Diagnostic::new(format!("{} has yet to embed all the tools", embedder.site()))
                .hint("search again later; the vectors that have come are kept")
        })??;
        Ok(off_thread(move || {
            let cosines = Vec::from_iter(vectors.iter().map(|tool| cosine(tool, &query)));
            let least = cosines.iter().copied().fold(1.0, f32::min);
            let spread = cosines.iter().map(|it| it - least).fold(0.001, f32::max);
            cosines.iter().map(|it| (it - least) / spread).collect()
        })
        .await)
    }

    async fn embed_query(&self, embedder: &Embedder, query: &str) -> Result<Vector> {
        if self.rests_until.lock().is_none_or(|end| end <= Instant::now()) {
            match timeout(QUERY_PATIENCE, embedder.embed(&[shortened(query)])).await {
                Ok(vectors) => return Ok(vectors?.remove(0)),
                Err(_) => *self.rests_until.lock() = Some(Instant::now() + REST),
            }
        }
        Err(silent(embedder, QUERY_PATIENCE))
    }

    /// Begins again if the tools or the model are others, or the last try has failed.
    fn gather(
        &self,
        embedder: &Arc<Embedder>,
        tools: &Tools,
        dimensions: usize,
        due: Instant,
    ) -> (Gathering, Instant) {
        let mut job = self.job.lock();
        job.take_if(|job| {
            let has_failed = matches!(job.vectors.peek(), Some(Err(_)));
            has_failed || !Arc::ptr_eq(&job.tools, tools) || job.dimensions != dimensions
        });
        let job = job.get_or_insert_with(|| {
            let work =
                vectors::of(tools.clone(), embedder.clone(), dimensions, self.folder.clone());
            let task = AbortOnDropHandle::new(tokio::spawn(work));
            let vectors = async { task.await.map_err(Diagnostic::new)?.map(Arc::new) };
            Job { tools: tools.clone(), dimensions, vectors: vectors.boxed().shared(), due }
        });
        (job.vectors.clone(), job.due)
    }
}
