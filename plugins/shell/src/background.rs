//! The commands in the background, and the tools that read and stop them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dsh_sdk::prelude::*;
use dsh_sdk::{Log, Tool};
use tokio::time::timeout;

use crate::job::{Job, WIND_UP};
use crate::report::Report;

const MAX_JOBS: usize = 32;
const MAX_WAIT_MS: u64 = 600_000;

/// A job is kept until its end has been read, or its place is needed.
pub struct Jobs {
    by_id: Mutex<BTreeMap<u32, Arc<Job>>>,
    /// Holds the last id, so that one from before a reload names no other job after it.
    counter: PathBuf,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Read {
    /// The `job` that `shell_run` gave.
    job: u32,
    /// Milliseconds to wait, if there is nothing new yet.
    #[serde(default)]
    #[schemars(range(max = MAX_WAIT_MS))]
    wait_ms: u64,
}

#[derive(Deserialize, JsonSchema)]
struct Stop {
    /// The `job` that `shell_run` gave.
    job: u32,
}

pub fn output_tool(jobs: Arc<Jobs>) -> Tool {
    let tool = define_tool_with_call(
        "shell_output",
        "Gives what a job in the background has printed since it was last read, and whether it \
         still runs. Call it when you need to know whether a server is ready or a build is done.",
        async move |args: Read, call| {
            let job = jobs.find(args.job)?;
            let _ = timeout(Duration::from_millis(args.wait_ms), job.has_news()).await;
            jobs.report(args.job, &job, call).await
        },
    );
    let limit = Duration::from_millis(MAX_WAIT_MS) + WIND_UP;
    tool.output_schema::<Report>().read_only().open_world(false).timeout(limit)
}

pub fn stop_tool(jobs: Arc<Jobs>) -> Tool {
    let tool = define_tool_with_call(
        "shell_stop",
        "Kills a job in the background with all that it has started, and gives the rest of its \
         output. Call it when you are done with a server or a watcher.",
        async move |args: Stop, call| {
            let job = jobs.find(args.job)?;
            job.stop().await;
            jobs.report(args.job, &job, call).await
        },
    );
    tool.output_schema::<Report>().destructive(false).open_world(false)
}

impl Jobs {
    pub fn new(data_dir: &Path) -> Self {
        Self { by_id: Mutex::default(), counter: data_dir.join(".last-job") }
    }

    /// Nothing is started unless there is room for it.
    pub fn add(&self, start: impl FnOnce() -> Result<Job>) -> Result<(u32, Arc<Job>)> {
        let mut jobs = self.lock();
        if jobs.len() >= MAX_JOBS {
            let ended = jobs.iter().find_map(|(id, job)| job.has_ended().then_some(*id));
            let full = format!("{MAX_JOBS} commands are in the background; stop one first");
            jobs.remove(&ended.ok_or_else(|| Code::LimitExceeded.error(full))?);
        }
        let last = fs::read_to_string(&self.counter).ok().and_then(|text| text.parse().ok());
        let id = last.max(jobs.keys().last().copied()).unwrap_or(0).saturating_add(1);
        let _ = fs::write(&self.counter, id.to_string());
        let job = Arc::new(start()?);
        jobs.insert(id, job.clone());
        Ok((id, job))
    }

    pub async fn report(&self, id: u32, job: &Job, call: Call) -> Result<Report> {
        let news = job.news();
        if news.ending.is_some() {
            self.lock().remove(&id);
        }
        Report::of(job, news, Some(id), call).await
    }

    /// They end with this process.
    pub fn warn_of_running(&self, log: Log) {
        for (id, job) in self.lock().iter().filter(|(_, job)| !job.has_ended()) {
            log.warn(format!("job {id} ends with the plugin: {:.100}", job.command));
        }
    }

    fn find(&self, id: u32) -> Result<Arc<Job>> {
        let jobs = self.lock();
        jobs.get(&id).cloned().ok_or_else(|| {
            let each = jobs.iter().map(|(id, job)| format!("\n{id}: {:.100}", job.command));
            let others = if jobs.is_empty() { "none".into() } else { each.collect::<String>() };
            Code::InvalidArgs.error(format!(
                "there is no job {id}: its end has been read, or it was killed when the plugin \
                 loaded again, as after a grant or past a limit on memory or processes. The jobs \
                 are: {others}"
            ))
        })
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<u32, Arc<Job>>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
