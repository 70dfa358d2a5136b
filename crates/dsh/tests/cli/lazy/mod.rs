//! A running host starts a plugin when it is called, and stops it when it is idle.

mod idle;
mod listing;
mod slow;

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, PROFILE, Plugin, handler, hook, tool, wait_until};

/// Its one tool has its name, and answers with its arguments.
fn plain(name: &str) -> Plugin {
    Plugin::handling(name, [tool(name, "echo")])
}

/// The plugins have been added, and none has started since.
fn with(plugins: impl IntoIterator<Item = Plugin>) -> Dsh {
    let dsh = Dsh::new();
    for plugin in plugins {
        dsh.add(plugin).success();
    }
    dsh.clear_journal();
    dsh
}

/// Its tools are `NAME_` and those of `tools.json`. It hangs at its start while the file `NAME.slow`
/// exists, and exits if `NAME.broken` does.
fn add_server(dsh: &Dsh, name: &str) {
    dsh.write("scripted.mjs", include_str!("../../fixtures/js/scripted.mjs"));
    dsh.write("tools.json", r#"[{"name":"a"}]"#);
    let script = format!(
        "echo '{name} apply ' >>journal; while [ -e {name}.slow ]; do sleep 0.05; done
         [ ! -e {name}.broken ] && exec node scripted.mjs"
    );
    dsh.run(["plugin", "add", "--mcp", name, "--prefix", name, "--", "sh", "-c", &script])
        .success();
    dsh.clear_journal();
}

fn remove(dsh: &Dsh, file: &str) {
    std::fs::remove_file(dsh.path(file)).unwrap();
}

/// Writes a key into the plugin's entry in the profile.
fn wish(dsh: &Dsh, plugin: &str, key: &str) {
    let profile = dsh.read(PROFILE);
    let line = profile.lines().find(|line| line.ends_with(&format!("- name: {plugin}"))).unwrap();
    let indent = " ".repeat(line.find("name").unwrap());
    dsh.edit(PROFILE, &format!("{line}\n"), &format!("{line}\n{indent}{key}\n"));
}

#[track_caller]
fn ask(mcp: &Mcp, tool: &str) -> Value {
    mcp.call(tool, json!({})).value()
}

#[track_caller]
fn wait_for_no_workers(dsh: &Dsh) {
    wait_until("the workers to end", || dsh.processes().len() == 1);
}

/// Ends the host, which must have sent no notice that the test has not taken.
#[track_caller]
fn finish_unannounced(mcp: Mcp) {
    mcp.tools();
    let run = mcp.finish();
    assert!(run.success().stdout.is_empty(), "{run}");
}
