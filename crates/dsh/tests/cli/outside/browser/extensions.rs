//! What plugins add besides tools.

use serde_json::json;

use super::{Page, user_with};
use crate::harness::{Dsh, Handler, Plugin, Reply, handler, hook, repository, tool};

const MARKUP: &str = "<img src=x onerror=alert(1)>";

fn command(name: &str, action: impl ToString) -> Handler {
    handler("command", json!({ "name": name, "description": MARKUP, "hint": "FILE" }), action)
}

/// Waits until the session takes a message again.
#[track_caller]
fn say(page: &Page, text: &str) {
    page.see("role=button[name='Send']", "");
    page.say(text);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_command_is_completed_shown_stopped_and_given_back_if_it_fails() {
    let commands = [
        command("send", json!({ "prompt": "review it" })),
        command("show", json!({ "text": MARKUP })),
        command("bad", "fail oops"),
        command("linger", "hang"),
    ];
    let (dsh, model) = user_with(Plugin::handling("orders", commands), [Reply::text("Fine.")]);
    let page = Page::open(&dsh);
    page.fill("Message", "/s");
    page.see("role=option[selected]", "/send FILE");
    page.audit("commands");
    page.press("ArrowDown");
    let named = "document.activeElement.ariaActiveDescendantElement.textContent";
    assert_eq!(page.evaluate(named), format!("/show FILE{MARKUP}orders"));
    page.press("Tab");
    assert_eq!(page.value("Message"), "/show ");
    page.press("Enter");
    page.see(".report", MARKUP);
    page.step(&["reload"]);
    page.push("Dismiss");
    page.lose(".report");
    say(&page, "/help");
    page.see(".report", "/linger FILE");

    say(&page, "/linger");
    page.see(".report", "Running…");
    page.push("Stop");
    page.see(".report", "Stopped.");
    page.step(&["upload", repository().join("docs/web.png").to_str().unwrap()]);
    page.see(".previews img", "");
    say(&page, "/bad my words");
    page.see(".report .trouble", "oops");
    page.step(&["until", "document.querySelector('.composer textarea').value == '/bad my words'"]);

    page.see("role=button[name='Send']", "");
    page.fill("Message", "/");
    page.click("role=option[name=/send/]");
    page.press("Enter");
    page.see(".user", "review it");
    page.see(".assistant", "Fine.");
    page.see(".links [aria-current]", "review it");
    page.lose(".report, .previews img");
    assert_eq!(model.last().images().len(), 1);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_question_survives_a_reload_and_a_wrong_answer_and_a_guard_gives_its_reason() {
    let fields = json!({
        "age": { "type": "integer", "title": "Your age" },
        "tea": { "enum": ["green", "black"], "default": "black" },
    });
    let question = json!({ "message": MARKUP, "schema": { "properties": fields } });
    let handlers = [
        command("survey", format!("note request user.ask {question}")),
        tool("ask", r#"request user.ask {"message": "Why?"}"#),
        hook("tool.before", &[], json!({ "ask": MARKUP })),
        hook("step.before", &[], json!({ "context": MARKUP })),
    ];
    let script = [Reply::call("ask", json!({})), Reply::text("Fine.")];
    let (dsh, _model) = user_with(Plugin::handling("asker", handlers), script);
    let page = Page::open(&dsh);
    page.say("/survey");
    page.see(".question", "asker asks");
    page.step(&["reload"]);
    page.see(".question", MARKUP);
    page.fill("Your age", "old");
    page.press("Enter");
    page.see(".question .problem", "expected integer");
    page.audit("question");
    page.fill("Your age", "7");
    page.push("Answer");
    page.see(".report", "Done.");
    assert_eq!(dsh.handled("asker", "got")[0]["value"], json!({ "age": 7, "tea": "black" }));

    say(&page, "go");
    page.see(".approval .reasons", &format!("asker: {MARKUP}"));
    page.lose("text=Allow for this conversation");
    page.click("text=Context from asker");
    page.see(".context", MARKUP);
    page.push("Allow once");
    page.push("Decline");
    page.see(".call", "declined");

    page.go("tools/ask");
    page.push("Run");
    page.push("Allow once");
    page.fill("Your answer", "Because");
    page.press("Enter");
    page.see(".result", "Because");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_plugin_with_no_tools_lists_what_it_adds_and_a_failed_guard_says_what_follows() {
    let handlers = [
        hook("tool.before", &["shell_*"], "null"),
        handler("prompt", json!({ "name": "rules", "text": "Be brief." }), ""),
        handler("skill", json!({ "name": "pdf", "description": MARKUP, "text": "Read it." }), ""),
        handler("resource", json!({ "name": "notes", "uriTemplate": "note://{id}" }), "null"),
        command("review", "null"),
    ];
    let dsh = Dsh::with(Plugin::handling("all", handlers).yaml("permissions: {hooks: true}"));
    let open = || Page::in_chinese(&dsh);
    let page = open();
    page.go("plugins/all");
    for fact in ["tool.before shell_*", "rules", MARKUP, "note://{id}", "/review FILE"] {
        page.see(".plugin dl", fact);
    }
    page.see(".permissions", "添加钩子");
    page.audit("plugin-zh");
    page.lose(".links :text('0 个工具')");
    page.go("tools/load_skill");
    page.fill("JSON", r#"{"name": "pdf"}"#);
    page.push("运行");
    page.see(".result", "Read it.");
    page.lose(".runner .title a");

    drop(page);
    dsh.run(["plugin", "revoke", "all", "--hooks"]).success();
    let page = open();
    page.go("plugins/all");
    page.see(".plugin .notice", "它守护的调用都会被拒绝");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_refusal_names_its_guard_in_chinese_and_leads_to_it() {
    let guard = Plugin::handling("sentry", [hook("tool.before", &[], json!({ "deny": MARKUP }))]);
    let (dsh, _model) = user_with(guard, [Reply::call("echo", json!({})), Reply::text("好。")]);
    dsh.add(Plugin::lab("lab")).success();
    let page = Page::in_chinese(&dsh);
    page.say("去");
    page.see(".assistant footer", "");
    page.see(".gist", "被守护插件 sentry 拒绝");
    page.click(".call summary");
    page.see(".call .trouble", MARKUP);
    page.click(".call .trouble a");
    page.see("h1", "sentry");
}
