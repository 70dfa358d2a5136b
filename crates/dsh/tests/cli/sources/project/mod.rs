//! `dsh init`, `dsh sync`, and the files that they share. Each user's project is their folder `app`.

mod files;
mod sharing;
mod trust;

use std::path::Path;

use super::*;

const FILE: &str = "app/dsh.yml";
const LOCK: &str = "app/dsh.lock";

fn command_in(dsh: &Dsh, folder: &str, line: &str) -> Command {
    let mut command = confined(dsh, BINARY);
    fs::create_dir_all(dsh.path(folder)).unwrap();
    command.current_dir(dsh.path(folder)).args(shlex::split(line).unwrap());
    command.env("npm_config_offline", "false").env("npm_config_prefer_online", "true");
    command
}

#[track_caller]
fn app(dsh: &Dsh, line: &str) -> Run {
    Run::of(&mut command_in(dsh, "app", line))
}

/// Someone whose project has the lab `lab`, in `tools/lab`.
fn author() -> Dsh {
    let dsh = Dsh::new();
    dsh.create(lab("lab", 1).folder("app/tools/lab"));
    app(&dsh, "init").success();
    app(&dsh, "plugin add tools/lab").success();
    dsh
}

/// Unlike the lab, it writes no journal, so it can be confined.
fn quiet() -> Plugin {
    Plugin::defining("lab", [json!({ "name": "lab_echo" })])
}

fn clone_of(author: &Dsh) -> Dsh {
    let dsh = Dsh::new();
    pull(author, &dsh);
    dsh
}

/// With the files' times, so that no build seems out of date.
fn pull(from: &Dsh, to: &Dsh) {
    Run::of(to.program("cp").arg("-a").arg(from.path("app")).arg(".")).success();
}

/// Packs version `n` of a lab into the project.
fn vendor(dsh: &Dsh, name: &str, n: u32) {
    let archive = pack(dsh, lab(name, n));
    dsh.write(format!("app/vendor/{name}.tgz"), archive);
}

#[track_caller]
fn answer(dsh: &Dsh, call: &str) -> Value {
    app(dsh, &format!("--json tool call {call}")).value()
}

#[track_caller]
fn profile_file(dsh: &Dsh) -> PathBuf {
    let name = app(dsh, "profile current").success().stdout.trim().to_owned();
    dsh.path("home/profiles").join(name).join("profile.yml")
}

/// Both files, the profiles, and the versions in the store.
fn everything(dsh: &Dsh) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let stored = fs::read_dir(dsh.path(STORE)).into_iter().flatten().map(|it| it.unwrap().path());
    let files = [dsh.path(FILE), dsh.path(LOCK)].into_iter().chain(dsh.files("home/profiles"));
    let mut all = Vec::from_iter(files.chain(stored).map(|it| (it.clone(), fs::read(it).ok())));
    all.sort();
    all
}

#[track_caller]
fn changes_nothing(dsh: &Dsh, line: &str, cause: &str) {
    drop(refusal(dsh, line, cause));
}

/// The same, for a closer look.
#[track_caller]
fn refusal(dsh: &Dsh, line: &str, cause: &str) -> Run {
    let (before, run) = (everything(dsh), app(dsh, line));
    run.fails_with(cause);
    assert!(everything(dsh) == before, "{line} has changed something");
    run
}

/// Publishes `js`, whose tool `js_version` tells which of the `versions` of `dep` it has got.
fn publish_js(registry: &Server, versions: &[&str]) -> String {
    npm::publish_as(registry, "dep", versions, json!({}), Vec::new());
    let main = "import { createRequire } from 'node:module';
        const { version } = createRequire(import.meta.url)('dep/package.json');
        export const apply = (ctx) => void ctx.tools.register({ name: 'js_version', execute: () => version });";
    let manifest = "{name: js, version: 1.0.0, main: main.mjs}";
    let files = [file("package/main.mjs", main), file("package/cordis.yml", manifest)].concat();
    npm::publish(registry, "js", 1, json!({ "dependencies": { "dep": "1" } }), files)
}

fn use_registry(dsh: &Dsh, registry: &Server) {
    dsh.write("user/.npmrc", format!("registry={}", registry.url));
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}
