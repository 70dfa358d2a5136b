//! `file_batch_rename`.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;
use rustix::fs::{CWD, RenameFlags, renameat_with};
use rustix::io::Errno;

use crate::Workspace;
use crate::workspace::names_folder;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Args {
    /// The renames. They count as simultaneous, so two files can swap names.
    #[schemars(length(min = 1, max = 1000))]
    renames: Vec<Rename>,
    /// Checks the renames and changes nothing.
    #[serde(default)]
    dry_run: bool,
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct Rename {
    /// A file, folder or link, relative to the workspace, such as `IMG_01.jpg`.
    from: String,
    /// Its whole new path, such as `trip/01.jpg`. Missing folders are made.
    to: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Renamed {
    renames: Vec<Rename>,
    dry_run: bool,
}

struct Move {
    from: PathBuf,
    to: PathBuf,
}

pub fn tool(workspace: Arc<Workspace>) -> Tool {
    define_blocking_tool(
        "file_batch_rename",
        "Renames or moves files and folders within the workspace. It never overwrites: if any \
         rename collides, none is made. Call it when one or many things need new names or places, \
         with `dryRun` first to check a large batch.",
        move |args, call| rename(&workspace, args, call),
    )
    .output_schema::<Renamed>()
    .destructive(true)
}

fn rename(workspace: &Workspace, Args { renames, dry_run }: Args, call: Call) -> Result<Renamed> {
    let _lock = workspace.lock();
    let resolve = |Rename { from, to }: &Rename| {
        let step = Move { from: workspace.resolve_entry(from)?, to: workspace.resolve_entry(to)? };
        ensure!(
            !names_folder(to) || step.from.is_dir(),
            "nothing was renamed: `{to}` names a folder: add the file's name"
        );
        Ok(step)
    };
    let moves = renames.iter().map(resolve).collect::<Result<Vec<_>>>()?;
    let problems = problems(workspace, &moves);
    ensure!(problems.is_empty(), "nothing was renamed: {}", problems.join("; "));
    if !dry_run {
        call.check_cancelled()?;
        perform(workspace, &steps(&moves))?;
    }
    let name = |path| workspace.name(path);
    let renames = moves.iter().map(|Move { from, to }| Rename { from: name(from), to: name(to) });
    Ok(Renamed { renames: renames.collect(), dry_run })
}

fn problems(workspace: &Workspace, moves: &[Move]) -> Vec<String> {
    let (mut sources, mut targets, mut problems) = (HashSet::new(), HashSet::new(), Vec::new());
    let mut note = |is_so: bool, path: &Path, problem: &str| {
        problems.extend(is_so.then(|| format!("`{}` {problem}", workspace.name(path))));
    };
    for Move { from, to } in moves {
        let near =
            lookalike::suggest(workspace.root(), from).map(|question| format!(": {question}"));
        note(!exists(from), from, &format!("does not exist{}", near.unwrap_or_default()));
        note(!sources.insert(&**from), from, "is renamed twice");
        note(!targets.insert(&**to), to, "is the new name of two things");
    }
    for Move { from, to } in moves {
        note(exists(to) && !sources.contains(&**to), to, "already exists");
        for path in [from, to] {
            let mut above = path.ancestors().skip(1);
            let is_nested = above.any(|path| sources.contains(path) || targets.contains(path));
            note(is_nested, path, "is inside something else that is renamed");
        }
        let nearest = to.ancestors().skip(1).find(|path| exists(path));
        note(!nearest.is_some_and(Path::is_dir), to, "is below a file");
    }
    problems
}

/// What is in another's way goes to a temporary name first, which also untangles any cycle.
fn steps(moves: &[Move]) -> Vec<Move> {
    let moves: Vec<_> = moves.iter().filter(|Move { from, to }| from != to).collect();
    let targets: HashSet<_> = moves.iter().map(|step| &step.to).collect();
    let (mut aside, mut onward) = (Vec::new(), Vec::new());
    for Move { from, to } in moves {
        let mut current = from.clone();
        if targets.contains(from) {
            current.set_file_name(format!(".dsh-{:016x}", RandomState::new().hash_one(from)));
            aside.push(Move { from: from.clone(), to: current.clone() });
        }
        onward.push(Move { from: current, to: to.clone() });
    }
    aside.into_iter().chain(onward).collect()
}

/// If a step fails, those before it are undone.
fn perform(workspace: &Workspace, steps: &[Move]) -> Result<()> {
    for (index, Move { from, to }) in steps.iter().enumerate() {
        let Err(error) = shift(from, to) else { continue };
        let undone = steps[..index].iter().rev();
        let stranded: Vec<_> = undone
            .filter(|Move { from, to }| shift(to, from).is_err())
            .map(|Move { from, to }| [from, to].map(|path| workspace.name(path)).join(" is now "))
            .collect();
        let state = if stranded.is_empty() { "nothing was renamed" } else { &stranded.join("; ") };
        bail!("cannot make `{}`: {error}; {state}", workspace.name(to));
    }
    Ok(())
}

fn shift(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    match renameat_with(CWD, from, CWD, to, RenameFlags::NOREPLACE) {
        // Network file systems lack the flag.
        Err(Errno::INVAL) if !exists(to) => Ok(fs::rename(from, to)?),
        result => Ok(result?),
    }
}

/// Unlike `Path::exists`, this is true of a link that leads nowhere.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
