//! A form sends what it shows, and shows what has come of that.

use serde_json::{Value, json};

use super::Page;
use crate::harness::{Dsh, Plugin};

fn taking(parameters: Value) -> Plugin {
    Plugin::defining("taker", [json!({ "name": "take", "parameters": parameters })])
}

#[track_caller]
fn sent(page: &Page) -> Value {
    serde_json::from_str(&page.value("JSON")).unwrap()
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn numbers_are_taken_as_people_write_them_and_an_empty_list_or_object_can_be_sent() {
    let options = json!({ "type": "object", "properties": { "a": { "type": "string" } } });
    let list = json!({ "type": "array", "items": { "type": "string" } });
    let dsh =
        Dsh::with(taking(json!({ "n": { "type": "number" }, "list": list, "options": options })));
    let page = Page::open(&dsh);
    let numbers = json!({ "007": 7, "+5": 5, "-.5": -0.5, "5.": 5, "０": 0, "00.10": 0.1, "0x1": "0x1", ".": "." });
    for (typed, meant) in numbers.as_object().unwrap() {
        page.fill("n", typed);
        assert_eq!(sent(&page), json!({ "n": meant }), "{typed}");
    }
    page.fill("n", "");
    for key in ["list", "options"] {
        page.click(&format!("[data-path={key}] > .caption > button"));
    }
    assert_eq!(sent(&page), json!({ "list": [], "options": {} }));
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn half_written_json_in_an_item_stays_and_stops_the_call() {
    let dsh = Dsh::with(taking(json!({ "all": { "type": "array", "items": { "type": "json" } } })));
    let page = Page::open(&dsh);
    page.fill("JSON", r#"{"all": [1, 2, 3]}"#);
    page.fill("all[1]", "{half");
    page.click(".item:first-child > button");
    assert_eq!(page.value("all[0]"), "{half");
    page.push("Run");
    page.has_focus("[aria-label='all[0]']");
    page.see("[data-path='all[0]'] > .problem", "not valid JSON");
    page.fill("all[0]", "[]");
    page.fill("all[1]", "4");
    page.push("Run");
    page.see(".result", "Succeeded");
    assert_eq!(sent(&page), json!({ "all": [[], 4] }));
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_parameter_that_is_renamed_takes_its_value_along_and_the_focus_stays() {
    let with = |name: &str, help: &str| {
        let source = format!(
            "import {{ defineTool }} from '@deepseek-ai/dsh-core';
            export const apply = (ctx) => void ctx.tools.register(defineTool({{
                name: 'take', description: 'Takes.', execute: (all) => all,
                parameters: {{ {name}: {{ type: 'string' }}, kept: {{ type: 'string', description: '{help}' }} }} }}));"
        );
        Plugin::script("taker", "index.mjs", source)
    };
    let dsh = Dsh::with(with("old", "One"));
    let page = Page::open(&dsh);
    page.fill("old", "a");
    page.fill("kept", "b");
    dsh.create(with("new", "Two"));
    page.see(".runner .notice", r#"old: "a""#);
    page.has_focus("[aria-label=kept]");
    assert_eq!(sent(&page), json!({ "kept": "b" }));
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn on_a_phone_a_long_form_brings_its_problem_its_card_and_its_progress_into_sight() {
    let code = json!({ "type": "string", "pattern": "^a+$", "minLength": 3 });
    let mut parameters: Value = (0..20).map(|n| (format!("code{n}"), code.clone())).collect();
    parameters["code0"]["required"] = true.into();
    let guard = crate::harness::hook("tool.before", &[], json!({ "ask": "Sure?" }));
    let dsh = Dsh::with(taking(parameters));
    dsh.add(Plugin::handling("sentry", [guard])).success();
    let options = json!({ "locale": "zh-CN", "viewport": { "width": 320, "height": 560 } });
    let page = Page::at(dsh.web(), options);
    page.fill("code19", "b");
    page.press("Enter");
    page.see("[data-path=code19] > .problem", "至少需要 3 个字符");
    page.see("[data-path=code19] > .problem", "不符合模式 ^a+$");
    page.has_in_sight("[data-path=code0] > .problem");
    page.has_focus("[aria-label=code0]");

    page.fill("code19", "");
    page.fill("code0", "aaa");
    page.press("Enter");
    page.has_in_sight(".approval .primary");
    page.has_in_sight(".running progress");
    page.push("允许一次");
    page.has_in_sight(".result .badge");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_setting_that_does_not_fit_is_marked_at_its_field() {
    let dsh =
        Dsh::with(Plugin::lab("lab").setting("port", json!({ "type": "integer", "minimum": 1 })));
    let page = Page::in_chinese(&dsh);
    page.go("plugins/lab");
    page.fill("port", "0");
    page.press("Enter");
    page.see("[data-path=port] > .problem", "不能小于 1");
    page.lose(".settings .trouble");
    page.fill("port", "080");
    page.lose(".problem");
    page.press("Enter");
    page.see(".settings", "已保存");
}
