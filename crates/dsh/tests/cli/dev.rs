//! `dsh plugin dev`.

use rustix::process::Signal;
use serde_json::json;

use crate::harness::{Dsh, Plugin, Running, wait_until};

fn scaffold(lang: &str) -> Dsh {
    let dsh = Dsh::new();
    dsh.run(["plugin", "new", "hi", "--lang", lang]).success();
    dsh
}

fn dev(dsh: &Dsh, folder: &str) -> Running {
    let dev = dsh.spawn(["plugin", "dev", folder]);
    dev.wait_for("Watching");
    dev
}

#[test]
fn errors_and_findings_show_and_a_running_host_gets_each_good_build() {
    let dsh = scaffold("c");
    dsh.run(["plugin", "add", "./hi"]).success();
    let (mcp, dev) = (dsh.mcp(), dev(&dsh, "hi"));
    let greeting = || mcp.call("greet", json!({ "name": "Ada" })).value()["greeting"].clone();
    dev.wait_for("no findings");

    dsh.edit("hi/plugin.c", "(void)context;", "(void)oops;");
    dev.wait_for("oops");
    assert_eq!(greeting(), "Hello, Ada!");

    dsh.edit("hi/plugin.c", "Hello,", "Bye,");
    dsh.edit("hi/plugin.c", "The name of the person to greet, such as Ada.", "");
    dsh.edit("hi/plugin.c", "(void)oops;", "(void)context;");
    dev.wait_for("Reloaded dsh-plugin-hi");
    dev.wait_for("] greet: ");
    wait_until("the new build to serve", || greeting() == "Bye, Ada!");
    dev.signal(Signal::INT);
    dev.finish().exits(130);
}

#[test]
fn a_script_with_no_build_reloads_and_a_broken_manifest_is_survived() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::script("js", "index.mjs", "export function apply() {}"));
    let dev = dev(&dsh, &folder);
    dsh.edit("js/cordis.yml", "version:", "verison:");
    dev.wait_for("has no `version`");
    dsh.edit("js/cordis.yml", "verison:", "version:");
    dev.wait_for("Reloaded js");
    dsh.write("js/index.mjs", "export function apply() { throw new Error('no luck'); }");
    dev.wait_for("no luck");
}

/// A loop would name the outputs as changed, by the time that several edits have been built.
#[test]
fn what_a_build_writes_starts_no_other() {
    let dsh = Dsh::new();
    let build = "build: echo x >> generated.h; touch out-$$.txt; cat input.c";
    let folder = dsh.create(Plugin::lab("lab").yaml(build).file("input.c", "edit 0"));
    let dev = dev(&dsh, &folder);
    for edit in ["edit 1", "edit 2", "edit 3"] {
        dsh.write("lab/input.c", edit);
        dev.wait_for(edit);
    }
    dev.signal(Signal::INT);
    dev.finish().says("Changed: input.c\n").never_says("Changed: gen").never_says(".txt\n");
}

#[test]
fn an_edit_during_a_build_is_built_too() {
    let dsh = Dsh::new();
    let build = "build: cat input.c; until [ -e ../go ]; do sleep 0.01; done";
    let folder = dsh.create(Plugin::lab("lab").yaml(build).file("input.c", "first draft"));
    let dev = dsh.spawn(["plugin", "dev", &folder]);
    dev.wait_for("first draft");
    dsh.write("lab/input.c", "second draft");
    dsh.write("go", "");
    dev.wait_for("second draft");
}

#[test]
fn an_interrupt_ends_the_compilers() {
    let dsh = Dsh::new();
    let build = "build: cd ..; sh -c 'sleep 600 & touch started; wait'; true";
    let dev = dsh.spawn(["plugin", "dev", &dsh.create(Plugin::lab("lab").yaml(build))]);
    wait_until("the build to start", || dsh.path("started").exists());
    dev.signal(Signal::INT);
    dev.finish().exits(130);
    dsh.wait_for_no_processes();
}

#[test]
fn a_folder_without_a_plugin_is_refused() {
    Dsh::new().run(["plugin", "dev"]).fails_with("cordis.yml");
}
