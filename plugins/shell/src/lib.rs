//! `shell_run`, and the tools for commands that it leaves in the background.
//!
//! Every command is a [`job::Job`], which reads the [`output::Output`] of a [`tree::Tree`]: the
//! command with all that it starts. A call in the foreground only waits for its job.

mod background;
mod home;
mod job;
#[allow(unsafe_code)]
mod keeper;
mod output;
mod report;
mod rights;
mod run;
mod tree;

use std::sync::Arc;

use dsh_sdk::prelude::*;

fn apply(ctx: &Context) -> Result<()> {
    let jobs = Arc::new(background::Jobs::new(ctx.data_dir()));
    ctx.tools().register(run::tool(ctx, jobs.clone())?)?;
    ctx.tools().register(background::output_tool(jobs.clone()))?;
    ctx.tools().register(background::stop_tool(jobs.clone()))?;
    let log = ctx.log();
    ctx.effect(|| Ok(move || jobs.warn_of_running(log)))?;
    Ok(())
}

dsh_sdk::export_plugin!(apply);
