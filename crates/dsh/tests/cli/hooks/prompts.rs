//! What plugins tell a model: sections, skills and context.

use serde_json::Value;

use super::*;
use crate::harness::{assert_mentions, handler};

fn section(name: &str, order: i32, text: &str) -> Handler {
    handler("prompt", json!({ "name": name, "order": order, "text": text }), "")
}

fn skill(name: &str, action: impl ToString) -> Handler {
    handler("skill", json!({ "name": name, "description": format!("For\n{name}.") }), action)
}

fn system(model: &Model) -> String {
    let first = model.last().messages()[0].clone();
    assert_eq!(first["role"], "system");
    first["content"].as_str().unwrap().into()
}

#[test]
fn sections_follow_the_profiles_own_by_order_and_a_failing_one_is_a_warning() {
    let asked = |name: &str, action: &str| handler("prompt", json!({ "name": name }), action);
    let dsh = guarded([
        section("late", 5, "晚"),
        asked("made", r#""made now""#),
        asked("empty", "null"),
        asked("failing", "fail oops"),
        asked("wrong", "7"),
        handler("prompt", json!({ "name": "slow", "timeoutMs": 100 }), "hang"),
    ]);
    dsh.add(Plugin::handling("second", [section("late", -1, "early")])).success();
    let model = Model::new([done()]);
    dsh.use_model(&model, "system: own");
    let run = dsh.run(["run", "--json", "go"]);
    run.success().warns("`failing` of guard is left out: oops").warns("`wrong`").warns("`slow`");
    assert_eq!(system(&model), "own\n\nearly\n\nmade now\n\n晚");
    assert_eq!(dsh.handled("guard", "ran")[0], json!({ "session": run.json()["session"] }));
    assert!(!model.last().tools().contains(&"load_skill"));
}

#[test]
fn a_text_past_its_limit_or_past_that_of_all_is_left_out() {
    let source = "export function apply(ctx) {
        const add = (name, kib) => ctx.systemPrompt.section({ name, text: () => 'x'.repeat(kib << 10) });
        add('long', 257);
        for (let n = 1; n <= 17; n++) add(`part${n}`, 256);
    }";
    let dsh = Dsh::with(Plugin::script("wordy", "index.mjs", source));
    let model = with_model(&dsh, [done()]);
    let run = dsh.run(["run", "go"]);
    run.success().warns("`long` of wordy is left out").warns("`part17` of wordy is left out");
    assert_eq!(system(&model).matches('x').count(), 4 << 20);
}

#[test]
fn a_session_keeps_its_prompt_until_it_is_refreshed() {
    let dsh = guarded([section("rules", 0, "old")]);
    let model = with_model(&dsh, [done(), done(), done(), done()]);
    let session = dsh.run(["run", "--json", "go"]).success().json()["session"].take();
    let again = ["run", "again", "--session", session.as_str().unwrap()];
    dsh.create(Plugin::handling("guard", [section("rules", 0, "new")]));
    dsh.run(again).success();
    assert_eq!(system(&model), "old");
    dsh.run(again.iter().chain(&["--refresh-tools"])).success();
    assert_eq!(system(&model), "new");
    dsh.run(["plugin", "remove", "guard"]).success();
    dsh.run(again).success();
    assert_eq!(system(&model), "new");
}

#[test]
fn a_skill_is_listed_in_the_prompt_and_loaded_whole_by_a_tool() {
    let fixed = json!({ "name": "fixed", "description": "Has its text.", "text": "# Fixed" });
    let dsh =
        guarded([handler("skill", fixed, ""), skill("技能", r#""made""#), skill("bad", "crash")]);
    dsh.limit("modelResultBytes: 4");
    let load = |name: &str| Reply::call("load_skill", json!({ "name": name }));
    let model = with_model(&dsh, [load("bad"), load("fixed"), load("技能"), load("none"), done()]);
    dsh.run(["run", "go"]).success().warns("the skill `bad` has failed");
    assert_mentions(&system(&model), "\n- fixed: Has its text.\n- 技能: For 技能.\n");
    let results = model.last().results();
    assert_eq!(results[1..3], ["# Fixed", "made"]);
    assert!(results[0].starts_with("PLUGIN_CRASHED") && results[3].starts_with("INVALID_ARGS"));

    delete_cache(&dsh);
    assert_eq!(dsh.run(["--json", "tool", "call", "load_skill", "name=fixed"]).value(), "# Fixed");
    dsh.run(["tool", "deny", "load_skill"]).success();
    model.then([done()]);
    dsh.run(["run", "go"]).success();
    assert_eq!(model.last().roles(), "user");
    dsh.run(["plugin", "remove", "guard"]).success();
    assert!(!dsh.names("tool").contains(&"load_skill".into()));
}

#[test]
fn of_two_with_one_name_the_earlier_holds_and_the_other_is_named() {
    let dsh = guarded([skill("same", r#""first""#)]);
    dsh.add(Plugin::handling("second", [skill("same", r#""second""#)])).success();
    let run = dsh.call("load_skill", json!({ "name": "same" }));
    assert_eq!(run.warns("the skill `same` of second is left out").value(), "first");

    dsh.add(Plugin::handling("older", [tool("load_skill", r#""its own""#)])).success();
    let run = dsh.call("load_skill", json!({}));
    assert_eq!(run.warns("no skill is offered, since older").value(), "its own");
}

#[test]
fn context_is_recorded_at_each_step_and_sent_again_after_a_resume() {
    let adding = hook("step.before", &[], r#"if "step":2 {"context":"mind the gap"}"#);
    let dsh = guarded([adding, hook("step.before", &[], "quietly fail oops")]);
    let model = with_model(&dsh, [Reply::call("echo", json!({})), done(), done()]);
    let run = dsh.run(["run", "--json", "走"]);
    let session = run.success().warns("`step.before` hook of guard").json()["session"].take();
    let step = |step: u32| json!({ "session": session, "step": step, "prompt": "走" });
    assert_eq!(dsh.handled("guard", "ran"), [step(1), step(2)]);

    let id = session.as_str().unwrap();
    dsh.run(["plugin", "remove", "guard"]).success();
    dsh.run(["run", "again", "--session", id]).success();
    assert_eq!(model.last().roles(), "user assistant tool user assistant user");
    assert_eq!(model.last().messages()[3]["content"], Value::from("mind the gap"));
    dsh.run(["session", "show", id]).success().says("guard adds: mind the gap");
}
