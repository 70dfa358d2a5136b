//! The profiles that are measured, and the commands that more than one topic times on them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{BINARY, Dsh, Model, PROFILE, Plugin, Reply, repository};
use crate::measure::timed;

pub const FIRST_TOOL: &str = "dsh-plugin-first-tool";
/// The tool that every side has. It answers with `result` and `formula`.
pub const ADD: &str = "math_add_calc";

pub fn first_tool() -> Dsh {
    with_first_tool(Dsh::new())
}

/// `count` plugins. first-tool comes last, where a search in order would be slowest.
pub fn of_plugins(count: usize) -> Dsh {
    let dsh = Dsh::new();
    let entry = |n| {
        let name = format!("p{n}");
        dsh.create(defining(&name, 2));
        json!({ "name": name, "source": dsh.path(&name) })
    };
    // Adding them one by one would take quadratic time.
    dsh.write(PROFILE, json!({ "plugins": Vec::from_iter((1..count).map(entry)) }).to_string());
    let dsh = with_first_tool(dsh);
    // Fills the caches of the others.
    list_plugins(&dsh, count);
    dsh
}

/// `count` tools, of which first-tool has two and one other plugin the rest.
pub fn of_tools(count: usize) -> Dsh {
    with_first_tool(Dsh::with(defining("many", count - 2)))
}

/// A model that calls the addition, and then says `done`.
pub fn adding() -> [Reply; 2] {
    [Reply::call(ADD, json!({ "a": 1, "b": 2 })), Reply::text("done")]
}

/// Asserts that the model's latest request gave it the sum.
pub fn check_sum(model: &Model) {
    assert_eq!(serde_json::from_str::<Value>(&model.last().results()[0]).unwrap()["result"], 3);
}

/// The milliseconds that `dsh tool call` takes to add.
pub fn cold_call(dsh: &Dsh) -> f64 {
    let (time, value) = timed_json(dsh, &["tool", "call", ADD, "a=1", "b=2"]);
    assert_eq!(value["result"], 3);
    time
}

/// The milliseconds that `dsh tool call` takes to print a lab's result of so many bytes.
pub fn cold_result(dsh: &Dsh, bytes: usize) -> f64 {
    let (time, value) = timed_json(dsh, &["tool", "call", "big", &format!("bytes={bytes}")]);
    check_big(&value, bytes);
    time
}

pub fn check_big(text: &Value, bytes: usize) {
    // Two of the bytes are quotes.
    assert!(text.as_str() == Some(&"x".repeat(bytes - 2)), "a wrong text");
}

/// The milliseconds that `dsh plugin list` takes to show `count` active plugins.
pub fn list_plugins(dsh: &Dsh, count: usize) -> f64 {
    let (time, rows) = timed_json(dsh, &["plugin", "list", "--json"]);
    let active = rows.as_array().unwrap().iter().filter(|row| row["status"] == "active");
    assert_eq!(active.count(), count);
    time
}

pub fn timed_json(dsh: &Dsh, args: &[&str]) -> (f64, Value) {
    let (time, stdout) = timed(&mut dsh.command(args));
    (time, serde_json::from_str(&stdout).unwrap())
}

/// The tests' copy of `plugins/<name>` is always a debug build. This one is built as the benchmark is.
pub fn built(dsh: &Dsh, name: &str, library: &str) -> String {
    let code = fs::read(Path::new(BINARY).with_file_name(library));
    let manifest = fs::read(repository().join("plugins").join(name).join("cordis.yml"));
    dsh.write(format!("{name}/dist/{library}"), code.expect("`.ci/bench` builds the plugins"));
    dsh.write(format!("{name}/cordis.yml"), manifest.unwrap());
    format!("./{name}")
}

pub fn with_first_tool(dsh: Dsh) -> Dsh {
    dsh.run(["plugin", "add", &built(&dsh, "first-tool", "libfirst_tool.so")]).success();
    // Fills the caches.
    cold_call(&dsh);
    dsh
}

fn defining(name: &str, tools: usize) -> Plugin {
    let tool = |n| {
        // No two schemas are the same, so none can stand in for another.
        let properties = json!({ format!("{name}_text_{n}"): { "type": "string" } });
        json!({
            "name": format!("{name}_{n}"),
            "description": "Returns its arguments.",
            "inputSchema": { "type": "object", "properties": properties },
        })
    };
    Plugin::defining(name, (0..tools).map(tool))
}
