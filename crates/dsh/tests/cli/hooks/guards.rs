//! What a sound guard can do.

use serde_json::Value;

use super::*;
use crate::harness::{assert_mentions, handler};

#[test]
fn a_denial_holds_from_every_front_end_and_for_nested_calls() {
    let dsh = guarded([deny_echo()]);
    assert_eq!(dsh.call("echo", json!({})).error("DENIED"), "guard denies `echo`: not today");
    assert_eq!(dsh.call("relay", json!({})).value()["error"]["code"], "DENIED");
    dsh.mcp().call("echo", json!({})).error("DENIED");
    dsh.write("program.ts", "return tools.echo({})");
    dsh.run(["code", "program.ts", "--allow", "*"]).fails_with("not today");
    let calls = [Reply::call("echo", json!({})), Reply::code("return tools.echo({})"), done()];
    let model = with_model(&dsh, calls);
    dsh.run(["run", "go", "--tools", "both"]).success();
    assert_eq!(model.last().results().iter().filter(|it| it.contains("not today")).count(), 2);

    let callers = dsh.handled("guard", "ran").into_iter().map(|mut facts| {
        let caller = facts["caller"].take();
        format!("{} {}", caller["frontEnd"], caller["parent"]).replace('"', "")
    });
    let expected =
        ["tool null", "tool relay", "mcp null", "code run_code", "run null", "run run_code"];
    assert_eq!(Vec::from_iter(callers), expected);
    assert_eq!(dsh.handled("tools", "ran").len(), 1, "only `relay` has run");
}

#[test]
fn a_guard_sees_valid_arguments_with_their_defaults_and_exact_numbers() {
    let parameters =
        json!({ "id": { "type": "integer" }, "n": { "type": "integer", "default": 3 } });
    let typed = handler("tool", json!({ "name": "typed", "parameters": parameters }), "echo");
    let dsh = guarded([typed, hook("tool.before", &[], "null")]);
    dsh.call("typed", json!({ "id": "x" })).error("INVALID_ARGS");
    let arguments = dsh.call("typed", json!({ "id": 7960607143101464577_u64 })).value();
    assert_eq!(arguments, json!({ "id": 7960607143101464577_u64, "n": 3 }));
    let caller = json!({ "frontEnd": "tool", "client": null, "session": null });
    let facts = json!({ "id": 1, "tool": "typed", "plugin": "guard", "arguments": arguments, "caller": caller });
    assert_eq!(dsh.handled("guard", "ran"), [facts, arguments]);
}

#[test]
fn hooks_run_in_profile_order_and_none_lifts_a_denial() {
    let dsh = guarded([hook("tool.after", &[], json!({ "value": "first" }))]);
    dsh.add(Plugin::handling("second", [hook("tool.after", &[], "null"), deny_echo()])).success();
    dsh.add(Plugin::handling("third", [hook("tool.before", &[], "null")])).success();
    dsh.call("echo", json!({})).error("DENIED");
    assert!(dsh.handled("third", "ran").is_empty());
    assert_eq!(dsh.call("other", json!({})).value(), "first");
    assert_eq!(dsh.handled("second", "ran")[1]["outcome"]["value"], "first");

    dsh.run(["tool", "deny", "other"]).success();
    assert_mentions(&dsh.call("other", json!({})).error("DENIED"), "by the profile");
}

#[test]
fn a_result_can_be_replaced_reworded_or_withheld() {
    let schema = json!({ "name": "strict", "outputSchema": { "type": "integer" } });
    let after = |word: &str, answer: Value| hook("tool.after", &[], format!("if {word} {answer}"));
    let dsh = guarded([
        handler("tool", schema, "7"),
        tool("failing", "fail the key is s3cret"),
        tool("picture", "attach image/gif GIF89a"),
        after("replace", json!({ "value": null })),
        after("reword", json!({ "text": "in other words" })),
        after("withhold", json!({ "block": "too private" })),
    ]);
    let call = |tool, wish: &str| dsh.call(tool, json!({ "wish": wish }));
    assert_eq!(call("echo", "replace").value(), Value::Null);
    let reworded = call("echo", "reword").json();
    assert_eq!(
        (&reworded["text"], &reworded["value"]["wish"]),
        (&json!("in other words"), &json!("reword"))
    );
    assert_mentions(&call("echo", "withhold").error("DENIED"), "guard blocks it: too private");
    assert_mentions(
        &call("strict", "replace").error("INVALID_TOOL_OUTPUT"),
        "guard has changed it",
    );
    assert_eq!(call("failing", "reword").error("TOOL_FAILED"), "in other words");
    call("failing", "replace").never_says("s3cret").error("DENIED");
    assert_eq!(call("picture", "replace").json()["attachments"][0]["mediaType"], "image/gif");
}

#[test]
fn a_guards_question_is_asked_whatever_has_been_allowed() {
    let dsh =
        guarded([hook("tool.before", &["echo"], r#"if risky {"ask":"it is \u001b[1mrisky"}"#)]);
    let risky = || Reply::call("echo", json!({ "mode": "risky" }));
    assert_mentions(&dsh.call("echo", json!({ "mode": "risky" })).error("DENIED"), "guard: it is");
    let model = with_model(&dsh, [risky(), done()]);
    dsh.run(["run", "go", "--allow", "echo"]).success();
    assert_mentions(&model.last().results()[0], "nobody to ask");

    dsh.run(["tool", "ask", "echo"]).success();
    let numbered = |n| Reply::call("echo", json!({ "mode": "risky", "n": n }));
    model.then([Reply::call("echo", json!({})), numbered(1), numbered(2), done()]);
    let mut run = dsh.on_terminal("run go");
    run.wait_for("[c] for this conversation");
    run.send("c\n");
    for (n, keys) in [(1, "y\n"), (2, "c\n")] {
        run.wait_for(&format!("\"n\": {n}\r\n}}\r\n! guard: it is"));
        run.send(keys);
    }
    run.wait_for("done");
    run.finish().success().says("[y] once  [n] deny").never_says("\x1b[1mrisky");
    let denied = Vec::from_iter(model.last().results().iter().map(|it| it.contains("DENIED")));
    assert_eq!(denied, [false, false, true]);
}

#[test]
fn a_hooks_own_calls_reach_other_hooks_but_never_come_back() {
    for way in ["call", "orphan"] {
        let dsh = Dsh::with(tools());
        for (name, way) in [("guard", way), ("second", "call")] {
            let calling = hook("tool.before", &[], format!("note {way} other {{}}"));
            dsh.add(Plugin::handling(name, [calling]).needs("tools", "*")).success();
        }
        dsh.call("echo", json!({})).value();
        let seen =
            |plugin| Vec::from_iter(dsh.handled(plugin, "ran").iter().map(|it| it["tool"].clone()));
        assert_eq!(seen("guard"), ["echo", "other"]);
        // With no parent, nothing shows that the last is made on its behalf too.
        assert_eq!(seen("second"), ["other", "echo", "other"][..if way == "call" { 2 } else { 3 }]);
        assert!(dsh.handled("guard", "got").iter().all(|outcome| outcome["ok"] == true));
    }
}

#[test]
fn a_call_that_no_hook_matches_starts_no_other_plugin() {
    let dsh = guarded([deny_echo(), hook("tool.result", &["echo"], "null")]);
    for name in ["idle", "broken"] {
        dsh.add(Plugin::handling(name, [])).success();
    }
    dsh.write("broken.broken", "");
    dsh.create(Plugin::handling("broken", []));
    dsh.clear_journal();
    // It has changed, so it may have gained a hook, and it may have failed only once.
    for _ in 0..6 {
        dsh.call("other", json!({})).value();
    }
    let starts = ["tools", "guard", "idle"].map(|plugin| dsh.starts_of(plugin));
    assert_eq!(starts, [6, 0, 0]);
    assert!((1..6).contains(&dsh.starts_of("broken")));
}

#[test]
fn a_guard_that_is_added_while_a_person_decides_has_its_say() {
    let dsh = Dsh::with(tools());
    dsh.run(["tool", "ask", "echo"]).success();
    let model = with_model(&dsh, [Reply::call("echo", json!({})), done()]);
    let mut chat = dsh.on_terminal("chat");
    chat.wait_for("\x1b[?2004h");
    chat.send("go\r");
    chat.wait_for("[y] once");
    dsh.add(Plugin::handling("guard", [deny_echo()])).success();
    crate::harness::wait_until("the chat to start it", || dsh.starts_of("guard") == 2);
    chat.send("y\n");
    chat.wait_for("done");
    assert_mentions(&model.last().results()[0], "not today");
}
