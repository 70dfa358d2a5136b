//! Runs every check, and prints them.

use std::sync::Arc;

use anyhow::Result;
use dsh_host::{Event, Host, Mode};
use parking_lot::Mutex;

use super::{machine, programs, setup};
use crate::check::{self, Check};
use crate::invocation::{Invocation, with_host};

pub async fn run(dsh: &Invocation) -> Result<()> {
    let (name, profile, of_profile) = setup::profile(dsh);
    let (enforcement, model) = (profile.sandbox, setup::model(dsh, &name, &profile));
    let node = profile.node.as_ref().map(|node| node.path());
    let mut options = dsh.options(name.clone(), Mode::OFFLINE);
    let (known, warnings) = (profile.warnings.clone(), Arc::new(Mutex::new(Vec::new())));
    let noted = warnings.clone();
    options.observer = Arc::new(move |event| match event {
        Event::Warning(warning) if !known.contains(&warning) => noted.lock().push(warning),
        _ => {}
    });
    let checks = with_host(Host::open(options, profile), async |host| {
        let (kernel, programs) =
            tokio::join!(machine::kernel(host, enforcement), programs::all(node));
        let mut checks = vec![kernel];
        checks.extend(programs);
        checks.extend([machine::folders(&dsh.home), machine::workspace(dsh)]);
        checks.extend(of_profile);
        checks.extend(setup::plugins(host).await?);
        checks.extend(warnings.lock().iter().map(|it| Check::of("settings", it, "correct it")));
        checks.push(model);
        Ok(checks)
    });
    check::report(&checks.await?, dsh.json)
}
