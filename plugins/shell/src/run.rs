//! `shell_run`: from a command line to how it ended and what it printed.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;
use tokio::process::Command;
use tokio::time::{Instant, sleep, timeout};

use crate::background::Jobs;
use crate::job::{Ending, Job, News, Terms, WIND_UP};
use crate::report::Report;
use crate::{home, rights};

const MAX_TIMEOUT_MS: u64 = 3_600_000;
const PROGRESS_PERIOD: Duration = Duration::from_millis(250);
/// Long enough for a command in the background to fail of a slip.
const FIRST_LOOK: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Config {
    shell: String,
    timeout_ms: u64,
    max_output_bytes: usize,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Args {
    /// The command line, such as `make test` or `cd src && wc -l *.c`.
    command: String,
    /// Milliseconds after which the command is ended. Raise it for a long build.
    #[schemars(range(min = 1, max = MAX_TIMEOUT_MS))]
    timeout_ms: Option<u64>,
    /// Leaves it running, as a server must, and gives a `job` at once.
    #[serde(default)]
    background: bool,
}

#[derive(Clone)]
struct Shell {
    config: Arc<Config>,
    workspace: PathBuf,
    home: Vec<(&'static str, Option<PathBuf>)>,
    jobs: Arc<Jobs>,
}

pub fn tool(ctx: &Context, jobs: Arc<Jobs>) -> Result<Tool> {
    let config = Arc::new(ctx.config::<Config>()?);
    let rights = ctx.sandbox().map(|sandbox| rights::describe(sandbox, ctx.workspace()));
    let description = format!(
        "Runs a command with `{} -c` in the workspace, and gives its exit status and output. Call \
         it when you need to build, test or run a program. Each call starts afresh and has no \
         input. All that it starts is ended when it returns, or after {} ms by default, unless it \
         is in the `background`. {}",
        config.shell,
        config.timeout_ms,
        rights.unwrap_or_default(),
    );
    let shell = Shell { config, workspace: ctx.workspace().into(), home: home::prepare(ctx), jobs };
    let tool =
        define_tool_with_call("shell_run", description.trim_end(), async move |args, call| {
            shell.run(args, call).await
        });
    // The tool keeps time itself, so that it can tell what a slow command had printed.
    let limit = Duration::from_millis(MAX_TIMEOUT_MS) + 2 * WIND_UP;
    Ok(tool.output_schema::<Report>().destructive(true).timeout(limit))
}

impl Shell {
    async fn run(
        &self,
        Args { command, timeout_ms, background }: Args,
        call: Call,
    ) -> Result<Report> {
        // Leaves the thread that starts calls, which must be free for the next.
        tokio::task::yield_now().await;
        if background {
            let (id, job) = self.jobs.add(|| self.start(command, timeout_ms, true))?;
            let _ = timeout(FIRST_LOOK, job.ended()).await;
            return self.jobs.report(id, &job, call).await;
        }
        let limit = timeout_ms.unwrap_or(self.config.timeout_ms);
        let job = self.start(command, Some(limit), false)?;
        tokio::select! {
            () = job.ended() => {}
            () = report_progress(&job, call) => {}
        }
        match job.news() {
            News { ending: Some(Ending::TimedOut), stdout, stderr, .. } => Err(Code::ToolTimeout
                .error(format!(
                    "the command was ended after {limit} ms; `timeoutMs` gives it longer\n\
                     stdout:\n{stdout}\nstderr:\n{stderr}"
                ))),
            news => Report::of(&job, news, None, call).await,
        }
    }

    fn start(&self, command: String, limit_ms: Option<u64>, lingers: bool) -> Result<Job> {
        let Config { shell: program, max_output_bytes, .. } = &*self.config;
        let mut shell = Command::new(program);
        shell.arg("-c").arg(&command).current_dir(&self.workspace);
        for (name, value) in &self.home {
            match value {
                Some(value) => shell.env(name, value),
                None => shell.env_remove(name),
            };
        }
        let time_limit = limit_ms.map(Duration::from_millis);
        let terms = Terms { time_limit, max_output_bytes: *max_output_bytes, lingers };
        Job::start(command, shell, terms).with_context(|| format!("cannot start {program}"))
    }
}

async fn report_progress(job: &Job, call: Call) {
    let start = Instant::now();
    loop {
        let line = job.latest_line().await;
        call.progress(start.elapsed().as_secs_f64(), 0.0, &line);
        sleep(PROGRESS_PERIOD).await;
    }
}
