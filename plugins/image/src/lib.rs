//! Tools for images, one to a module. They write no file: each result is an attachment, whose path
//! the next tool can take.
//!
//! A [`Studio`] opens images within the limits, and [`format`] encodes them.

mod convert;
mod crop;
mod format;
mod inspect;
mod resize;
mod studio;

use std::sync::Arc;

use dsh_sdk::prelude::*;

use studio::Studio;

fn apply(ctx: &Context) -> Result<()> {
    let studio = Arc::new(Studio::new(ctx.workspace(), ctx.config()?));
    for tool in [inspect::tool, resize::tool, crop::tool, convert::tool] {
        ctx.tools().register(tool(studio.clone()).read_only().open_world(false))?;
    }
    Ok(())
}

dsh_sdk::export_plugin!(apply);
