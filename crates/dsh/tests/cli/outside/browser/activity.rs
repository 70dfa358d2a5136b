use serde_json::json;

use super::Page;
use crate::harness::{Dsh, Plugin};

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn the_calls_of_every_front_end_are_listed_filtered_and_plotted() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["profile", "create", "other"]).success();
    let page = Page::open(&dsh);
    page.go("activity");
    page.see(".activity", "no such calls");
    for ms in [json!(1), json!(2), json!("x")] {
        page.web.post("/api/tools/sleep/call", json!({ "ms": ms })).is(200);
    }
    dsh.call("version", json!({})).success();
    page.see("h2", "The latest 4 of 4");
    page.see(".plots li:has-text('sleep')", "Calls 3");
    page.see(".plots li:has-text('sleep'):has(rect.errors)", "Errors 1");
    page.lose(".plots li:has-text('version') rect.errors");
    page.audit("activity");

    page.choose("Caller", "tool");
    page.see("h2", "1 of 1");
    page.see("tbody", "version");
    page.choose("Caller", "Any");
    page.push("sleep");
    page.see("h2", "3 of 3");
    page.has_focus(".plots button");
    page.choose("Outcome", "Any error");
    page.see("h2", "1 of 1");
    page.see("tbody", "INVALID_ARGS");
    page.switch_to("other");
    page.see(".activity", "no such calls");
}
