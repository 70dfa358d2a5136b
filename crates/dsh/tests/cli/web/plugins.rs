use serde_json::json;

use crate::harness::{Dsh, PROFILE, Plugin, assert_mentions, wait_until};

#[test]
fn a_scoped_plugin_is_listed_and_described() {
    let dsh = Dsh::with(Plugin::lab("@team/lab").folder("lab").preset("greeting", "Hello"));
    let web = dsh.web();
    let mut rows = web.get("/api/plugins").json();
    let row = rows[0].as_object_mut().unwrap();
    assert!(row.remove("asleep").unwrap().is_boolean() && row.remove("code").unwrap().is_null());
    assert_eq!(rows, json!([dsh.plugin("@team/lab")]));
    let info = web.get("/api/plugins/%40team%2Flab").json();
    assert_eq!(info["config"], json!({ "greeting": "Hello" }));
    assert_eq!(info["settings"]["properties"]["greeting"]["type"], "string");
    web.get("/api/plugins/absent").refuses(404, "absent");
    web.post("/api/plugins/absent/reload", "").refuses(404, "absent");
}

#[test]
fn disabling_and_enabling_are_stored_and_take_effect() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    assert_eq!(web.post("/api/plugins/lab/disable", "").json()["status"], "disabled");
    assert_eq!(dsh.plugin("lab")["status"], "disabled");
    assert_eq!(web.get("/api/tools").json(), json!([]));
    assert_eq!(web.post("/api/plugins/lab/enable", "").json()["status"], "active");
    assert_eq!(web.post("/api/tools/version/call", "").json()["value"], 1);
}

#[test]
fn a_reload_and_a_crash_are_announced_and_logged() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let events = web.events();
    let pid = || web.post("/api/tools/pid/call", "").json()["value"].take();
    let first = pid();
    web.post("/api/plugins/lab/reload", "").is(200);
    events.wait_for("log", |item| item["kind"] == "reloaded");
    events.wait_for("changed", |_| true);
    assert_ne!(pid(), first);

    web.post("/api/tools/segfault/call", "").is(200);
    let crash = events.wait_for("log", |item| item["kind"] == "crashed");
    assert_mentions(crash["text"].as_str().unwrap(), "SIGSEGV");
    assert!(web.get("/api/log").json().as_array().unwrap().contains(&crash));
}

#[test]
fn settings_reach_the_plugin_and_secrets_never_come_back() {
    let secret = json!({ "type": "string", "secret": true });
    let dsh = Dsh::with(Plugin::lab("lab").preset("greeting", "Hello").setting("token", secret));
    let web = dsh.web();
    let edit = |edit| web.send("PATCH", "/api/plugins/lab/config", edit).json()["config"].take();
    let shown = edit(json!({ "set": { "greeting": "你好", "token": "hunter2" } }));
    assert_eq!(shown, json!({ "greeting": "你好", "token": "********" }));
    wait_until("the plugin to reload", || {
        web.post("/api/tools/context/call", "").json()["value"]["config"]["token"] == "hunter2"
    });
    assert_eq!(edit(json!({ "unset": ["greeting"] }))["greeting"], "Hello");
    assert_mentions(&dsh.read(PROFILE), "hunter2");
}

#[test]
fn a_mask_that_is_sent_back_keeps_its_own_secret_or_is_refused() {
    const MASK: &str = "********";
    let dsh = Dsh::with(Plugin::lab("lab").setting("db", json!({ "type": "json" })));
    let web = dsh.web();
    let set = |db| web.send("PATCH", "/api/plugins/lab/config", json!({ "set": { "db": db } }));
    set(json!({ "host": "a", "password": "hunter2", "peers": [{ "key": "k1" }, { "key": "k2" }] }))
        .is(200);
    let peers = json!([{ "key": MASK }, { "key": MASK }]);
    set(json!({ "host": "********** b", "password": MASK, "peers": peers })).is(200);
    let saved = dsh.read(PROFILE);
    ["** b", "hunter2", "k1", "k2"].iter().for_each(|kept| assert_mentions(&saved, kept));
    for lost in [json!({ "peers": [{ "key": MASK }] }), json!({ "renamed": MASK })] {
        set(lost).refuses(400, "type the secrets in `db` again");
    }
    assert_eq!(dsh.read(PROFILE), saved);
}

#[test]
fn the_mask_of_an_editable_secret_moves_with_its_item_and_nowhere_else() {
    let members = json!({ "user": { "type": "string" } });
    let login = json!({ "type": "object", "properties": members, "secret": true });
    let lab = Plugin::lab("lab").setting("login", login).setting("db", json!({ "type": "json" }));
    let dsh = Dsh::with(lab);
    let web = dsh.web();
    let set = |set| web.send("PATCH", "/api/plugins/lab/config", json!({ "set": set }));
    let given = || dsh.call("context", json!({})).value()["config"].take();
    let peers = json!([{ "key": "private 1" }, { "key": "private 2" }]);
    let shown = set(json!({ "db": peers, "login": { "user": "private", "private name": 1 } }));
    assert!(!shown.text().contains("private"), "{}", shown.text());

    let mut shown = shown.json()["editable"].take();
    shown["login"]["user"] = "Ada".into();
    set(json!({ "db": [shown["db"][1]], "login": shown["login"] })).is(200);
    let expected = json!({ "db": [peers[1]], "login": { "user": "Ada", "private name": 1 } });
    assert_eq!(given(), expected);
    for stray in [json!([shown["db"][0]]), json!([{ "host": shown["db"][1]["key"] }])] {
        set(json!({ "db": stray })).refuses(400, "type the secrets in `db` again");
    }
    assert_eq!(given(), expected);
}

#[test]
fn a_setting_that_is_invalid_or_breaks_the_plugin_is_not_saved() {
    let dsh = Dsh::with(Plugin::lab("lab").preset("apply", "work"));
    let (web, before) = (dsh.web(), dsh.read(PROFILE));
    let set = |set| web.send("PATCH", "/api/plugins/lab/config", json!({ "set": set }));
    set(json!({ "apply": 1 })).refuses(400, "expected string");
    set(json!({ "apply": "fail" })).refuses(400, "the lab is closed");
    assert_eq!(dsh.read(PROFILE), before);
}
