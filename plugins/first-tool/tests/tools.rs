use dsh_sdk::prelude::*;
use dsh_sdk::testing::TestPlugin;

#[test]
fn sums_are_decimal() {
    let plugin = TestPlugin::load();
    let sum = plugin.value("math_add_calc", json!({ "a": 0.1, "b": 0.2 }));
    assert_eq!(sum, json!({ "result": 0.3, "formula": "0.1 + 0.2 = 0.3" }));
}

#[test]
fn a_number_in_quotes_is_refused() {
    let args = json!({ "a": "1", "b": 2 });
    let message = TestPlugin::load().error("math_add_calc", args, Code::InvalidArgs);
    assert_eq!(message, "a: expected number, got string");
}

#[test]
fn the_time_and_the_timestamp_come_from_one_reading() {
    let time = TestPlugin::load().value("query_current_time", json!({}));
    assert_eq!(time["timezone"], "Asia/Shanghai");
    let seconds = time["timestamp"].as_u64().unwrap() / 1000 + 8 * 3600;
    let clock = format!(" {:02}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    assert!(time["datetime"].as_str().unwrap().ends_with(&clock), "{time}");
}

#[test]
fn an_unknown_zone_and_a_sum_too_large_for_json_are_failures() {
    let plugin = TestPlugin::load();
    let mars = json!({ "timezone": "Mars/Base" });
    assert!(plugin.error("query_current_time", mars, Code::ToolFailed).contains("Mars/Base"));
    let huge = json!({ "a": 1e308, "b": 1e308 });
    assert!(plugin.error("math_add_calc", huge, Code::ToolFailed).contains("too large"));
}
