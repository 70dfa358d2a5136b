//! `dsh plugin test`.

use std::convert::identity;
use std::fs;
use std::future::pending;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::{Diagnostic, IoContext};
use dsh_eval::{Cases, Verdict};
use dsh_host::{Debugging, Host, Options, Workspace};
use dsh_manifest::Manifest;
use walkdir::WalkDir;

use super::report::{Report, mark, place};
use super::subject::{Subject, build, cases_of, load};
use crate::invocation::{Invocation, with_host};
use crate::terminal::progress::ProgressLine;
use crate::terminal::{self, one_line, plain};

#[derive(Args)]
pub struct Test {
    /// The plugin's folder, or its one file
    #[arg(default_value = ".")]
    dir: PathBuf,
}

impl Test {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let manifest = Manifest::read(&self.dir)?;
        let cases = cases_of(&manifest)?;
        if cases.calls.is_empty() {
            return Err(no_calls(&cases).into());
        }
        build(dsh, &manifest, identity).await?;
        let report = run_calls(dsh, &manifest, &cases, None, pending()).await?;
        let printed =
            if dsh.json { terminal::print_json(&report) } else { summarize(&manifest, &report) };
        terminal::unless_closed(printed)?;
        report.verdict()
    }
}

pub fn no_calls(cases: &Cases) -> Diagnostic {
    let cause = if cases.path.exists() { "has no cases under `calls`" } else { "does not exist" };
    Diagnostic::new(format!("{} {cause}", cases.path.display()))
        .hint("write one, such as `calls: [{tool: greet, arguments: {name: Ada}, expect: {greeting: Hi}}]`")
}

/// Runs the calls in order, on one load of the plugin, and shows each as it ends. Those that have
/// not ended when `abandoned` does are left out.
pub async fn run_calls(
    dsh: &Invocation,
    manifest: &Manifest,
    cases: &Cases,
    debugging: Option<Debugging>,
    abandoned: impl Future<Output = ()>,
) -> Result<Report<Verdict>> {
    let subject = Subject::new(dsh, manifest)?;
    let tried = subject.with_companions(cases.config.clone(), &cases.beside).await?;
    let mut profile = subject.profile_of(subject.with_dependencies(&tried, tried.len()));
    (profile.limits, profile.policy) = (cases.limits.clone(), Default::default());
    let scratch = tempfile::tempdir().cannot("write in", &std::env::temp_dir())?;
    let workspace = match dsh.names_workspace() {
        true => dsh.workspace.clone(),
        false => fresh_workspace(&scratch.path().join("workspace"), cases)?,
    };
    let home = dsh.home.scratch_in(scratch.path().join("home"));
    let host =
        Host::open(Options { home, workspace, debugging, ..subject.options(&tried) }, profile);
    let mut verdicts = Vec::new();
    let mut work = async |host: &Host| {
        load(host, &tried, cases).await?;
        for case in &cases.calls {
            let line = ProgressLine::open();
            let verdict = case.run(host, line.as_ref().map(ProgressLine::listener)).await;
            drop(line);
            if !dsh.json {
                terminal::unless_closed(show(&verdict, &cases.path))?;
            }
            verdicts.push(verdict);
        }
        Ok(())
    };
    with_host(host, async |host| {
        tokio::select! {
            result = work(host) => result,
            () = abandoned => Ok(()),
        }
    })
    .await?;
    Ok(Report::of(verdicts, |verdict| verdict.ok))
}

fn fresh_workspace(folder: &Path, cases: &Cases) -> Result<Workspace, Diagnostic> {
    fs::create_dir(folder).cannot("create", folder)?;
    if let Some(original) = &cases.workspace {
        let blame = |error: Diagnostic| error.at_key(&cases.path, "workspace");
        let original = Workspace::named(original).and_then(|it| it.folder()).map_err(blame)?;
        copy_folder(&original, folder).cannot("copy", &original).map_err(blame)?;
    }
    Workspace::named(folder)
}

fn copy_folder(from: &Path, to: &Path) -> std::io::Result<()> {
    // Listed first, in case the copy is inside the original.
    for entry in WalkDir::new(from).min_depth(1).into_iter().collect::<Result<Vec<_>, _>>()? {
        let (path, kind) = (entry.path(), entry.file_type());
        let copy = to.join(path.strip_prefix(from).unwrap_or(path));
        if kind.is_dir() {
            fs::create_dir(copy)?;
        } else if kind.is_symlink() {
            dsh_os::symlink(&fs::read_link(path)?, &copy)?;
        } else if kind.is_file() {
            fs::copy(path, copy)?;
        } else {
            return Err(std::io::Error::other(format!("{} is not a regular file", path.display())));
        }
    }
    Ok(())
}

fn show(Verdict { name, ok, line, differences, .. }: &Verdict, file: &Path) -> Result<()> {
    let mut text = format!("{}  {}\n", mark(*ok), one_line(name, 100));
    for difference in differences {
        text += &format!("      {}\n", plain(difference).replace('\n', "\n        "));
    }
    if !ok {
        text += &format!("      {}\n", place(file, *line));
    }
    terminal::log::flush();
    terminal::print_styled(&text)
}

pub fn summarize(
    manifest: &Manifest,
    Report { passed, failed, .. }: &Report<Verdict>,
) -> Result<()> {
    terminal::print(format!("Tested {}: {passed} passed, {failed} failed", manifest.name))
}
