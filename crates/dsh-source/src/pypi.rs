//! A package of a Python index, by what its installer leaves on disk.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::VENV;
use dsh_profile::Home;

use crate::python::{Installation, distributions};
use crate::server::{Release, is_script_for};
use crate::source::split_requirement;

/// Installs the package alone in `scratch`, since only the user's installer knows their index.
pub(crate) async fn look_up(
    home: &Home,
    spec: &str,
    scratch: &Path,
    may_build: bool,
) -> Result<Release> {
    let venv = scratch.join("venv");
    Installation::of_one(home, spec, &venv).make(may_build).await.map_err(|error| {
        // The scratch folder means nothing to the user.
        Diagnostic { place: None, ..error }
    })?;
    let found =
        distributions(&venv).next().map(|(_, version, info)| (version, info.join("RECORD")));
    let (version, record) = found.ok_or_else(|| Diagnostic::new("nothing was installed"))?;

    let mut programs = BTreeMap::new();
    for line in fs::read_to_string(&record).cannot("read", &record)?.lines() {
        let file = line.split(',').next().and_then(|path| path.strip_prefix("../../../bin/"));
        let Some(program) = file.filter(|file| !file.contains('/')) else { continue };
        // Not by its `#!` line, which names the place where the environment was made.
        let runner = is_script_for(&venv.join("bin").join(program), "python").then_some("python");
        let words = runner.into_iter().chain([program]).map(|it| format!("{VENV}/bin/{it}"));
        programs.insert(program.to_owned(), words.collect());
    }
    let [name, extras, _] = split_requirement(spec);
    let requirement = Some(format!("{name}{extras}=={version}"));
    Ok(Release { name: name.to_lowercase().replace('_', "-"), version, programs, requirement })
}
