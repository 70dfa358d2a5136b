//! What each of the tools answers.

use std::os::unix::process::ExitStatusExt;

use dsh_sdk::prelude::*;

use crate::job::{Ending, Job, News};

/// Of each stream, for the host to find a cause in.
const MAX_EXPLAINED_BYTES: usize = 30 << 10;
const LEFT_BEHIND: &str = "The command left processes running, and they have been ended. To keep \
    one, run it with `background: true`.";

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Names a command in the background, for `shell_output` and `shell_stop`.
    #[serde(skip_serializing_if = "Option::is_none")]
    job: Option<u32>,
    /// Whether that still runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    running: Option<bool>,
    /// Null unless the shell has exited by itself.
    exit_code: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    signal: Option<i32>,
    stdout: String,
    stderr: String,
    /// Whether the middle of either stream is left out.
    truncated: bool,
    /// What the sandbox has probably refused, and how the user can allow it.
    #[serde(skip_serializing_if = "Option::is_none")]
    sandbox: Option<String>,
    /// Says so if the command's processes were ended for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'static str>,
}

impl Report {
    /// `id` is the job's, if it is in the background.
    pub async fn of(job: &Job, news: News, id: Option<u32>, call: Call) -> Result<Self> {
        let (status, note) = match news.ending {
            Some(Ending::Exited(exit)) => {
                (Some(exit.status), exit.left_others.then_some(LEFT_BEHIND))
            }
            Some(Ending::TimedOut) => {
                (None, Some("It was ended, since its `timeoutMs` had passed."))
            }
            Some(Ending::Lost) => bail!("the process that watched over the command was killed"),
            Some(Ending::Stopped) | None => (None, None),
        };
        let has_failed = status.is_some_and(|status| !status.success());
        // A command that succeeds may only be showing an error, as from a log.
        let has_errors_in_stdout = has_failed || id.is_some() || job.command.contains("2>&1");
        let stdout = if has_errors_in_stdout { end_of(&news.stdout) } else { "" };
        let errors = format!("{}\n{stdout}", end_of(&news.stderr));
        let sandbox = match has_failed || !errors.trim().is_empty() {
            true => call.explain_failure(&errors, news.span).await,
            false => None,
        };
        Ok(Self {
            job: id,
            running: id.map(|_| news.ending.is_none()),
            exit_code: status.and_then(|status| status.code()),
            signal: status.and_then(|status| status.signal()),
            stdout: news.stdout,
            stderr: news.stderr,
            truncated: news.is_truncated,
            sandbox,
            note,
        })
    }
}

fn end_of(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_EXPLAINED_BYTES))..]
}
