//! Hooks that only listen.

use super::*;
use crate::harness::wait_until;

#[test]
fn a_listener_hears_of_every_ending_before_a_command_exits() {
    let masking = hook("tool.after", &["other"], r#"quietly {"value":"masked"}"#);
    let dsh = guarded([hook("tool.result", &[], "null"), masking]);
    dsh.call("other", json!({ "a": 1 })).value();
    dsh.run(["tool", "deny", "echo"]).success();
    dsh.call("echo", json!({})).error("DENIED");
    let [masked, denied] = &dsh.handled("guard", "ran")[..] else { panic!("{:?}", dsh.journal()) };
    assert_eq!((&masked["arguments"]["a"], &masked["lost"]), (&json!(1), &json!(0)));
    assert!(masked["outcome"]["value"] == "masked" && masked["ms"].is_u64());
    assert!(denied["tool"] == "echo" && denied["outcome"]["error"]["code"] == "DENIED");
}

#[test]
fn a_listener_that_falls_behind_delays_nobody_and_is_told_how_many_it_has_lost() {
    let dsh = guarded([hook("tool.result", &[], "await go")]);
    let (mcp, calls) = (dsh.mcp(), 1500);
    for n in 0..calls {
        mcp.call("echo", json!({ "n": n })).value();
    }
    dsh.write("go", "");
    let is_last = |event: &serde_json::Value| event["arguments"]["n"] == calls - 1;
    wait_until("the last event", || dsh.handled("guard", "ran").last().is_some_and(is_last));
    let heard = dsh.handled("guard", "ran");
    let lost: u64 = heard.iter().map(|event| event["lost"].as_u64().unwrap()).sum();
    assert_eq!((heard.len(), lost), (1025, calls - 1025));
    assert!(heard.is_sorted_by_key(|event| event["arguments"]["n"].as_u64()));
}

#[test]
fn a_listener_that_fails_in_any_way_is_only_a_warning() {
    for (action, warning) in
        [("fail oops", "oops"), ("crash", "SIGABRT"), ("hang", "fallen behind")]
    {
        let dsh = guarded([hook("tool.result", &[], action)]);
        dsh.call("echo", json!({})).warns(warning).value();
    }
    let dsh = guarded([hook("tool.result", &[], "null")]);
    dsh.write("guard.broken", "");
    dsh.call("echo", json!({})).warns("out of order").value();
}

#[test]
fn listeners_follow_a_session_in_order() {
    let events = ["session.start", "session.record", "tool.result", "turn.end"];
    let dsh = guarded(events.map(|event| hook(event, &[], "null")));
    let _model = with_model(&dsh, [Reply::call("echo", json!({})), done()]);
    let session = dsh.run(["run", "--json", "go"]).success().json()["session"].take();
    let heard = dsh.handled("guard", "ran");
    let word = |event: &serde_json::Value| {
        assert!(event["session"] == session || event["caller"]["session"] == session, "{event}");
        let words =
            [&event["frontEnd"], &event["record"]["kind"], &event["tool"], &event["ending"]];
        words.iter().find_map(|word| word.as_str()).unwrap().to_owned()
    };
    let expected = "run user model assistant echo result assistant answered";
    assert_eq!(Vec::from_iter(heard.iter().map(word)).join(" "), expected);
    assert_eq!(heard.last().unwrap()["text"], "done");
}

#[test]
fn listeners_that_call_tools_do_not_keep_each_other_going() {
    let dsh = Dsh::with(tools());
    for name in ["one", "two"] {
        let calling = hook("tool.result", &[], "note call other {}");
        dsh.add(Plugin::handling(name, [calling]).needs("tools", "*")).success();
    }
    let mcp = dsh.mcp();
    mcp.call("echo", json!({})).value();
    wait_until("both to hear the other", || dsh.handled("tools", "ran").len() >= 5);
    mcp.finish().success().never_says("fallen behind");
    assert_eq!(dsh.handled("tools", "ran").len(), 5);
}
