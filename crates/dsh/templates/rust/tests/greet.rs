use dsh_sdk::prelude::*;
use dsh_sdk::testing::TestPlugin;

#[test]
fn it_greets_by_name() {
    let plugin = TestPlugin::load();
    let result = plugin.value("greet", json!({ "name": "Ada" }));
    assert_eq!(result["greeting"], "Hello, Ada!");
}

#[test]
fn the_name_is_required() {
    let message = TestPlugin::load().error("greet", json!({}), Code::InvalidArgs);
    assert_eq!(message, "name: required");
}
