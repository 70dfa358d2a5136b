//! dsh's own agent, with `--tools search`.

use super::*;
use crate::harness::{Model, Reply};
use crate::policy::done;

fn user(script: impl IntoIterator<Item = Reply>) -> (Dsh, Model) {
    let (dsh, model) = (Dsh::with(office()), Model::new(script));
    dsh.use_model(&model, "");
    (dsh, model)
}

fn find(query: &str) -> Reply {
    Reply::call("find_tools", json!({ "query": query }))
}

fn call(name: &str, arguments: Value) -> Reply {
    Reply::call("call_tool", through(name, arguments))
}

#[test]
fn a_model_finds_a_tool_and_calls_it_and_a_stored_session_keeps_the_mode() {
    let (dsh, model) = user([find("rain"), call("weather", json!({ "city": "Oslo" })), done()]);
    let report = dsh.run(["run", "go", "--tools", "search", "--json"]).success().json();
    assert_eq!(model.last().tools(), ["find_tools", "call_tool"]);
    let results = model.last().results();
    assert_mentions(&results[0], r#""required":["city"]"#);
    assert_eq!(results[1], r#"{"city":"Oslo"}"#);

    dsh.run(["tool", "deny", "weather"]).success();
    model.then([find("rain or mail"), call("weathr", json!({})), done()]);
    dsh.run(["run", "again", "--session", report["session"].as_str().unwrap()]).success();
    assert_eq!(model.last().tools(), ["find_tools", "call_tool"]);
    let later = model.last().results()[2..].concat();
    assert!(later.contains("send_mail") && !later.contains("weather"), "{later}");
}

#[test]
fn the_real_tool_is_the_one_to_approve() {
    let (dsh, model) = user([call("wipe", json!({})), done(), call("wipe", json!({})), done()]);
    dsh.run(["run", "go", "--tools", "search", "--allow", "call_tool"]).success();
    assert_mentions(&model.last().results()[0], "`--allow wipe`");
    dsh.run(["run", "go", "--tools", "search", "--allow", "wipe"]).success();
    assert_eq!(model.last().results(), ["{}"]);
}

#[test]
fn calls_overlap_as_their_real_tools_do() {
    let source = "export function apply(ctx) {
        let open;
        const gate = new Promise((it) => (open = it));
        ctx.tools.register({ name: 'wait', execute: () => gate, isConcurrencySafe: true });
        ctx.tools.register({ name: 'open', execute: () => (open('opened'), 1), isConcurrencySafe: true });
    }";
    let calls = ["wait", "open"].map(|name| ("call_tool", through(name, json!({}))));
    let (dsh, model) = user([Reply::calls(calls), done()]);
    dsh.add(Plugin::script("gate", "index.mjs", source)).success();
    dsh.run(["run", "go", "--tools", "search"]).success();
    assert_eq!(model.last().results(), ["opened", "1"]);
}

#[test]
fn the_page_begins_a_session_that_searches() {
    let (dsh, model) = user([find("rain"), done()]);
    let web = dsh.web();
    let begun = web.post("/api/sessions", json!({ "text": "go", "mode": "search" })).json();
    let session = format!("/api/sessions/{}", begun["id"].as_str().unwrap());
    assert_eq!(web.finished(&session)["mode"], "search");
    assert_mentions(&model.last().results()[0], "Forecasts rain");
}
