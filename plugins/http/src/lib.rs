//! `http_fetch`. The [`client`] follows redirects and connects only where the [`address`] rule
//! lets it; [`body`] decodes what comes back, and [`html`] makes a page readable.

mod address;
mod body;
mod charset;
mod client;
mod elements;
mod fetch;
mod html;
mod proxy;

use dsh_sdk::prelude::*;

fn apply(ctx: &Context) -> Result<()> {
    ctx.tools().register(fetch::tool(ctx)?)?;
    Ok(())
}

dsh_sdk::export_plugin!(apply);
