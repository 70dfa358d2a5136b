//! `dsh tool list` and `show`.

use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin};

fn shop() -> Dsh {
    let item = json!({ "type": "string", "required": true, "description": "What to get." });
    let order =
        json!({ "name": "order", "description": "Orders.", "parameters": { "item": item } });
    Dsh::with(Plugin::defining("shop", [order, json!({ "name": "browse" })]))
}

fn order_schema() -> Value {
    let item = json!({ "type": "string", "description": "What to get." });
    json!({ "type": "object", "properties": { "item": item }, "required": ["item"] })
}

#[test]
fn the_list_is_sorted_by_name_across_plugins() {
    let dsh = shop();
    dsh.add(Plugin::defining("bank", [json!({ "name": "charge" })])).success();
    assert_eq!(dsh.names("tool"), ["browse", "charge", "order"]);
    dsh.run(["tool", "ls"]).success().says("order").says("Orders.").says("shop");
}

#[test]
fn the_list_gives_each_tool_as_json_schema() {
    let tool = &shop().run(["tool", "list", "--json"]).success().json()[1];
    assert_eq!(
        [&tool["name"], &tool["description"], &tool["plugin"]],
        ["order", "Orders.", "shop"]
    );
    assert_eq!(tool["parameters"], order_schema());
}

#[test]
fn show_explains_a_tool_and_its_parameters() {
    let dsh = shop();
    let shown = dsh.run(["tool", "show", "order"]);
    shown.success().says("Orders.").says("item").says("string").says("What to get.");
    let shown = dsh.run(["tool", "show", "order", "--json"]).success().json();
    assert_eq!(shown["parameters"], order_schema());
}

#[test]
fn a_mistyped_tool_name_gets_a_suggestion() {
    let dsh = shop();
    dsh.run(["tool", "show", "ordr"]).fails_with("order");
    dsh.run(["tool", "call", "ordr"]).fails_with("UNKNOWN_TOOL").warns("order");
}

#[test]
fn a_broken_plugin_is_a_warning_beside_the_other_tools() {
    let dsh = shop();
    dsh.add(Plugin::lab("lab")).success();
    dsh.create(Plugin::lab("lab").preset("apply", "crash"));
    dsh.run(["tool", "list"]).success().warns("lab");
    assert_eq!(dsh.names("tool"), ["browse", "order"]);
}
