use serde_json::json;

use super::{Page, user_with};
use crate::harness::{PROFILE, Plugin, Reply, assert_mentions};
use crate::policy::{done, user, user_with_model, wipe};

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_card_shows_the_exact_arguments_and_survives_a_reload() {
    let script = [wipe("<b>one</b>\u{202e}"), wipe("two"), wipe("three"), wipe("four"), done()];
    let (dsh, model) = user_with_model(script);
    let page = Page::open(&dsh);
    page.say("go");
    page.see(".approval", "Run wipe?");
    page.step(&["reload"]);
    page.see(".approval dd", r"<b>one</b>\u202e");
    page.see(".session", "Waiting for you");
    page.see(".call .pending", "Waiting for approval");
    page.push("Allow once");
    page.see(".approval", "two");
    page.has_focus(".approval, .composer textarea");
    page.push("Deny");
    page.see(".approval", "three");
    page.push("Allow for this conversation");
    page.see(".assistant", "done");
    page.lose(".approval");
    page.has_focus(".composer textarea");
    let denied: Vec<_> = model.last().results().iter().map(|it| it.contains("DENIED")).collect();
    assert_eq!(denied, [false, true, false, false]);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn policy_confinement_and_the_children_of_a_form_are_shown_in_chinese() {
    let dsh = user();
    dsh.add(
        Plugin::defining("held", [json!({ "name": "look" })])
            .yaml("permissions: {read: [$WORKSPACE]}"),
    )
    .success();
    let page = Page::in_chinese(&dsh);
    page.go("tools/call");
    page.fill("JSON", r#"{"name": "wipe", "args": "{}"}"#);
    page.push("运行");
    page.see(".runner .approval", "要运行 wipe 吗");
    page.push("允许一次");
    page.see(".result", r#""ok": true"#);

    page.go("tools/wipe");
    assert_eq!(page.value("调用策略"), "ask");
    page.step(&["select", "[aria-label='调用策略']", "禁止"]);
    page.see(".links [aria-current]", "禁止");
    assert_mentions(&dsh.read(PROFILE), "wipe: deny");

    page.go("plugins/held");
    page.see(".plugin .labels", "已隔离");
    page.see(".permissions", "读取 $WORKSPACE");
    page.go("plugins/lab");
    page.see(".plugin .labels", "未隔离");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn of_two_calls_of_one_tool_each_row_tells_its_own_state() {
    let calls = Reply::calls([("gate", json!({ "n": 1 })), ("gate", json!({ "n": 2 }))]);
    let (dsh, _model) = user_with_model([calls, done()]);
    dsh.run(["tool", "ask", "gate"]).success();
    let page = Page::open(&dsh);
    let row = |n: u8| format!(".call:has-text('n: {n}')");
    page.say("go");
    page.see(&row(1), "Waiting for approval");
    page.push("Allow once");
    page.see(&row(1), "Running…");
    page.lose(&format!("{} progress", row(2)));
    dsh.write("gate", "");
    page.see(&format!("{} .dot.good", row(1)), "");
    page.see(&row(2), "Waiting for approval");
    page.push("Deny");
    page.see(&row(2), "DENIED");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_standing_approval_is_shown_and_ends_on_a_click_or_with_its_rule() {
    let (dsh, model) = user_with_model([]);
    let page = Page::open(&dsh);
    let allow = |path: &str| {
        model.then([wipe(path), Reply::text(&format!("wiped {path}"))]);
        page.say("go");
        page.see(".approval", path);
        page.push("Allow for this conversation");
        page.see(".assistant:has(footer)", &format!("wiped {path}"));
        page.see(".dock .standing", "wipe");
    };
    allow("one");
    page.step(&["reload"]);
    page.push("Take back");
    page.lose(".standing");

    allow("two");
    dsh.run(["tool", "ask", "wipe"]).success();
    page.lose(".standing");

    allow("three");
    page.go("tools/wipe");
    page.see(".runner .standing", "in session");
    page.push("Take back");
    page.lose(".standing");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_file_is_shown_as_text_below_its_path_and_an_edit_as_a_diff() {
    let content = String::from_iter((1..=200).map(|n| format!("line {n}\n")));
    let write = Reply::call("file_write", json!({ "content": content, "path": "notes.txt" }));
    let edit =
        json!({ "path": "notes.txt", "oldText": "line 6\nline 7\n", "newText": "line 6\nseven\n" });
    let script = [write, Reply::call("file_edit", edit), done()];
    let (dsh, _model) = user_with(Plugin::bundled("files"), script);
    let page = Page::at(dsh.web(), json!({ "viewport": { "width": 320, "height": 640 } }));
    page.say("go");
    page.see(".approval h3", "content 200 lines");
    for part in [".approval dd", ".approval .primary"] {
        page.has_in_sight(part);
    }
    assert_eq!(page.evaluate("document.querySelector('.approval pre').textContent"), content);
    page.audit("approval");
    page.push("Allow once");
    page.see(".diff del", "- line 7");
    page.see(".diff ins", "+ seven");
    page.see(".diff > span", "line 6");
    page.audit("diff");
    page.push("Allow once");
    page.see(".assistant", "done");
    assert_mentions(&dsh.read("notes.txt"), "line 6\nseven\nline 8");
}
