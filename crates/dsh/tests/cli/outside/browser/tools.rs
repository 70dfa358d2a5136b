use serde_json::{Value, json};

use super::Page;
use crate::harness::{BINARY, Dsh, Model, Plugin, Reply, Run, assert_mentions};

fn orders() -> Plugin {
    let item = json!({ "type": "object", "properties": { "count": { "type": "integer" } } });
    let parameters = json!({
        "id": { "type": "integer", "required": true },
        "note": { "type": "string" },
        "speed": { "type": "string", "enum": ["slow", "fast"] },
        "items": { "type": "array", "items": item },
    });
    let order = json!({ "name": "order", "description": "Orders.", "parameters": parameters });
    Plugin::defining("orders", [order, json!({ "name": "refund", "description": "Pays back." })])
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn with_no_model_it_opens_on_a_form_that_shows_problems_at_their_fields() {
    let dsh = Dsh::with(orders());
    let page = Page::open(&dsh);
    page.see("header .model", "Set up a model");
    page.push("Add an item");
    page.fill("items[0].count", "many");
    page.push("Run");
    page.see("[data-path=id] > .problem", "required");
    page.see("[data-path='items[0].count'] > .problem", "expected integer, got string");
    page.audit("problems");

    page.fill("items[0].count", "2");
    page.lose("[data-path='items[0].count'] > .problem");
    page.step(&["select", "[aria-label=speed]", "fast"]);
    page.fill("id", "7");
    page.press("Enter");
    page.see(".result", "Succeeded");
    page.lose(".problem");
    let sent: Value = serde_json::from_str(&page.value("JSON")).unwrap();
    assert_eq!(sent, json!({ "items": [{ "count": 2 }], "speed": "fast", "id": 7 }));
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn large_integers_and_quotes_survive_the_form_the_result_and_the_copied_command() {
    let dsh = Dsh::with(orders());
    let page = Page::open(&dsh);
    page.fill("JSON", r#"{"id": 9007199254740993, "undeclared": -9223372036854775807}"#);
    assert_eq!(page.value("id"), "9007199254740993");
    page.fill("id", "18446744073709551615");
    page.fill("note", "it's $HOME");
    page.push("Run");
    page.see(".result", "18446744073709551615");
    page.see(".result", "-9223372036854775807");

    page.push("Copy as command");
    page.see("button", "Copied");
    let copied = page.evaluate("copied");
    let line = copied.as_str().unwrap().replacen("dsh", BINARY, 1);
    let expected = json!({ "id": u64::MAX, "undeclared": -i64::MAX, "note": "it's $HOME" });
    assert_eq!(Run::of(dsh.program("sh").args(["-c", &line])).success().json(), expected);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_tool_is_found_run_and_cancelled_from_the_keyboard() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let page = Page::open(&dsh);
    page.see(".links", "patient");
    for key in ["/", "p", "a", "t", "i", "e", "ArrowDown"] {
        page.press(key);
    }
    page.has_focus(".links a");
    page.press("Enter");
    page.see(".tally", "1 tool");
    page.see("h1", "patient");
    page.fill("ms", "500000");
    page.press("Control+Enter");
    dsh.wait_for_journal("sleeping");
    for key in ["Tab", "Tab", "Tab"] {
        page.press(key);
    }
    assert_mentions(page.evaluate("document.activeElement.innerText").as_str().unwrap(), "Cancel");
    page.press("Enter");
    page.see(".result", "Cancelled.");
    dsh.wait_for_journal("cancelled");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_long_form_keeps_run_and_the_json_in_sight_and_a_field_lists_all_its_problems() {
    let code = json!({ "type": "string", "pattern": "^a+$", "minLength": 3 });
    let parameters: Value = (0..30).map(|n| (format!("code{n}"), code.clone())).collect();
    let dsh =
        Dsh::with(Plugin::defining("long", [json!({ "name": "a", "parameters": parameters })]));
    let page = Page::open(&dsh);
    page.fill("code15", "b");
    page.press("Enter");
    page.see("[data-path=code15] > .problem", "^a+$");
    page.see("[data-path=code15] > .problem", "3");
    let in_sight = "[...document.querySelectorAll('.raw, .runner .primary')]
        .map((it) => it.getBoundingClientRect()).map((it) => it.top > 0 && it.bottom < innerHeight)";
    assert_eq!(page.evaluate(in_sight), json!([true, true]));
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn the_search_is_the_one_that_a_model_has() {
    let dsh = Dsh::with(crate::search::office());
    let best = dsh.run(["--json", "tool", "search", "will it be raining"]).json()[0]["name"].take();
    let page = Page::open(&dsh);
    page.fill("Search tools", "will it be raining");
    page.press("Enter");
    page.see("h1", best.as_str().unwrap());
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_call_becomes_a_case_and_the_model_is_evaluated_on_it() {
    let model = Model::answering(|request| match request.body.to_string().contains("my money") {
        true => Reply::call("order", json!({ "id": 1 })),
        false => Reply::call("order", json!({ "id": 7 })),
    });
    let dsh = Dsh::with(orders());
    dsh.use_model(&model, "name: mock");
    let page = Page::open(&dsh);
    page.go("tools/order");
    page.push("Evaluate");
    page.see(".job", "This plugin has no prompts yet");
    page.push("Dismiss");
    for (tool, arguments, say) in
        [("order", r#"{"id": 7}"#, "Order 7"), ("refund", "{}", "I want my money")]
    {
        page.go(&format!("tools/{tool}"));
        page.fill("JSON", arguments);
        page.push("Run");
        page.push("Save as a test case");
        page.fill("What a user would say", say);
        if tool == "order" {
            page.audit("case");
        }
        page.push("Save the case");
        page.see(".result", "dsh.test.yml");
    }
    assert_eq!(dsh.run(["--json", "plugin", "test", "orders"]).success().json()["passed"], 2);

    page.choose("How often to ask each prompt", "3 times");
    page.push("Evaluate");
    page.see(".job", "1 passed and 1 failed");
    let cells = "[...document.querySelector('[aria-label=Confusions]').querySelectorAll('tr')]
        .map((row) => [...row.cells].slice(1).map((cell) => cell.textContent).join())";
    assert_eq!(page.evaluate(cells), json!(["order,refund", "3,·", "3,·"]));
    page.audit("evaluation");
}
