//! `shell_run`. A [`tree::Tree`] is a command with all that it starts, and an [`output::Output`]
//! is what is kept of one of its streams.

#[allow(unsafe_code)]
mod keeper;
mod output;
mod run;
mod tree;

use dsh_sdk::prelude::*;

fn apply(ctx: &Context) -> Result<()> {
    ctx.tools().register(run::tool(ctx)?)?;
    Ok(())
}

dsh_sdk::export_plugin!(apply);
