//! Progress on a terminal, which here has no colours.

use super::author;
use crate::harness::{Dsh, Model, Plugin, Reply};

/// It lasts until there is a file `go`.
const SILENT_BUILD: &str = "build: until [ -e ../go ]; do sleep 0.01; done";

#[test]
fn a_tools_progress_shows_and_is_then_erased() {
    let dsh = Dsh::with(Plugin::lab("lab").file(super::CASES, "calls: [{tool: progress}]"));
    for command in ["tool call progress", "plugin test lab"] {
        dsh.on_terminal(command).finish().success().says(" 50% halfway\r\r\x1b[2K");
    }
    let dumb = dsh.shell_on_terminal("TERM=dumb \"$BINARY\" tool call progress");
    dumb.finish().success().never_says("halfway").never_says("\x1b");
}

#[test]
fn a_silent_build_shows_its_time_but_not_in_a_pipe() {
    let dsh = Dsh::new();
    dsh.create(Plugin::lab("lab").yaml(SILENT_BUILD));
    let piped = dsh.spawn(["plugin", "build", "lab"]);
    piped.wait_for("Building");
    let shown = dsh.on_terminal("plugin build lab");
    shown.wait_for(" s\x08");
    dsh.write("go", "");
    shown.finish().success().says("     \x08");
    assert_eq!(piped.finish().success().stderr.lines().count(), 1);
}

#[test]
fn an_evaluation_counts_its_requests() {
    let model = Model::answering(|_| Reply::text("No"));
    let dsh = author(&model, "Tells the time", "prompts: [{say: a, tool: null}]");
    dsh.on_terminal("plugin eval clock --repeat 3").finish().success().says("Asking: 2 of 3");
}
