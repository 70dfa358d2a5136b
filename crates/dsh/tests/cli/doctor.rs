//! `dsh doctor`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::Value;

use crate::harness::{Dsh, PROFILE, Plugin, Run, Site, assert_mentions};

/// With stand-ins for Python and git, which are only asked their versions.
fn user() -> Dsh {
    let dsh = Dsh::with(Plugin::prefixed("lab").yaml("permissions: {write: [$WORKSPACE]}"));
    program(&dsh, "python3", "Python 3.12.3");
    program(&dsh, "git", "git version 2.43.0");
    dsh
}

fn program(dsh: &Dsh, name: &str, version: &str) {
    let path = dsh.path("bin").join(name);
    dsh.write(&path, format!("#!/bin/sh\necho {version}"));
    fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
}

fn doctor(dsh: &Dsh) -> Command {
    let mut command = dsh.command(["doctor", "--json"]);
    let path = format!("{}:{}", dsh.path("bin").display(), std::env::var("PATH").unwrap());
    command.env("PATH", path).env("DEEPSEEK_API_KEY", "sk-0123456789abcdef");
    command
}

/// The name of each check that has failed, with its message and its hint.
#[track_caller]
fn failures(command: &mut Command) -> Vec<(String, String)> {
    let run = Run::of(command);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut rows = run.json().as_array().unwrap().clone();
    rows.retain(|row| row["ok"] != true);
    run.exits(if rows.is_empty() { 0 } else { 1 }).never_says("sk-0123");
    rows.iter()
        .map(|it| (text(&it["check"]), text(&it["message"]) + " " + &text(&it["hint"])))
        .collect()
}

#[track_caller]
fn finds(command: &mut Command, expected: &[(&str, &str)]) {
    let found = failures(command);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for ((check, text), (name, word)) in found.iter().zip(expected) {
        assert_eq!(check, name);
        assert_mentions(text, word);
    }
}

#[test]
fn a_sound_setup_passes_every_check() {
    let rows = Run::of(&mut doctor(&user())).success().json();
    let names: Vec<_> = rows.as_array().unwrap().iter().map(|row| &row["check"]).collect();
    let all = [
        "kernel",
        "node",
        "python",
        "git",
        "folders",
        "workspace",
        "profile",
        "plugin lab",
        "model",
    ];
    assert_eq!(names, all);
}

#[test]
fn each_fault_is_found_with_its_way_forward() {
    let dsh = user();
    let opt_out = "`dsh profile set sandbox=best-effort`";
    finds(
        doctor(&dsh).env("DSH_LANDLOCK_VERSION", "0"),
        &[("kernel", opt_out), ("plugin lab", opt_out)],
    );
    finds(doctor(&dsh).env_remove("DEEPSEEK_API_KEY"), &[("model", "DEEPSEEK_API_KEY")]);
    let install = [("node", "install"), ("python", "install"), ("git", "install")];
    finds(doctor(&dsh).env("PATH", dsh.path("absent")), &install);
    finds(
        doctor(&dsh).env("DSH_HOME", dsh.path("bin/git/home")),
        &[("folders", "DSH_HOME"), ("profile", "")],
    );

    dsh.write("lab/cordis.yml", dsh.read("lab/cordis.yml") + "descripton: x\n");
    finds(&mut doctor(&dsh), &[("settings", "did you mean `description`")]);
    dsh.edit("lab/cordis.yml", "descripton", "description");

    dsh.add(Plugin::errands(None).preset("reads", "bin/git")).success();
    fs::remove_file(dsh.path("bin/git")).unwrap();
    finds(&mut doctor(&dsh), &[("plugin errands", "ENOENT")]);
    dsh.run(["plugin", "disable", "errands"]).success();
    program(&dsh, "node", "v18.19.1");
    dsh.write(PROFILE, dsh.read(PROFILE) + "limit: {}\n");
    finds(&mut doctor(&dsh), &[("node", "18.19.1"), ("profile", "did you mean `limits`")]);
    dsh.write(PROFILE, "plugins: [");
    finds(&mut doctor(&dsh), &[("node", "too old"), ("profile", "profile.yml")]);
}

#[test]
fn it_contacts_nothing_and_lets_no_plugin_do_so() {
    let (dsh, site) = (user(), Site::start());
    let code = format!("export const apply = async () => void await fetch('{}');", site.url());
    for (name, permissions) in [("free", ""), ("held", "permissions: {network: true}")] {
        dsh.add(Plugin::script(name, "index.mjs", &code).yaml(permissions)).success();
    }
    dsh.write(
        "remote/cordis.yml",
        format!("name: remote\nversion: 1.0.0\nmcp: {{url: '{}'}}", site.url()),
    );
    dsh.write(PROFILE, dsh.read(PROFILE) + "- {name: remote, source: ../../../remote}\n");
    dsh.run(["profile", "set", &format!("model.baseUrl={}", site.url())]).success();
    assert_eq!(site.asked().len(), 2);
    let run = Run::of(&mut doctor(&dsh));
    assert_eq!(run.success().stdout.matches("was not tried").count(), 3, "{run}");
    assert_eq!(site.asked(), [""; 0]);
}
