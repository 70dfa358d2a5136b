//! The same conversations in chat completions, OpenAI's Responses and Anthropic's Messages.

mod caches;
mod dialects;
mod failures;
mod moves;
mod reasoning;
mod replies;
mod requests;

use std::fs;

use crate::harness::{Dsh, Format, Model, PROFILE, Plugin, Reply};

/// For each format in turn, a new user of the lab whose model gives these replies.
fn each_format(script: &[Reply]) -> impl Iterator<Item = (Format, Dsh, Model)> {
    Format::ALL.into_iter().map(|format| {
        let (dsh, model) = lab_in(format, script);
        (format, dsh, model)
    })
}

fn lab_in(format: Format, script: &[Reply]) -> (Dsh, Model) {
    let (dsh, model) = (Dsh::with(Plugin::lab("lab")), Model::new(script.to_vec()));
    switch(&dsh, &model, format, "name: first");
    (dsh, model)
}

/// Replaces the default profile's model.
fn switch(dsh: &Dsh, model: &Model, format: Format, settings: &str) {
    println!("in {format:?}, with {settings}");
    let profile = fs::read_to_string(dsh.path(PROFILE)).unwrap_or_default();
    let others = profile.split_inclusive('\n').filter(|line| !line.starts_with("model:"));
    dsh.write(PROFILE, others.collect::<String>());
    dsh.use_model(model, &format!("api: {}, {settings}", format.name()));
}
