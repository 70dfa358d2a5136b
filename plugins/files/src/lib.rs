//! Tools for the files of the workspace, one to a module.
//!
//! Every path goes through [`Workspace`], which refuses those that lead out of it. [`text`] reads
//! a file however it was saved, and saves it the same way.

mod disk;
mod edit;
mod ignored;
mod list;
mod read;
mod rename;
mod search;
mod text;
mod walk;
mod workspace;
mod write;

use std::sync::Arc;

use dsh_sdk::prelude::*;

use workspace::Workspace;

fn apply(ctx: &Context) -> Result<()> {
    let workspace = Arc::new(Workspace::open(ctx)?);
    for tool in [read::tool, write::tool, edit::tool, list::tool, search::tool, rename::tool] {
        ctx.tools().register(tool(workspace.clone()).open_world(false))?;
    }
    Ok(())
}

dsh_sdk::export_plugin!(apply);
