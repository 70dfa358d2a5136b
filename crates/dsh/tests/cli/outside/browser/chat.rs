use serde_json::json;

use super::{Page, user_with};
use crate::harness::{Dsh, Model, Plugin, Reply, Web, assert_mentions, repository};

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn the_tutorial_ends_with_the_model_calling_the_new_tool() {
    let call = Reply::call("query_current_time", json!({ "timezone": "America/New_York" }));
    let (dsh, model) = (Dsh::new(), Model::new([call, Reply::text("纽约现在是**上午**。")]));
    dsh.run(["plugin", "--profile", "web", "add", &dsh.create(Plugin::first_tool())]).success();
    let web = Web::start(&mut dsh.command(["web", "--base-url", &model.url(), "--model", "mock"]));
    let page = Page::at(web, json!({ "locale": "zh-CN" }));
    page.click("text=新会话");
    page.say("查询纽约当前时间");
    page.see(".markdown strong", "上午");
    page.see(".call .gist", "datetime");
    page.see(".timeline", "工具");
    page.see(".session", "查询纽约当前时间");
    assert_mentions(&model.last().results()[0], "America/New_York");

    page.click(".call summary");
    page.audit("chat-zh");
    page.push("在工具页打开");
    assert_eq!(page.value("timezone"), "America/New_York");
    page.push("运行");
    page.see(".result", "成功");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn reloading_in_the_middle_of_an_answer_loses_nothing() {
    let reply = Reply::stream().think("Let me see").say("First, ").hold().say("then.").end("stop");
    let (dsh, model) = user_with(Plugin::lab("lab"), [reply]);
    let page = Page::open(&dsh);
    page.say("Hello");
    page.see(".draft", "First,");
    page.fill("Message", "Not sent yet");
    page.step(&["reload"]);
    page.see(".draft", "First,");
    assert_eq!(page.value("Message"), "Not sent yet");
    page.click(".reasoning summary");
    model.release();
    page.see(".assistant", "First, then.");
    page.see(".assistant .reasoning", "Let me see");
    page.lose(".draft");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn compact_leaves_a_summary_that_can_be_read() {
    let replies = [Reply::text("Hello."), Reply::text("They have <b>met</b>.")];
    let (dsh, _model) = user_with(Plugin::lab("lab"), replies);
    let page = Page::open(&dsh);
    page.say("Hello");
    page.see(".assistant footer", "Copy");
    page.say("/compact");
    page.click("article.summary summary");
    page.see("article.summary", "They have <b>met</b>.");
    page.see(".assistant footer", "Copy");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn enter_does_not_send_while_an_input_method_is_composing() {
    let (dsh, model) = user_with(Plugin::lab("lab"), [Reply::text("Hello.")]);
    let page = Page::open(&dsh);
    page.click(".composer textarea");
    page.step(&["enterWhileComposing", "ni'hao"]);
    assert_mentions(&page.value("Message"), "ni'hao");
    page.fill("Message", "");
    page.step(&["commit", "你好"]);
    page.press("Enter");
    page.see(".assistant", "Hello.");
    assert_eq!(model.requests().len(), 1);
    assert_eq!(model.last().messages().last().unwrap()["content"], "你好");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_program_shows_its_inner_calls_and_can_be_stopped() {
    let program = Reply::code(
        "for (let n = 0; n < 12; n++) await tools.version({}); await tools.patient({ ms: 500000 });",
    );
    let (dsh, _model) = user_with(Plugin::lab("lab"), [program]);
    let page = Page::open(&dsh);
    page.step(&["select", ".composer select", "Write programs"]);
    page.say("Go");
    page.see(".inner .call", "version");
    page.see(".inner summary", "and 2 more");
    page.see(".call .progress", "patient");
    dsh.wait_for_journal("sleeping");
    page.push("Stop");
    page.see(".stopped", "Stopped.");
    dsh.wait_for_journal("cancelled");
    page.push("Delete this session");
    page.see("aside", "Your sessions will appear here.");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_call_that_follows_a_search_shows_as_that_of_the_real_tool() {
    let find = Reply::call("find_tools", json!({ "query": "rain" }));
    let call =
        Reply::call("call_tool", json!({ "name": "weather", "arguments": { "city": "Oslo" } }));
    let (dsh, _model) = user_with(crate::search::office(), [find, call, Reply::text("Wet.")]);
    dsh.run(["tool", "ask", "send_*"]).success();
    let page = Page::open(&dsh);
    page.step(&["select", ".composer select", "Search for tools"]);
    page.say("Go");
    page.see(".markdown", "Wet.");
    page.click(r#".call summary:has(code:text-is("weather"))"#);
    page.push("Open in Tools");
    assert_eq!(page.value("city"), "Oslo");
    page.see(".tool-name", "(send_*)");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn an_attached_image_is_sent_and_shown() {
    let (dsh, model) = user_with(Plugin::lab("lab"), [Reply::text("A screenshot.")]);
    let page = Page::open(&dsh);
    page.step(&["upload", repository().join("docs/web.png").to_str().unwrap()]);
    page.see(".previews img", "");
    page.say("What is this?");
    page.see(".assistant", "A screenshot.");
    assert_eq!(model.last().images().len(), 1);
    assert_eq!(page.evaluate("document.querySelector('.user img').decode().then(() => 1)"), 1);
    page.lose(".previews img");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_session_offers_to_take_in_a_new_tool() {
    let (dsh, _model) = user_with(Plugin::lab("lab"), [Reply::text("Hello.")]);
    let page = Page::open(&dsh);
    page.say("Hello");
    page.see(".assistant", "Hello.");
    dsh.add(Plugin::defining("late", [json!({ "name": "late", "description": "New." })])).success();
    page.see(".notice", "late");
    page.push("Refresh tools");
    page.lose(".notice");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_call_shows_what_the_model_got_be_it_logs_a_rendering_or_the_start_of_a_huge_result() {
    let source = "import { defineTool } from '@deepseek-ai/dsh-core';
        export function apply({ tools }) {
            const output = { render: () => 'in words' };
            const add = (tool) =>
                tools.register(defineTool({ description: 'A tool.', parameters: {}, ...tool }));
            add({ name: 'worded', output, execute: () => 1 });
            add({ name: 'huge', execute: () => 'ab'.repeat(1e5) });
        }";
    let program = Reply::code("console.log(6 * 7); await tools.huge({});");
    let calls = Reply::calls([("worded", json!({})), ("huge", json!({}))]);
    let script = [program, calls, Reply::text("Done.")];
    let (dsh, _model) = user_with(Plugin::script("kit", "index.mjs", source), script);
    let page = Page::open(&dsh);
    page.step(&["select", ".composer select", "Calls and programs"]);
    page.say("Go");
    page.see(".assistant footer", "");
    page.evaluate("document.querySelectorAll('.call').forEach((call) => (call.open = true))");
    for text in ["42", "in words", "ababab"] {
        page.see(".call .value", text);
    }
    page.see(".calls > .call .help", "too large");
    page.see(".inner .help", "too large");
    page.go("tools/worded");
    page.push("Run");
    page.see(".result", "in words");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_session_of_the_terminal_appears_on_coming_back() {
    let script = ["One.", "Two.", "Three.", "Four."].map(Reply::text);
    let (dsh, _model) = user_with(Plugin::lab("lab"), script);
    let page = Page::open(&dsh);
    page.say("Here");
    page.see(".assistant footer", "");
    page.go("tools");
    dsh.run(["run", "Elsewhere"]).success();
    page.go("chat");
    page.click(".session a:has-text('Elsewhere')");
    page.see(".assistant", "Two.");

    let id = page.evaluate("location.hash.split('/')[2]");
    dsh.run(["run", "--session", id.as_str().unwrap(), "Again"]).success();
    dsh.run(["run", "Another"]).success();
    page.evaluate("dispatchEvent(new Event('focus'))");
    page.see(".assistant", "Three.");
    page.see(".session", "Another");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn an_empty_reply_and_a_coming_retry_are_announced() {
    let busy = Reply::error(429, "slow down").header("retry-after", "30");
    let (dsh, _model) = user_with(Plugin::lab("lab"), [Reply::stream().end("stop"), busy]);
    let page = Page::open(&dsh);
    page.say("Hello");
    page.see(".assistant", "reply is empty");
    page.see("button", "Send");
    page.say("Hello?");
    page.see(".draft", "slow down. Trying again in 30.0 s");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn selected_text_stays_selected_while_a_reply_grows_and_ends() {
    let reply = Reply::stream().say("First,").hold().say(" **then**\n\nmore.").end("stop");
    let (dsh, model) = user_with(Plugin::lab("lab"), [reply]);
    let page = Page::open(&dsh);
    page.say("Hello");
    page.see(".draft", "First,");
    let text = "document.querySelector('.draft .markdown p').firstChild";
    page.evaluate(&format!("getSelection().setBaseAndExtent({text}, 0, {text}, 5)"));
    model.release();
    page.see(".assistant footer", "");
    page.see(".assistant strong", "then");
    assert_eq!(page.evaluate("String(getSelection())"), "First");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn an_image_dropped_anywhere_stays_with_its_session() {
    let (dsh, _model) = user_with(Plugin::lab("lab"), [Reply::text("Hello.")]);
    let page = Page::open(&dsh);
    page.say("Hello");
    page.see(".assistant", "Hello.");
    let is_left_to_the_browser = "const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['x'], 'a.png', { type: 'image/png' }));
        ['dragover', 'drop'].some((name) => document.querySelector('header').dispatchEvent(
            Object.assign(new Event(name, { bubbles: true, cancelable: true }), { dataTransfer })))";
    assert_eq!(page.evaluate(is_left_to_the_browser), false);
    page.see(".previews img", "");
    page.go("chat");
    page.lose(".previews img");
    page.click(".session a");
    page.see(".previews img", "");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_message_waits_in_its_box_until_its_sessions_profile_is_served() {
    let (dsh, model) = user_with(Plugin::lab("lab"), ["One.", "Two."].map(Reply::text));
    dsh.run(["profile", "create", "other", "--from", "default"]).success();
    let page = Page::open(&dsh);
    page.say("Hello");
    page.see(".assistant footer", "");
    page.switch_to("other");
    page.say("Again");
    page.see(".composer .trouble", "belongs to profile default");
    assert_eq!((page.value("Message"), model.requests().len()), ("Again".into(), 1));
    page.push("Switch to it");
    page.lose(".notice");
    page.push("Send");
    page.see(".assistant", "Two.");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_deleted_session_leaves_its_image_neither_in_the_server_nor_in_the_browser() {
    let (dsh, _model) = user_with(Plugin::lab("lab"), [Reply::text("A screenshot.")]);
    let page = Page::open(&dsh);
    page.step(&["upload", repository().join("docs/web.png").to_str().unwrap()]);
    page.see(".previews img", "");
    page.say("What is this?");
    page.see(".assistant footer", "");
    let copy = page.evaluate("document.querySelector('.user img').src");
    let statuses = format!(
        "Promise.all([{copy}, {copy}.replace(/sessions.*files/, 'attachments')].map(async (url) => {{
            const response = await fetch(url);
            return response.blob().then(() => response.status);
        }}))"
    );
    assert_eq!(page.evaluate(&statuses), json!([200, 200]));
    let session = page.evaluate("location.hash.split('/')[2]");
    page.web.send("DELETE", &format!("/api/sessions/{}", session.as_str().unwrap()), "").is(200);
    page.see("h1", "This session cannot be opened");
    assert_eq!(page.evaluate(&statuses), json!([404, 404]));
}
