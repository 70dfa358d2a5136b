use std::fs;

use dsh_sdk::prelude::*;
use dsh_sdk::testing::TestPlugin;

#[test]
fn settings_and_the_environment_reach_the_tools() {
    let plugin = TestPlugin::setup().set("word", "你好").env("COLOUR", "teal").load();
    assert_eq!(plugin.value("relay", json!({ "name": "Ada" })), json!({ "name": "你好, Ada!" }));
    assert_eq!(plugin.value("colour", json!({})), "teal");
    assert!(plugin.unload().contains("disposed"));
}

#[test]
fn failures_keep_their_codes() {
    let plugin = TestPlugin::load();
    assert_eq!(plugin.error("greet", json!({ "name": "" }), Code::Denied), "nobody");
    assert_eq!(plugin.call("greet", json!({})).unwrap_err().code, Code::InvalidArgs);
    assert!(TestPlugin::setup().set("wrod", 1).try_load().is_err());
}

#[test]
fn a_file_in_the_workspace_comes_back_attached() {
    let plugin = TestPlugin::load();
    let (workspace, written) = (plugin.workspace(), plugin.write("notes/a.txt", "frozen"));
    assert_eq!(written, workspace.join("notes/a.txt"));
    let output = plugin.call("attach", json!({ "name": "notes/a.txt" })).unwrap();
    let file = &output.attachments[0];
    assert_eq!((&output.value, &*file.media_type, file.size), (&json!(false), "text/plain", 6));
    assert_eq!(fs::read(&file.path).unwrap(), b"frozen");
    drop(plugin);
    assert!(!workspace.exists());
}
