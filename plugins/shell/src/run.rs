//! The tool: from a command line to how it ended and what it printed.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{env, fs};

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;
use tokio::process::Command;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until, timeout};

use crate::output::Output;
use crate::tree::Tree;

const MAX_TIMEOUT_MS: u64 = 3_600_000;
/// How long the end of a command may take, beyond its time limit.
const WIND_UP: Duration = Duration::from_secs(5);
const PROGRESS_PERIOD: Duration = Duration::from_millis(250);

#[derive(Clone, Deserialize)]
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
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Finished {
    /// Null if a signal ended the shell.
    exit_code: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    signal: Option<i32>,
    stdout: String,
    stderr: String,
    /// Whether the middle of either stream is left out.
    truncated: bool,
}

pub fn tool(ctx: &Context) -> Result<Tool> {
    let (ctx, config) = (ctx.clone(), ctx.config::<Config>()?);
    let description = format!(
        "Runs a command with `{} -c` in the workspace, and gives its exit status and output. Call \
         it when you need to build, test or run a program. Each call starts afresh and has no \
         input. All that it starts is ended when it returns, or after {} ms by default.",
        config.shell, config.timeout_ms
    );
    let tool = define_tool_with_call("shell_run", description, async move |args, call| {
        run(&ctx, &config, args, call).await
    });
    // The tool keeps time itself, so that it can tell what a slow command had printed.
    let limit = Duration::from_millis(MAX_TIMEOUT_MS) + WIND_UP;
    Ok(tool.output_schema::<Finished>().destructive(true).timeout(limit))
}

async fn run(ctx: &Context, config: &Config, args: Args, call: Call) -> Result<Finished> {
    // Leaves the thread that starts calls, which a flood of output would never give back.
    tokio::task::yield_now().await;
    let limit = args.timeout_ms.unwrap_or(config.timeout_ms);
    let (mut tree, stdout, stderr) = Tree::start(shell(ctx, config, &args.command))
        .with_context(|| format!("cannot start {}", config.shell))?;
    let mut stdout = Output::new(stdout, config.max_output_bytes);
    let mut stderr = Output::new(stderr, config.max_output_bytes);

    let status = watch(&mut tree, [&mut stdout, &mut stderr], limit, call).await;
    // Only a process that has escaped its keeper could hold the pipes open.
    let rest = async { tokio::join!(tree.end(), stdout.drain(), stderr.drain()) };
    let _ = timeout(WIND_UP, rest).await;

    let truncated = stdout.is_truncated() || stderr.is_truncated();
    let (stdout, stderr) = (stdout.into_text(), stderr.into_text());
    let Some(status) = status? else {
        return Err(Code::ToolTimeout.error(format!(
            "the command was ended after {limit} ms; `timeoutMs` gives it longer\n\
             stdout:\n{stdout}\nstderr:\n{stderr}"
        )));
    };
    Ok(Finished { exit_code: status.code(), signal: status.signal(), stdout, stderr, truncated })
}

fn shell(ctx: &Context, config: &Config, command: &str) -> Command {
    let mut shell = Command::new(&config.shell);
    shell.arg("-c").arg(command).current_dir(ctx.workspace());
    // Programs such as git give up when they may not read their settings.
    if env::home_dir().is_none_or(|home| fs::read_dir(home).is_err()) {
        shell.env("HOME", ctx.data_dir()).env_remove("XDG_CONFIG_HOME");
    }
    shell
}

/// Reads the output, and reports the latest line as progress. Gives `None` when time runs out.
async fn watch(
    tree: &mut Tree,
    [stdout, stderr]: [&mut Output; 2],
    limit_ms: u64,
    call: Call,
) -> Result<Option<ExitStatus>> {
    let start = Instant::now();
    let (mut ticks, mut latest) = (interval(PROGRESS_PERIOD), None);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut deadline = std::pin::pin!(sleep_until(start + Duration::from_millis(limit_ms)));
    loop {
        tokio::select! {
            status = tree.status() => return status.map(Some),
            () = &mut deadline => return Ok(None),
            Some(line) = stdout.read() => latest = line.or(latest),
            Some(line) = stderr.read() => latest = line.or(latest),
            _ = ticks.tick(), if latest.is_some() => {
                let line = latest.take().unwrap_or_default();
                call.progress(start.elapsed().as_secs_f64(), 0.0, &line);
            }
        }
    }
}
