//! Staying logged in. The server takes each refresh token only once.

use serde_json::json;

use super::{LOG_IN, User};
use crate::harness::{Run, assert_mentions};

#[test]
fn a_token_is_renewed_before_it_expires() {
    let user = User::pending();
    user.set(json!({ "issued": { "expires_in": "0.001" } }));
    user.log_in(&[]).success();
    let before = user.set(json!({ "issued": {} }))["refreshes"].as_u64().unwrap();
    for _ in 0..2 {
        assert_eq!(user.call("look").value(), "seen");
    }
    assert_eq!([user.seen("refreshes"), user.seen("refusals")], [before + 1, 0]);
}

#[test]
fn hosts_that_are_refused_together_renew_once() {
    let user = User::logged_in();
    let hosts = [(); 3].map(|()| user.dsh.mcp());
    for host in &hosts {
        host.call("look", json!({})).value();
    }
    user.set(json!({ "access": {}, "crowd": 3 }));
    let calls = hosts.each_ref().map(|host| [(); 2].map(|()| host.begin("look", json!({}))));
    for (host, calls) in hosts.iter().zip(calls) {
        assert_eq!(calls.map(|call| host.reply(call).value()), ["seen", "seen"]);
    }
    assert_eq!([user.seen("refreshes"), user.seen("replays")], [1, 0]);
}

#[test]
fn an_outage_keeps_the_login_and_a_refusal_ends_it() {
    let user = User::logged_in();
    user.set(json!({ "access": {}, "outage": 503 }));
    let outage = user.call("look");
    assert_mentions(&outage.error("PLUGIN_UNAVAILABLE"), "cannot renew its login");
    outage.never_says("refresh-").never_says(LOG_IN);
    user.set(json!({ "outage": 0 }));
    assert_eq!(user.call("look").value(), "seen");

    user.set(json!({ "access": {}, "refresh": {} }));
    assert_mentions(&user.call("look").error("PLUGIN_UNAVAILABLE"), LOG_IN);
    assert_mentions(&user.dsh.reason("notes", "pending"), "its login has ended");
    assert_eq!(user.seen("replays"), 1);
    user.log_in(&[]).success();
}

#[test]
fn a_server_that_refuses_new_tokens_does_not_have_them_renewed_for_ever() {
    let user = User::logged_in();
    user.set(json!({ "access": {}, "issued": { "access_token": "useless" } }));
    assert_mentions(&user.call("look").error("PLUGIN_UNAVAILABLE"), "its login is refused");
    assert_eq!(user.seen("refreshes"), 1);
}

#[test]
fn a_confined_worker_renews_its_login() {
    for flags in [&[][..], &["-DLACKS=SYS_unshare"]] {
        let user = User::new();
        user.add(&["--write", "."]).success();
        user.log_in(&[]).success();
        assert_eq!(user.dsh.plugin("notes")["confined"], true);
        user.set(json!({ "access": {} }));
        let mut call = user.dsh.on_lesser_machine(flags, &["tool", "call", "look"]);
        Run::of(&mut call).success().says("seen");
        assert_eq!(user.call("look").value(), "seen");
        assert_eq!(user.seen("refreshes"), 1);
    }
}

#[test]
fn a_file_of_format_1_is_read_and_one_that_cannot_be_is_explained() {
    let user = User::pending();
    let (file, frozen) = (&user.files()[0], include_str!("../format-1/login.json"));
    user.dsh.write(file, frozen.replace("http://127.0.0.1:4000", &user.site));
    user.set(json!({ "refresh": { "refresh-old": "read" } }));
    assert_eq!(user.call("look").value(), "seen");

    user.dsh.write(file, r#"{"format": 2, "grant": "access-new"}"#);
    user.call("look").exits(1).says("upgrade dsh");
    user.dsh.write(file, r#"{"format": 1, "grant": "access-new"}"#);
    let damaged = user.call("look");
    user.dsh.follow(&damaged.never_says("access-new").error("PLUGIN_UNAVAILABLE")).success();
    user.log_in(&[]).success();
}
