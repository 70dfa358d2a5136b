//! Hooks hold for the page's forms and its turns.

use serde_json::{Value, json};

use crate::harness::{
    Dsh, Handler, Model, Plugin, Reply, Response, Web, assert_mentions, hook, tool,
};

const TOOLS: [&str; 4] = ["refused", "masked", "unguarded", "free"];

fn serve(hooks: impl IntoIterator<Item = Handler>, script: Vec<Reply>) -> (Dsh, Model, Web) {
    let dsh = Dsh::with(Plugin::handling("tools", TOOLS.map(|name| tool(name, r#""secret""#))));
    dsh.add(Plugin::handling("guard", hooks)).success();
    let model = Model::new(script);
    dsh.use_model(&model, "");
    let web = dsh.web();
    (dsh, model, web)
}

#[track_caller]
fn answer(web: &Web, verdict: &str) -> Value {
    let card = web.card("/api/approvals");
    web.post(&format!("/api/approvals/{}", card["id"]), json!({ "verdict": verdict })).is(200);
    card
}

#[test]
fn a_denial_a_mask_and_a_failure_hold_for_a_form_and_for_a_turn() {
    let hooks = [
        hook("tool.before", &["refused"], json!({ "deny": "not today" })),
        hook("tool.after", &["masked"], json!({ "value": "hidden" })),
        hook("tool.before", &["unguarded"], "fail oops"),
        hook("step.before", &[], json!({ "context": "It is late." })),
    ];
    let calls = Reply::calls(TOOLS.map(|name| (name, json!({}))));
    let (dsh, model, web) = serve(hooks, vec![calls, Reply::text("done")]);
    let session = web.finished(&web.begin_session("go"));
    let context = json!({ "kind": "context", "plugin": "guard", "text": "It is late." });
    assert_eq!(session["entries"][1], context);
    let told = model.last().results();
    let expected = ["not today", "hidden", "dsh plugin disable guard", "secret"];
    for (index, name) in TOOLS.into_iter().enumerate() {
        let by_hand = web.post(&format!("/api/tools/{name}/call"), "").text();
        for result in [&told[index], &by_hand] {
            assert_mentions(result, expected[index]);
            assert_eq!(result.contains("secret"), name == "free", "{result}");
        }
    }
    assert_eq!(dsh.handled("tools", "ran").len(), 4);
}

#[test]
fn a_guard_s_question_has_its_reasons_and_is_put_for_every_call() {
    let call = || Reply::call("free", json!({}));
    let ask = hook("tool.before", &[], json!({ "ask": "it is risky" }));
    let (dsh, _model, web) = serve([ask], vec![call(), call(), Reply::text("done")]);
    let session = web.begin_session("go");
    assert_eq!(answer(&web, "conversation")["reasons"], json!(["guard: it is risky"]));
    answer(&web, "deny");
    web.finished(&session);
    assert_eq!(web.get("/api/approvals/standing").json(), json!([]));
    assert_eq!(dsh.handled("tools", "ran").len(), 1);

    assert_eq!(web.post("/api/tools/free/call", "").json()["error"]["code"], "DENIED");
    let by_hand = web.begin("POST", "/api/tools/free/call?tag=t", &[], "");
    answer(&web, "once");
    assert_eq!(Response::read(by_hand).json()["value"], "secret");
}
