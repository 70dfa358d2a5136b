//! Tells a model about the project: its [`instructions`], and its [`skills`].
//!
//! [`search`] finds each `SKILL.md`, and [`skill`] reads it, with its [`front_matter`]. Every file
//! comes through [`disk`], and a [`watch`] tells when to search again.

mod disk;
mod front_matter;
mod instructions;
mod search;
mod skill;
mod skills;
mod watch;

use std::sync::Arc;

use dsh_sdk::define_prompt;
use dsh_sdk::prelude::*;
use dsh_sdk::tokio::task;

use disk::Disk;
use skills::Skills;

#[derive(Deserialize)]
struct Config {
    instructions: Vec<String>,
    skills: Vec<String>,
}

fn apply(ctx: &Context) -> Result<()> {
    let config: Config = ctx.config()?;
    let disk = Arc::new(Disk::new(ctx));
    let files = disk.resolve(&config.instructions);
    let skills = Skills::new(ctx, &disk, disk.resolve(&config.skills));

    // It is there even with nothing to say, so that the host starts this plugin for each session
    // rather than go by what it found in another workspace.
    ctx.register(define_prompt("project", async move |_, _| {
        Ok(task::spawn_blocking(move || instructions::read(&disk, &files)).await?)
    }))?;
    skills.follow()
}

dsh_sdk::export_plugin!(apply);
