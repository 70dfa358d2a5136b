//! Nothing that is written or said is lost, and what goes wrong can be mended in place.

use serde_json::json;

use super::{Page, user_with};
use crate::harness::{Plugin, Reply, assert_mentions, repository};

/// Keeps each message from the server until `release()`, which may also make it fail.
const HOLD_MESSAGES: &str = "const real = fetch;
    window.fetch = async (url, options) => {
        if (options?.method === 'POST') await new Promise((go, fail) => (window.release = (ok) => ok ? go() : fail()));
        return real(url, options);
    }; null";

fn attach(page: &Page) {
    page.step(&["upload", repository().join("docs/web.png").to_str().unwrap()]);
    page.see(".previews img", "");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_paste_keeps_its_text_and_its_picture_outlives_a_reload() {
    let (dsh, _model) = user_with(Plugin::lab("lab"), []);
    let page = Page::open(&dsh);
    page.fill("Message", "Look");
    let is_text_left_to_the_browser = "const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', 'a caption');
        clipboardData.items.add(new File(['x'], 'a.png', { type: 'image/png' }));
        document.querySelector('.composer textarea').dispatchEvent(
            Object.assign(new Event('paste', { cancelable: true }), { clipboardData }))";
    assert_eq!(page.evaluate(is_text_left_to_the_browser), true);
    page.see(".previews img", "");
    page.step(&["reload"]);
    page.see(".previews img", "");
    assert_eq!(page.value("Message"), "Look");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn what_is_typed_or_refused_during_a_send_stays_with_its_own_session() {
    let (dsh, _model) = user_with(Plugin::lab("lab"), [Reply::text("One.")]);
    let page = Page::open(&dsh);
    page.evaluate(HOLD_MESSAGES);
    page.say("First");
    page.step(&["type", "Sec"]);
    page.evaluate("release(true)");
    page.see(".assistant footer", "");
    page.step(&["type", "ond"]);
    assert_eq!(page.value("Message"), "Second");

    page.press("Enter");
    page.go("chat");
    page.evaluate("release(false)");
    page.fill("Message", "Another");
    page.lose(".composer .trouble");
    page.click(".session a");
    page.see(".composer .trouble", "not answering");
    assert_eq!(page.value("Message"), "Second");
    page.go("chat");
    assert_eq!(page.value("Message"), "Another");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_slow_model_shows_what_it_does_and_a_double_click_does_not_stop_it() {
    let call = json!({ "index": 0, "id": "a", "function": { "name": "echo", "arguments": r#"{"text": "half"# } });
    let rest = json!({ "index": 0, "function": { "arguments": r#""}"# } });
    let reply = Reply::stream().call_delta(call).hold().call_delta(rest).end("tool_calls");
    let (dsh, model) = user_with(Plugin::lab("lab"), [reply, Reply::text("Done.")]);
    let page = Page::open(&dsh);
    page.fill("Message", "Go");
    page.push("Send");
    page.step(&["clickAgain", "role=button[name='Stop']"]);
    page.see(".writing", "echo");
    page.see(".writing pre", r#"{"text": "half"#);
    page.see(".draft", "Waiting for the model… ");
    page.audit("waiting");
    model.release();
    page.see(".assistant", "Done.");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_failed_message_is_copied_sent_again_and_edited_and_the_model_gets_it_once() {
    let script =
        [Reply::error(401, "bad key"), Reply::error(402, "no credit"), Reply::text("好。")];
    let (dsh, model) = user_with(Plugin::lab("lab"), script);
    let page = Page::in_chinese(&dsh);
    attach(&page);
    page.say("第一版");
    page.see(".stopped .trouble", "服务器拒绝了密钥");
    page.see(".stopped .trouble pre", "bad key");
    page.lose("text=--api-key-env");
    page.audit("failed-zh");
    page.push("复制消息");
    assert_eq!(page.evaluate("copied"), "第一版");
    page.push("重试");
    page.see(".stopped .trouble", "账户余额不足");
    page.push("编辑");
    page.wait_for_value("消息", "第一版");
    page.see(".previews img", "");
    page.step(&["reload"]);
    page.see(".previews img", "");
    page.see(".composer .notice", "取代");
    page.say("第二版");
    page.see(".assistant", "好。");
    let sent = model.last();
    assert_eq!((sent.messages().len(), sent.images().len()), (1, 1));
    assert_mentions(&sent.body.to_string(), "第二版");
    page.lose("role=button[name='重试']");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn an_answer_has_its_maths_tables_and_links_and_a_failed_command_is_not_green() {
    let answer = "So \\(a_1 * b_2\\), for $5 or $6:\n\\[\n\\begin{aligned} x &= \\frac{1}{2} \\\\ y^2 &= \\sqrt{x} \\end{aligned}\n\\]\n\n\
        | Item | Price |\n|---|--:|\n| Tea | 5 |\n\nSee https://example.test/a_b.";
    let usage = json!({ "prompt_tokens": 812, "completion_tokens": 34 });
    let reply = Reply::stream().say(answer).end_with("stop", usage);
    let run = Reply::call("shell_run", json!({ "command": "exit 3" }));
    let (dsh, model) = user_with(Plugin::bundled("shell"), [run, reply]);
    dsh.run(["tool", "allow", "shell_run"]).success();
    let page = Page::open(&dsh);
    page.say("Go");
    page.see(".assistant footer", "");
    page.see(".call:has(.dot.warn)", "Exit status 3");
    page.see(".markdown math msub", "a1");
    page.see(".markdown", "for $5 or $6");
    page.see(".markdown a[href='https://example.test/a_b']", "");
    assert_eq!(
        page.evaluate("getComputedStyle(document.querySelector('td + td')).textAlign"),
        "right"
    );
    page.click(".timeline summary");
    page.see(".timeline .used", "812 tokens in, 34 out");
    page.audit("answer");

    page.click("summary:text-is('Requests')");
    page.click("text=Request 2");
    page.click(".requests button");
    assert_eq!(page.evaluate("copied"), String::from_utf8(model.last().bytes).unwrap());
    page.audit("request");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn sessions_are_searched_and_renamed_and_the_current_one_is_in_sight() {
    let (dsh, model) = user_with(Plugin::lab("lab"), [Reply::text("A Pelican.")]);
    let page = Page::at(dsh.web(), json!({ "viewport": { "width": 900, "height": 400 } }));
    let first = page.web.begin_session("Name a bird");
    page.web.finished(&first);
    for n in 0..10 {
        model.then([Reply::text("Fine.")]);
        page.web.finished(&page.web.begin_session(&format!("Topic {n}")));
    }
    page.go(&first.replace("/api/sessions", "chat"));
    page.step(&["reload"]);
    page.has_in_sight(".session [aria-current]");

    page.fill("Search sessions", "pelican");
    page.lose(".session:has-text('Topic')");
    page.push("Rename this session");
    page.step(&["enterWhileComposing", "niao"]);
    page.fill("Title", "鸟 <b>");
    page.press("Enter");
    page.see(".session", "鸟 <b>");
    page.has_focus(".session a");
    assert_mentions(&dsh.run(["session", "list"]).success().stdout, "鸟 <b>");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_session_keeps_the_model_that_was_chosen_for_it() {
    let (dsh, model) =
        user_with(Plugin::lab("lab"), ["One.", "Two.", "Three.", "Four."].map(Reply::text));
    model.serves("/v1/models", json!({ "data": [{ "id": "mock" }, { "id": "larger" }] }));
    let page = Page::open(&dsh);
    let asked = |answer: &str| {
        page.say("Go");
        page.see(".assistant:has(footer)", answer);
        model.last().body["model"].take()
    };
    assert_eq!(asked("One."), "mock");
    page.click(".model-name");
    page.see(".models", "larger");
    page.audit("models");
    page.push("larger");
    assert_eq!(asked("Two."), "larger");
    page.step(&["reload"]);
    page.see(".model-name", "larger");
    assert_eq!(asked("Three."), "larger");
    page.go("chat");
    assert_eq!(asked("Four."), "mock");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_retry_asks_the_model_that_the_profile_has_by_then_and_repeats_no_call() {
    let call = Reply::call("version", json!({}));
    let script = [
        Reply::error(404, "no such model"),
        call,
        Reply::error(402, "broke"),
        Reply::text("Done."),
    ];
    let (dsh, model) = user_with(Plugin::lab("lab"), script);
    let page = Page::open(&dsh);
    page.say("Do it");
    page.see(".stopped", "no such model");
    dsh.run(["profile", "set", "model.name=right"]).success();
    page.see(".model-name", "right");
    page.push("Try again");
    page.push("Go on");
    page.see(".assistant", "Done.");
    assert_eq!(model.last().body["model"], "right");
    assert_eq!(model.last().body.to_string().matches("Do it").count(), 1);
}
