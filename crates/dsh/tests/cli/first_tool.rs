//! The example plugin, as the README uses it.

use serde_json::json;

use crate::harness::{Dsh, Plugin};

#[test]
fn the_first_steps_work_in_order() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::first_tool());
    dsh.run(["tool", "call", "query_current_time", "--plugin", &folder]).success();
    dsh.run(["plugin", "--profile", "web", "add", &folder]).success().says("math_add_calc");
    dsh.run(["plugin", "--profile", "web", "list"]).success().says("dsh-plugin-first-tool");
    dsh.run(["profile", "use", "web"]).success();
    let sum = dsh.run(["tool", "call", "math_add_calc", "a=0.1", "b=0.2"]).success().json();
    assert_eq!(sum, json!({ "result": 0.3, "formula": "0.1 + 0.2 = 0.3" }));
    dsh.run(["plugin", "remove", "dsh-plugin-first-tool"]).success();
    assert!(dsh.names("tool").is_empty());
}
